wording_needs = [analysis, scene]
wording = declare_dependency(
  link_with: static_library(
    'wording',
    'rounds.c',
    'rule_wording.c',
    'wording.c',
    dependencies: wording_needs,
  ),
  dependencies: wording_needs,
)
