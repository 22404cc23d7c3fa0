foreach name : ['keyboard', 'modes', 'placement', 'play', 'screens', 'starting']
  test(
    name,
    find_program('python3'),
    args: ['-B', files('test_' + name + '.py')],
    env: {'BLACKJACK': blackjack.full_path()},
    depends: [blackjack, blackjack_window],
    suite: 'window',
    timeout: 600,
  )
endforeach
