test_includes = include_directories('..')
test_support = declare_dependency(
  link_with: static_library(
    'test-support',
    'main.c',
    'play.c',
    include_directories: test_includes,
    dependencies: [check, analysis],
  ),
  include_directories: test_includes,
  dependencies: [check, analysis],
)
