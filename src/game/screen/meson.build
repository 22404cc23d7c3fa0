screen_needs = [shell, wording]
screen = declare_dependency(
  link_with: static_library(
    'screen',
    'bar.c',
    'confetti.c',
    'frame.c',
    'glyphs.c',
    'message.c',
    'nodes.c',
    'page.c',
    'screen_keys.c',
    'table_nodes.c',
    'table_picture.c',
    'tabletop.c',
    'text_field.c',
    'widgets.c',
    dependencies: screen_needs,
  ),
  dependencies: screen_needs,
)
