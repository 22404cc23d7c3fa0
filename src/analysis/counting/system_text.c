/* Counting systems by name, or as their tags. */
#include <blackjack/counting.h>

#include "analysis/counting/effects.h"
#include "base/count_of.h"
#include "base/number.h"
#include "base/phrase.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { TAG_DECIMALS = 2 };

/* Other names that books and forums use for the systems. */
static const struct {
    const char *name, *others;
} OTHER_NAMES[] = {
    {"hi-lo", "hilo|highlow|hilow|hi/lo|high/low|plusminus"},
    {"ko", "ko|knockout"},
    {"hi-opt-1", "hiopt1|hiopti"},
    {"hi-opt-2", "hiopt2|hioptii"},
    {"omega-2", "omega2|omegaii|ao2|aoii"},
    {"zen", "zen|zencount"},
    {"halves", "halves|wonghalves"},
};

typedef struct {
    size_t count;
    Span of[BJ_RANKS];
} TagWords;

BjSystemText bj_system_tags_text(const BjCountSystem *system)
{
    BjSystemText tags = {{0}};
    for (int value = 1; system && value <= BJ_VALUES; value++) {
        const size_t used = strlen(tags.text);
        snprintf(tags.text + used, sizeof tags.text - used, "%s%.7s", used ? " " : "",
                 number_text(system->tags[value], TAG_DECIMALS).text);
    }
    return tags;
}

BjSystemText bj_system_text(const BjCountSystem *system)
{
    const BjNamedSystem *named = bj_system_named(system);
    if (!named)
        return bj_system_tags_text(system);
    BjSystemText name;
    snprintf(name.text, sizeof name.text, "%s", named->name);
    return name;
}

static const BjNamedSystem *find_by_name(Span text)
{
    const BjNamedSystem *named;
    for (size_t i = 0; (named = bj_builtin_system(i)); i++)
        for (size_t j = 0; j < COUNT_OF(OTHER_NAMES); j++)
            if (strcmp(named->name, OTHER_NAMES[j].name) == 0 &&
                span_is_among(text, OTHER_NAMES[j].others))
                return named;
    return NULL;
}

static bool refuse_name(Span text, BjMessage *why)
{
    BjSystemText names = {{0}};
    for (size_t i = 0; bj_builtin_system(i); i++)
        text_append(names.text, sizeof names.text, "%s%s", i ? ", " : "",
                    bj_builtin_system(i)->name);
    /* TRANSLATORS: what was typed, a list of names, and a list of numbers. A tag is what a card
     * adds to the count. */
    return refuse(
        why,
        N_("\"%s\" is not a counting system. Give %s, or ten tags for A, 2, 3 ... 9, T, such "
           "as \"%s\"."),
        span_excerpt(text).text, names.text,
        bj_system_tags_text(&bj_builtin_system(0)->system).text);
}

static TagWords split_tags(Span text, const char *separators)
{
    TagWords words = {0};
    for (Span word; (word = span_next_word(&text, separators)).length > 0;) {
        span_take_end(&word, ",");
        if (word.length > 0 && words.count < BJ_RANKS)
            words.of[words.count] = word;
        words.count += word.length > 0;
    }
    return words;
}

/* Whether there is one tag for each value (10), or for each rank (13). */
static bool is_whole_set(const TagWords *words)
{
    return words->count == BJ_VALUES || words->count == BJ_RANKS;
}

static bool read_tags(const TagWords *words, BjCountSystem *system, BjMessage *why)
{
    for (size_t i = 0; i < words->count; i++) {
        int64_t tag = 0;
        if (!number_read_real(words->of[i], TAG_DECIMALS, &tag) || imaxabs(tag) > BJ_MAX_TAG)
            return refuse(why,
                          N_("\"%s\" is not a tag. Give a number from -%d to %d, with at most two "
                             "decimals."),
                          span_excerpt(words->of[i]).text, BJ_MAX_TAG / BJ_TAG_UNIT,
                          BJ_MAX_TAG / BJ_TAG_UNIT);
        if (i >= BJ_VALUES && tag != system->tags[BJ_VALUES])
            return refuse(why,
                          N_("The last four of thirteen tags are for T, J, Q and K, and differ. "
                             "Give ten, for A, 2, 3 ... 9, T."));
        system->tags[bj_rank_value((BjRank)i)] = (int16_t)tag;
    }
    return true;
}

/* How well the tags follow the value of a round, from -1 to 1. */
static double betting_correlation(const BjCountSystem *system)
{
    /* The change in bj_edge, in percent, when a card is taken from one deck at the rules of casino.
     * Other rules and decks give nearly the same shape. */
    static const ByValue EFFECTS = {
        {0, -0.57, 0.39, 0.45, 0.59, 0.76, 0.45, 0.30, 0.02, -0.15, -0.48}};
    const BjCardCounts deck = bj_counts_full(1);
    const ByValue tags = tags_of(system);
    return correlation_over(&deck, &EFFECTS, &tags);
}

/* Refuses tags that were written with the ace last, as in many books. Read with the ace first, they
 * make a poor system, and often one whose count drifts down as the shoe is dealt, which no real
 * system does. */
static bool check_order(const BjCountSystem *system, BjMessage *why)
{
    static const double CLEAR_GAIN = 0.1, USEFUL = 0.5;
    BjCountSystem ace_last = {0};
    for (int value = 1; value <= BJ_VALUES; value++)
        ace_last.tags[value % BJ_VALUES + 1] = system->tags[value];
    const double theirs = betting_correlation(&ace_last);
    const bool sinks = bj_system_start(system, 2) > 0 && bj_system_is_balanced(&ace_last);
    const BjNamedSystem *named = bj_system_named(&ace_last);
    const bool is_better = sinks || theirs >= betting_correlation(system) + CLEAR_GAIN;
    if (!named && (theirs < USEFUL || !is_better))
        return true;
    const BjSystemText tags = bj_system_tags_text(&ace_last);
    if (named)
        return refuse(why, N_("Those are the tags of %s with the ace last. Put it first: \"%s\"."),
                      named->name, tags.text);
    return refuse(why,
                  N_("Those are the tags of a system with the ace last. Put it first: \"%s\"."),
                  tags.text);
}

bool bj_system_parse(const char *text, BjCountSystem *system, BjMessage *why)
{
    const Span typed = span_trim(span_of(text ? text : ""));
    if (!system)
        return bj_system_check(system, why);
    const BjNamedSystem *named = find_by_name(typed);
    if (named) {
        *system = named->system;
        return true;
    }
    /* Treat commas as decimal marks if that gives a full set of tags, and otherwise as
     * separators. */
    TagWords words = split_tags(typed, ";|[]{}");
    if (!is_whole_set(&words))
        words = split_tags(typed, ";|[]{},");
    int64_t first = 0;
    if (!is_whole_set(&words) &&
        (words.count == 0 || !number_read_real(words.of[0], TAG_DECIMALS, &first)))
        return refuse_name(typed, why);
    if (!is_whole_set(&words))
        return refuse(why, N_("A system has ten tags, for A, 2, 3 ... 9, T, and \"%s\" has %d."),
                      span_excerpt(typed).text, words.count);
    BjCountSystem read = {0};
    if (!read_tags(&words, &read, why) || !bj_system_check(&read, why) || !check_order(&read, why))
        return false;
    *system = read;
    return true;
}
