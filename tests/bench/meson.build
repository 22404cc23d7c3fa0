executable(
  'bench-frames',
  'frames.c',
  c_args: '-DBUILT_ASSETS="@0@"'.format(built_assets),
  dependencies: [game, subproject('stage').get_variable('stage_internals_dep')],
)

executable('bench-saves', 'saves.c', dependencies: store)
executable(
  'bench-memory',
  'memory.c',
  c_args: '-DBUILT_ASSETS="@0@"'.format(built_assets),
  dependencies: game,
)
