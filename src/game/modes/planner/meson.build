planner_mode_needs = [panels]
planner_mode = declare_dependency(
  link_with: static_library(
    'planner-mode',
    'bet_list.c',
    'forecast.c',
    'plan.c',
    'planner.c',
    'results.c',
    'simulation.c',
    'typed.c',
    dependencies: planner_mode_needs,
  ),
  dependencies: planner_mode_needs,
)
