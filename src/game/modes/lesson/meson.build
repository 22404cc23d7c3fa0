lesson_mode_needs = [panels, play]
lesson_mode = declare_dependency(
  link_with: static_library(
    'lesson-mode',
    'lesson.c',
    dependencies: lesson_mode_needs,
  ),
  dependencies: lesson_mode_needs,
)
