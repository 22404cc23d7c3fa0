career_lib = static_library(
  'career',
  'career.c',
  'career_text.c',
  'cast.c',
  'circuits.c',
  'daily.c',
  'daily_deal.c',
  'date.c',
  'decision.c',
  'fields.c',
  'goals.c',
  'lesson.c',
  'rewards.c',
  'rooms.c',
  dependencies: analysis,
)
career = declare_dependency(link_with: career_lib, dependencies: analysis)
