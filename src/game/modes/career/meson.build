career_mode_needs = [panels, play]
career_mode = declare_dependency(
  link_with: static_library(
    'career-mode',
    'award.c',
    'career.c',
    'count_check.c',
    'goal_view.c',
    'room.c',
    'rooms.c',
    'state.c',
    'summary.c',
    'table.c',
    dependencies: career_mode_needs,
  ),
  dependencies: career_mode_needs,
)
