counting_sources = files(
  'figures.c',
  'index.c',
  'index_cells.c',
  'index_reader.c',
  'indexed_move.c',
  'ramp.c',
  'ramp_reader.c',
  'sheet.c',
  'system.c',
  'system_text.c',
)
