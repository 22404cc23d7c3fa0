play_needs = [counting]
play = declare_dependency(
  link_with: static_library(
    'play',
    'betting.c',
    'chip_rack.c',
    'coaching.c',
    'controls.c',
    'count_plate.c',
    'count_quiz.c',
    'counting.c',
    'live.c',
    'prompts.c',
    'reviewing.c',
    dependencies: play_needs,
  ),
  dependencies: play_needs,
)
