# Fonts come from the system, and lie beside the artwork under plain names. Each is looked for by its
# PostScript name, as the first face of a file: fc-match would offer a stand-in, and a weight within
# a variable font would open as the regular one.
faces = {'body': 'Inter-Medium', 'bold': 'Inter-SemiBold', 'serif': 'LinLibertineOZ'}
fonts_dir = assets_dir / 'fonts'
copies_fonts = not get_option('link_fonts')

foreach name, face : faces
  option = 'font_' + name
  file = get_option(option)
  if file == ''
    found = run_command('fc-list', '--format=%{file}\n', f':postscriptname=@face@:index=0', check: true)
    file = found.stdout().split('\n')[0]
    if file == ''
      error(f'The font @face@ is not installed. Install Inter and Linux Libertine, or set -D@option@.')
    endif
  elif not fs.is_absolute(file) or run_command('fc-query', file, check: false).returncode() != 0
    error(f'-D@option@ takes the full path of a font file, which @file@ is not.')
  elif copies_fonts and get_option('font_licences').length() == 0
    error(f'@file@ would be copied without its licence. Set -Dfont_licences, or -Dlink_fonts=true.')
  endif

  file = run_command('realpath', file, check: true).stdout().strip()
  run_command('ln', '-sfn', file, meson.current_build_dir() / name, check: true)
  if copies_fonts
    install_data(file, rename: name, install_dir: fonts_dir)
  else
    install_symlink(name, pointing_to: file, install_dir: fonts_dir)
  endif
  summary(name, file, section: 'Fonts')
endforeach

if copies_fonts
  install_data('OFL.txt', get_option('font_licences'), install_dir: fonts_dir)
endif
