/* The circuits, in the order in which they open. A run is one circuit's three tables. */
#pragma once

#include "career/cast.h"
#include "career/rooms.h"

enum { CIRCUIT_COUNT = 3, CIRCUIT_PLAYERS = 6 };

typedef enum { HEAT_QUALIFIER, HEAT_SEMI_FINAL, HEAT_FINAL, HEAT_COUNT } Heat;

/* Its texts, like a circuit's, are English, to be translated when they are shown. */
typedef struct {
    const char *name;
    const char *welcome;  /* one sentence on what is special here */
    const char *rules;    /* where they differ from those of `casino` */
    const char *settings; /* where they differ from bj_tournament_defaults */
    uint8_t strengths[CIRCUIT_PLAYERS - 1];
    RoomId room; /* whose decor it has */
} CircuitTable;

typedef struct {
    const char *key; /* its name in a save */
    const char *name;
    const char *welcome;
    CircuitTable tables[HEAT_COUNT];
} Circuit;

/* `circuit` is below CIRCUIT_COUNT. */
const Circuit *circuit_info(uint8_t circuit);
const CircuitTable *circuit_table(uint8_t circuit, Heat heat);
BjRules circuit_rules(uint8_t circuit, Heat heat);

/* "Qualifier", "Semi-final" or "Final", in English. */
const char *heat_name(Heat heat);

/* One person, in seat 0, and five different rivals. They, their seats and the button are drawn by
 * lot from `lot`, which may be the same for a whole run. */
BjTournamentSettings circuit_seating(uint8_t circuit, Heat heat, uint64_t lot);

/* Draws different styles for all the seats of any table, and the button. */
void seat_by_lot(BjTournamentSettings *settings, uint64_t lot);
