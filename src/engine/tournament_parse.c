/* A tournament's settings as people write them: "players=3 chips=1000,940,500", and also
 * "Players: 3, chips = 1,000; cuts 4 7". */
#include <blackjack/tournament.h>

#include "base/number.h"
#include "base/phrase.h"
#include "engine/rule_values_private.h"

#include <string.h>

typedef enum { PLAYERS, PEOPLE, CHIPS, ROUNDS, BUTTON, ADVANCE, CUTS, RIVALS, KEYS } Key;

static const struct {
    const char *name, *spellings, *accepts;
    uint32_t least, most;
} SETTINGS[KEYS] = {
    {"players", "players|player|seats", "2 to 7", BJ_MIN_PLAYERS, BJ_MAX_PLAYERS},
    {"people", "people|person|persons|humans", "1 to the number of players", 1, BJ_MAX_PLAYERS},
    {"chips", "chips|stacks",
     "whole chips up to 1,000,000,000: one stack for all, or one for each seat, as in 1000,940", 1,
     BJ_MAX_STACK},
    {"rounds", "rounds|round", "1 to 100", 1, BJ_MAX_TOURNAMENT_ROUNDS},
    {"button", "button", "a seat, counted from 0", 0, BJ_MAX_PLAYERS - 1},
    {"advance", "advance|advancing", "1 or more, and fewer than the players", 1,
     BJ_MAX_PLAYERS - 1},
    {"cuts", "cuts|cut", "none, or rounds such as 4,7", 1, BJ_MAX_TOURNAMENT_ROUNDS},
    {"rivals", "rivals|rival|strength", "their strength, 1 to 3", 1, BJ_MAX_STRENGTH},
};

static Key find_key(Span word)
{
    Key key = PLAYERS;
    while (key < KEYS && !span_is_among(word, SETTINGS[key].spellings))
        key++;
    return key;
}

static bool is_a_rule(Span word)
{
    for (BjRule rule = 0; rule < BJ_RULE_KINDS; rule++)
        if (rule_word_is(word, bj_rule_info(rule)->key))
            return true;
    return bj_rules_assign(&(BjRules){0}, span_excerpt(word).text, NULL);
}

static bool refuse_key(Span word, BjMessage *why)
{
    if (is_a_rule(word))
        return refuse(why, "\"%s\" is a rule of the table, not a setting. Give it with --rule.",
                      span_excerpt(word).text);
    return refuse(why,
                  "\"%s\" is not a setting of a tournament. Write KEY=VALUE, with one of these "
                  "keys: players, people, chips, rounds, button, advance, cuts, rivals.",
                  span_excerpt(word).text);
}

static bool refuse_value(Key key, Span value, BjMessage *why)
{
    return refuse(why, "%s cannot be \"%s\". It takes %s.", SETTINGS[key].name,
                  span_excerpt(value).text, SETTINGS[key].accepts);
}

static Span span_through(Span first, Span last)
{
    return (Span){first.start, (size_t)(last.start - first.start) + last.length};
}

/* Takes the words up to the next key. After the first, only a word that starts with a letter is
 * one, and it may be misspelt. */
static Span take_value(Span *rest)
{
    Span value = {rest->start, 0};
    for (;;) {
        Span after = *rest;
        const Span word = span_next_word(&after, "=:,;");
        const char first = span_take_ascii(&(Span){word.start, word.length});
        const bool is_a_name = (first >= 'a' && first <= 'z') || (first >= 'A' && first <= 'Z');
        if (word.length == 0 || find_key(word) < KEYS || (is_a_name && value.length > 0))
            return value;
        value = value.length > 0 ? span_through(value, word) : word;
        *rest = after;
    }
}

static bool find_values(Span rest, Span values[KEYS], BjMessage *why)
{
    for (Span word; (word = span_next_word(&rest, "=:,;")).length > 0;) {
        const Key key = find_key(word);
        if (key == KEYS)
            return refuse_key(word, why);
        values[key] = take_value(&rest);
        if (values[key].length == 0)
            return refuse(why, "%s has no value. Write %s=VALUE. It takes %s.", SETTINGS[key].name,
                          SETTINGS[key].name, SETTINGS[key].accepts);
    }
    return true;
}

