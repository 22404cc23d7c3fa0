lobby_mode_needs = [panels, play]
lobby_mode = declare_dependency(
  link_with: static_library(
    'lobby-mode',
    'lobby.c',
    'standing.c',
    dependencies: lobby_mode_needs,
  ),
  dependencies: lobby_mode_needs,
)
