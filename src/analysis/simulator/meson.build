simulator_sources = files('batch.c', 'batch_table.c', 'best_ramp.c', 'bot.c', 'outlook.c', 'run.c', 'winnings.c')
