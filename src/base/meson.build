base_lib = static_library(
  'base',
  'number.c',
  'phrase.c',
  'text.c',
  include_directories: includes,
  dependencies: utf8proc,
  pic: true,
)
base = declare_dependency(link_with: base_lib, include_directories: includes, dependencies: utf8proc)
