test(
  'options',
  executable('test-options', 'test_options.c', dependencies: [test_support, cli_common]),
  suite: 'cli',
  timeout: 300,
)

foreach name : ['analysis', 'engine', 'indices', 'saves', 'simulate', 'usage']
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
