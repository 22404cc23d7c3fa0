panels_needs = [screen]
panels = declare_dependency(
  link_with: static_library(
    'panels',
    'appearance.c',
    'buy_in.c',
    'chart.c',
    'coach.c',
    'column.c',
    'drawer.c',
    'drills.c',
    'editor.c',
    'help.c',
    'history.c',
    'menu.c',
    'new_game.c',
    'plot.c',
    'statistics.c',
    'tables.c',
    'trouble.c',
    dependencies: panels_needs,
  ),
  dependencies: panels_needs,
)
