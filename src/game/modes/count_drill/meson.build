count_drill_mode_needs = [counting, panels]
count_drill_mode = declare_dependency(
  link_with: static_library(
    'count-drill-mode',
    'cards.c',
    'count_drill.c',
    'deck.c',
    'full_table.c',
    'index_cards.c',
    'pages.c',
    'practice.c',
    'tray.c',
    dependencies: count_drill_mode_needs,
  ),
  dependencies: count_drill_mode_needs,
)
