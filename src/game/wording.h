/* Numbers, hands and rules in the words that the window shows. */
#pragma once

#include <blackjack/record.h>

#define LENGTH(array) ((int32_t)(sizeof(array) / sizeof((array)[0])))

typedef struct {
    char text[512];
} Words;

__attribute__((format(printf, 1, 2))) Words words(const char *format, ...);

/* Adds to the end, after `joint` unless it is the first. */
void words_join(Words *list, const char *joint, const char *more);

/* A decimal amount of any length: "1,234.5", and beyond twelve digits "1.234 × 10⁹⁹". */
Words words_of_digits(const char *amount);
Words words_of_amount(BjTenths amount);
Words words_of_count(int64_t count);

/* "1 round", "2 rounds" */
Words words_of_things(int64_t count, const char *noun);

/* "+10", "−2.5", "0" */
Words words_of_change(BjTenths change);

/* "+0.54", "−1.02" */
Words words_of_value(double value, int decimals);

/* An average number of chips, as precise as its size deserves. */
Words words_of_price(double chips);

/* "House edge 0.49%", or the player's. */
Words words_of_edge(double value);

/* A soft hand still in play reads "7 / 17". */
Words words_of_total(BjTotal total, bool in_play);

const char *word_for_move(BjCommandKind move);
const char *word_for_outcome(BjOutcome outcome);

/* The first `count` of them: "split, hit, stand". */
Words words_of_moves(const BjRecord *record, int32_t count);

/* "casino" as "Casino"; the player's own names stay as they are. */
Words words_of_table(const char *name);

/* One rule as a short sentence with no full stop; empty where it adds nothing to the others. */
Words words_of_rule(const BjRules *rules, BjRule rule);

Words words_of_mistake(BjCommandKind move, BjCommandKind best, double price);

/* How a finished round came out. */
Words words_of_result(const BjView *view);
