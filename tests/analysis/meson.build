foreach name : ['every_order', 'odds', 'reference', 'simulate', 'strategy']
  program = executable(
    'test-' + name,
    'test_' + name + '.c',
    'ask.c',
    dependencies: [analysis, test_support],
  )
  test(name, program, suite: 'analysis', timeout: 300)
endforeach

foreach name : ['advice', 'coach', 'drill', 'review']
  program = executable(
    'test-' + name,
    'test_' + name + '.c',
    'seat.c',
    dependencies: [analysis, test_support],
  )
  test(name, program, suite: 'analysis', timeout: 300)
endforeach
