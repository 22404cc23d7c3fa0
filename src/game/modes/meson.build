modes = []
foreach name : ['career', 'daily', 'drill', 'free', 'lesson', 'lobby', 'replay']
  subdir(name)
  modes += get_variable(name + '_mode')
endforeach
