test(
  'includes',
  find_program('python3'),
  args: ['-B', files('test_includes.py')],
  suite: 'layers',
  timeout: 300,
)
