modes = []
foreach name : [
  'career',
  'count_drill',
  'daily',
  'drill',
  'free',
  'lesson',
  'lobby',
  'planner',
  'replay',
  'tournament',
]
  subdir(name)
  modes += get_variable(name + '_mode')
endforeach
