/* The player's record in tournaments. Only runs count: practice and friends leave it alone. */
#pragma once

#include "career/match.h"

typedef struct {
    int64_t runs;   /* begun */
    int64_t finals; /* reached */
    int64_t titles;
} RunTally;

/* At how many tables the player finished ahead of a rival, and behind. */
typedef struct {
    int64_t ahead, behind;
} Rivalry;

/* All zero before the first tournament. */
typedef struct {
    RunTally circuits[CIRCUIT_COUNT];
    int64_t streak, best_streak; /* tables gone through in a row, over any number of runs */
    Rivalry rivals[CAST_SIZE];

    /* These three take in every kind of table. */
    int64_t tables_begun;
    bool has_finished_a_table;
    MatchKind latest; /* the kind that was last played */
} Runs;

RunTally runs_total(const Runs *runs);

/* A title opens the next circuit. */
bool runs_circuit_is_open(const Runs *runs, uint8_t circuit);

/* How many circuits have been won. They are always the first ones. */
uint8_t runs_trophies(const Runs *runs);

/* Call each once for a table of any kind: as it is set up, and with the move that ends it. */
void runs_note_start(Runs *runs, const Match *match);
void runs_note_end(Runs *runs, const Match *match, const BjStandings *standings);

void runs_encode(const Runs *runs, FieldsText *text);
bool runs_decode(const char *text, Runs *runs);
