# Fonts come from the system's packages, and are copied beside the artwork under plain names.
faces = {
  'body': 'Inter,Lato,sans\\-serif:medium',
  'bold': 'Inter,Lato,sans\\-serif:semibold',
  'serif': 'Linux Libertine O,Libertinus Serif,EB Garamond,serif:semibold',
}
foreach name, pattern : faces
  file = get_option('font_' + name)
  if file == ''
    file = run_command(find_program('fc-match'), '--format=%{file}', pattern, check: true).stdout()
  endif
  assert(file != '', 'No font was found. Install Inter and Linux Libertine, or set font_' + name + '.')
  configure_file(input: file, output: name, copy: true, install_dir: assets_dir / 'fonts')
  summary(name, file, section: 'Fonts')
endforeach