static bool read_number(Key key, Span text, uint32_t *value)
{
    const Number number =
        number_read(text, key == CHIPS ? NUMBER_GROUPS | NUMBER_CURRENCY : NUMBER_GROUPS, 0);
    *value = (uint32_t)number.size;
    return !number.fault && number.size >= SETTINGS[key].least && number.size <= SETTINGS[key].most;
}

static bool read_count(Key key, const Span values[KEYS], uint8_t *count, BjMessage *why)
{
    uint32_t value = *count;
    if (values[key].length > 0 && !read_number(key, values[key], &value))
        return refuse_value(key, values[key], why);
    *count = (uint8_t)value;
    return true;
}

static bool read_cuts(Span value, BjTournamentSettings *settings, BjMessage *why)
{
    if (value.length == 0)
        return true;
    memset(settings->cuts, 0, sizeof settings->cuts);
    if (span_is_among(value, "none|no|off"))
        return true;
    Span rest = value;
    for (Span word; (word = span_next_word(&rest, ",;/")).length > 0;) {
        uint32_t round = 0;
        if (!read_number(CUTS, word, &round))
            return refuse_value(CUTS, value, why);
        settings->cuts[round] = true;
    }
    return true;
}

typedef struct {
    size_t count;
    Span stacks[BJ_MAX_PLAYERS]; /* the first of them, if there are more */
} Stacks;

/* No stack starts with a zero, so a piece such as the 000 of 1,000 belongs to the one before. */
static Stacks split_stacks(Span rest, const char *separators)
{
    Stacks list = {0};
    for (Span word; (word = span_next_word(&rest, separators)).length > 0;) {
        span_take_suffix(&word, ",");
        const bool is_a_group = word.length == 3 && word.start[0] == '0' && list.count > 0;
        list.count += !is_a_group;
        if (list.count <= BJ_MAX_PLAYERS)
            list.stacks[list.count - 1] =
                is_a_group ? span_through(list.stacks[list.count - 1], word) : word;
    }
    return list;
}

/* A comma separates two stacks, unless that gives the wrong number of them and it may be that of
 * 2,500. Three digits before it, as in 500,400, are more likely a stack. */
static bool read_chips(Span value, BjTournamentSettings *settings, BjMessage *why)
{
    if (value.length == 0)
        return true;
    Stacks list = split_stacks(value, ",;/");
    const Stacks grouped = split_stacks(value, ";/");
    uint32_t chips = 0;
    const bool is_one_number =
        list.stacks[0].length < 3 && grouped.count == 1 && read_number(CHIPS, value, &chips);
    if (list.count != settings->players && (is_one_number || grouped.count == settings->players))
        list = grouped;
    if (list.count > 1 && list.count != settings->players)
        return refuse(why,
                      "chips has %d stacks, but there are %d players. Give one stack for all, or "
                      "one for each seat.",
                      list.count, settings->players);
    for (size_t player = 0; player < BJ_MAX_PLAYERS; player++) {
        if (!read_number(CHIPS, list.stacks[player < list.count ? player : 0], &chips))
            return refuse_value(CHIPS, value, why);
        settings->chips[player] = (int32_t)chips;
    }
    return true;
}

bool bj_tournament_assign(BjTournamentSettings *settings, const char *text, BjMessage *why)
{
    if (!settings || !text)
        return refuse(why, "No settings were given.");
    Span values[KEYS] = {{0}};
    BjTournamentSettings changed = *settings;
    uint8_t strength = 0;
    if (!find_values(span_of(text), values, why) ||
        !read_count(PLAYERS, values, &changed.players, why) ||
        !read_count(PEOPLE, values, &changed.people, why) ||
        !read_count(ROUNDS, values, &changed.rounds, why) ||
        !read_count(BUTTON, values, &changed.button, why) ||
        !read_count(ADVANCE, values, &changed.advance, why) ||
        !read_count(RIVALS, values, &strength, why) || !read_cuts(values[CUTS], &changed, why) ||
        !read_chips(values[CHIPS], &changed, why))
        return false;
    for (size_t player = 0; strength > 0 && player < BJ_MAX_PLAYERS; player++)
        changed.rivals[player].strength = strength;
    *settings = changed;
    return true;
}
