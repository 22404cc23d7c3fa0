scratch = declare_dependency(
  link_with: static_library('test-scratch', 'scratch.c', dependencies: [store, test_support]),
  dependencies: [store, test_support],
  compile_args: '-DFIXTURES="@0@"'.format(meson.current_source_dir()),
)

foreach name : ['bad_files', 'failed_writes', 'own_tables', 'session', 'statistics', 'version_1']
  program = executable('test-' + name, 'test_' + name + '.c', dependencies: scratch)
  test(name, program, suite: 'store', timeout: 300)
endforeach
