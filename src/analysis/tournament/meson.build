tournament_sources = files(
  'bets.c',
  'chances.c',
  'exact.c',
  'forecast.c',
  'habits.c',
  'marks.c',
  'playout.c',
  'reasons.c',
  'rivals.c',
  'sampling.c',
)
