drill_mode_needs = [screen]
drill_mode = declare_dependency(
  link_with: static_library(
    'drill-mode',
    'drill.c',
    dependencies: drill_mode_needs,
  ),
  dependencies: drill_mode_needs,
)
