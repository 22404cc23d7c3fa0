subdir('counting')

analysis_lib = static_library(
  'analysis',
  'advice.c',
  'chart.c',
  'coach.c',
  'counts.c',
  'dealer_graph.c',
  'draws.c',
  'drill.c',
  'drill_question.c',
  'edge.c',
  'odds.c',
  'openings.c',
  'pit.c',
  'position.c',
  'reason.c',
  'review.c',
  'simulate.c',
  'solver.c',
  'split.c',
  'strategy.c',
  'verdict.c',
  counting_sources,
  dependencies: [engine, libm, threads],
  pic: true,
)
analysis = declare_dependency(link_with: analysis_lib, dependencies: [engine, libm, threads])
