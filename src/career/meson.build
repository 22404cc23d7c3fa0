career_lib = static_library(
  'career',
  'goals.c',
  'rewards.c',
  'rooms.c',
  dependencies: analysis,
)
career = declare_dependency(link_with: career_lib, dependencies: analysis)
