foreach name : ['derive', 'indices', 'ramp', 'system']
  program = executable(
    'test-' + name,
    'test_' + name + '.c',
    '../ask.c',
    dependencies: [analysis, test_support],
  )
  test(name, program, suite: 'counting', timeout: 300)
endforeach
