foreach name : ['options']
  program = executable(
    'test-' + name,
    'test_' + name + '.c',
    dependencies: [test_support, cli_common],
  )
  test(name, program, suite: 'cli', timeout: 300)
endforeach

foreach name : ['analysis', 'engine', 'saves', 'simulate', 'usage']
  test(
    name,
    find_program('python3'),
    args: ['-B', files('test_' + name + '.py')],
    env: {'BLACKJACK': blackjack.full_path()},
    depends: blackjack,
    suite: 'cli',
    timeout: 300,
  )
endforeach
