analysis_lib = static_library(
  'analysis',
  'advice.c',
  'coach.c',
  'counts.c',
  'drill.c',
  'drill_question.c',
  'reason.c',
  'review.c',
  'verdict.c',
  dependencies: [engine, libm, threads],
  pic: true,
)
analysis = declare_dependency(link_with: analysis_lib, dependencies: [engine, libm, threads])
