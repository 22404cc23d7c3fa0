scratch = declare_dependency(
  link_whole: static_library(
    'test-scratch',
    'mishap.c',
    'scratch.c',
    dependencies: [store, test_support],
  ),
  dependencies: [store, test_support],
  compile_args: '-DFIXTURES="@0@"'.format(meson.current_source_dir()),
)

foreach name : [
  'backups',
  'bad_files',
  'failed_writes',
  'full_table',
  'migration',
  'own_tables',
  'replacing',
  'session',
  'slots',
  'statistics',
  'torn_copies',
  'version_1',
  'version_2',
]
  program = executable('test-' + name, 'test_' + name + '.c', dependencies: scratch)
  test(name, program, suite: 'store', timeout: 900)
endforeach
