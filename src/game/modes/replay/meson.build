replay_mode_needs = [coach]
replay_mode = declare_dependency(
  link_with: static_library(
    'replay-mode',
    'replay.c',
    dependencies: replay_mode_needs,
  ),
  dependencies: replay_mode_needs,
)
