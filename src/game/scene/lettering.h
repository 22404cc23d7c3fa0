/* The words that are printed on the felt, which follow the rules. */
#pragma once

#include <blackjack/rules.h>

typedef enum { LINE_HEADLINE, LINE_DEALER, LINE_BAND, LINE_SMALL_PRINT, LINE_COUNT } Line;

typedef struct {
    char lines[LINE_COUNT][200];
} Lettering;

Lettering lettering_for(const BjRules *rules);
