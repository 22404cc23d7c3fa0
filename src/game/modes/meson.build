modes = []
foreach name : ['drill', 'free', 'replay']
  subdir(name)
  modes += get_variable(name + '_mode')
endforeach
