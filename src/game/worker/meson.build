worker_needs = [analysis, stage, store, threads]
worker = declare_dependency(
  link_with: static_library(
    'worker',
    'jobs.c',
    'worker.c',
    dependencies: worker_needs,
  ),
  dependencies: worker_needs,
)
