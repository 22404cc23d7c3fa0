project('stage', 'c', version: '1.0.0', default_options: ['c_std=c11', 'warning_level=2'])
cc = meson.get_compiler('c')
add_project_arguments(
  '-Wconversion',
  '-Wshadow',
  cc.get_supported_arguments('-Wno-enum-float-conversion'),
  '-D_DEFAULT_SOURCE',
  language: 'c',
)

libraries = [cc.find_library('m', required: false), cc.find_library('unibreak', has_headers: 'linebreak.h')]
foreach name : ['sdl2', 'SDL2_image', 'SDL2_ttf', 'SDL2_mixer', 'fontconfig', 'fribidi', 'x11', 'dbus-1', 'threads']
  libraries += dependency(name, include_type: 'system')
endforeach

includes = include_directories('include')
stage_lib = static_library(
  'stage',
  'src/assets.c',
  'src/bitmap.c',
  'src/blend.c',
  'src/bridge_linux.c',
  'src/bus_watch.c',
  'src/canvas.c',
  'src/clips.c',
  'src/damage.c',
  'src/events.c',
  'src/field.c',
  'src/film.c',
  'src/fonts.c',
  'src/framebuffer.c',
  'src/layout.c',
  'src/loop.c',
  'src/offscreen.c',
  'src/outline.c',
  'src/pads.c',
  'src/paint_job.c',
  'src/picture.c',
  'src/placement.c',
  'src/plug_watch.c',
  'src/png.c',
  'src/prepainter.c',
  'src/reader.c',
  'src/renderer.c',
  'src/repainter.c',
  'src/shapes.c',
  'src/speaker.c',
  'src/text.c',
  'src/textures.c',
  'src/tiles.c',
  'src/tree.c',
  'src/tree_draw.c',
  'src/tween.c',
  'src/ui.c',
  'src/ui_focus.c',
  'src/ui_keys.c',
  'src/ui_pad.c',
  'src/ui_pointer.c',
  'src/ui_scroll.c',
  'src/ui_touch.c',
  'src/window.c',
  'src/window_input.c',
  'src/x11.c',
  include_directories: includes,
  dependencies: libraries,
)

# SDL's headers are not passed on: a program sees only stage's own.
stage_dep = declare_dependency(link_with: stage_lib, include_directories: includes)

# A program makes a shared module of this, and gives its path to its window.
atk_headers_only = []
foreach name : ['sdl2', 'x11']
  atk_headers_only += dependency(name, include_type: 'system').partial_dependency(compile_args: true)
endforeach
stage_reader_module_dep = declare_dependency(
  link_whole: static_library(
    'stage-atk',
    'src/atk/accessible.c',
    'src/atk/interfaces.c',
    'src/atk/keys.c',
    'src/atk/mirror.c',
    'src/atk/module.c',
    'src/atk/text.c',
    include_directories: includes,
    gnu_symbol_visibility: 'hidden',
    dependencies: [
      atk_headers_only,
      libraries[0],
      dependency('atk', include_type: 'system'),
      dependency('atk-bridge-2.0', include_type: 'system'),
    ],
  ),
)

# For tests of stage itself.
stage_internals_dep = declare_dependency(
  include_directories: include_directories('src'),
  dependencies: [stage_dep, libraries],
)
