stage_internals = subproject('stage').get_variable('stage_internals_dep')

foreach name : ['events', 'film', 'loop', 'outline', 'pads', 'renderer', 'text', 'threads', 'tiles', 'tree', 'ui', 'window']
  program = executable(
    'test-' + name,
    'test_' + name + '.c',
    c_args: '-DASSETS="@0@"'.format(built_assets),
    dependencies: [test_support, stage_internals],
  )
  suites = name == 'threads' ? ['stage', 'threads'] : ['stage']
  test(name, program, suite: suites, timeout: 300)
endforeach
