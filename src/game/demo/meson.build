demo_needs = [app]
demo = declare_dependency(
  link_with: static_library(
    'demo',
    'banner.c',
    'commentary.c',
    'demo.c',
    'player.c',
    'pointer.c',
    'script.c',
    'tour.c',
    dependencies: demo_needs,
  ),
  dependencies: demo_needs,
)
