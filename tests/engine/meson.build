foreach name : ['snapshot']
  program = executable('test-' + name, 'test_' + name + '.c', dependencies: test_support)
  test(name, program, suite: 'engine', timeout: 300)
endforeach
