analysis_lib = static_library(
  'analysis',
  'counts.c',
  dependencies: [engine, libm, threads],
  pic: true,
)
analysis = declare_dependency(link_with: analysis_lib, dependencies: [engine, libm, threads])
