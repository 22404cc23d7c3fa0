scene_needs = [engine, libm, stage]
scene = declare_dependency(
  link_with: static_library(
    'scene',
    'art.c',
    'card_sprite.c',
    'choreography.c',
    'cues.c',
    'drawing.c',
    'felt.c',
    'flourish.c',
    'furniture.c',
    'labels.c',
    'layout.c',
    'motion.c',
    'piles.c',
    'riffle.c',
    'scene.c',
    'words.c',
    dependencies: scene_needs,
  ),
  dependencies: scene_needs,
)
