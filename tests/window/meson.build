visibility = executable(
  'visibility',
  'visibility.c',
  c_args: '-DASSETS="@0@"'.format(built_assets),
  dependencies: stage,
)

# Each test's file, its one class if it runs only that, and its suites besides `window`.
window_tests = {
  'keyboard': ['test_keyboard.py', [], []],
  'modes': ['test_modes.py', [], []],
  'placement': ['test_placement.py', ['PlacementTest'], []],
  'placement-accelerated': ['test_placement.py', ['AcceleratedPlacementTest'], ['long']],
  'play': ['test_play.py', [], []],
  'screens': ['test_screens.py', [], []],
  'starting': ['test_starting.py', [], []],
  'wayland': ['test_wayland.py', [], ['long']],
}

foreach name, parts : window_tests
  test(
    name,
    find_program('python3'),
    args: ['-B', files(parts[0]), parts[1]],
    env: {'BLACKJACK': blackjack.full_path(), 'VISIBILITY': visibility.full_path()},
    depends: [blackjack, blackjack_window, visibility],
    suite: ['window'] + parts[2],
    timeout: 600,
  )
endforeach

# pyatspi comes from the system's packages, so it needs the system's Python.
test(
  'reader',
  find_program('/usr/bin/python3'),
  args: ['-B', files('test_reader.py')],
  env: {'BLACKJACK': blackjack.full_path()},
  depends: [blackjack, blackjack_window],
  suite: 'window',
  timeout: 600,
)
