store_needs = [analysis, sqlite]
store = declare_dependency(
  link_with: static_library(
    'store',
    'drills.c',
    'failure.c',
    'folder.c',
    'game.c',
    'game_setup.c',
    'history.c',
    'own_tables.c',
    'points.c',
    'reviews.c',
    'save.c',
    'session.c',
    'settings.c',
    'sql.c',
    'statistics.c',
    'table_name.c',
    'totals.c',
    dependencies: store_needs,
  ),
  dependencies: store_needs,
)
