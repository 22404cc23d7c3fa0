free_mode_needs = [panels, play]
free_mode = declare_dependency(
  link_with: static_library(
    'free-mode',
    'free.c',
    dependencies: free_mode_needs,
  ),
  dependencies: free_mode_needs,
)
