assets_dir = get_option('datadir') / 'blackjack'
built_assets = meson.current_build_dir()

# The build folder links to the artwork, so the game runs from there as it does once installed.
artwork = ['cards', 'chips', 'icons', 'sounds', 'table']
foreach name : artwork + ['icon.svg']
  run_command('ln', '-sfn', meson.current_source_dir() / name, built_assets / name, check: true)
endforeach

foreach name : artwork
  install_subdir(name, install_dir: assets_dir)
endforeach
install_data('icon.svg', install_dir: assets_dir)

subdir('fonts')
