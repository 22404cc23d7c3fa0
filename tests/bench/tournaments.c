/* How the circuits are tuned, and how good the tournament's coach is. It fails if it misses a
 * target.
 *
 *     bench-tournaments play [TABLES [SAMPLES]]   who goes through, and how well that was foreseen
 *     bench-tournaments time [TABLES]             of an answer with full samples
 *
 * TABLES is how many times each of the nine is played, and SAMPLES is for each choice. */
#include "times.h"

#include "base/translate.h"
#include "career/circuits.h"

#include <blackjack/chances.h>

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { TABLE_COUNT = CIRCUIT_COUNT * HEAT_COUNT, BANDS = 5 };

typedef enum {
    BOT_CHART,   /* plays the chart and bets the least */
    BOT_ASSUMED, /* plays as the coach assumes of people */
    BOT_COACHED, /* makes the coach's best choice */
    BOT_KINDS
} BotKind;

/* The positions that were given much the same chance. */
typedef struct {
    double positions, rated;
    double surplus; /* of those that went through over `rated` */
    double squares; /* of each table's surplus, since its positions share one result */
    double of_this_table, rated_at_this_table;
} Band;

typedef struct {
    BotKind kind;
    uint32_t samples, threads;
    Times *times; /* may be NULL */
    Band bands[BANDS];
} Bot;

typedef struct {
    double mean, error;
} Share;

static BjRivals rivals;

static Time time_of_all_threads(void)
{
    return (Time){time_now().clock, (double)clock() * 1000 / CLOCKS_PER_SEC};
}

static BjAction decide(void *context, const BjTournamentView *view)
{
    Bot *bot = context;
    const BjView *table = &view->table;
    if (bot->kind == BOT_CHART) {
        if (table->phase == BJ_PHASE_BETTING)
            return (BjAction){BJ_BET, table->rules.min_bet};
        const BjHandView *hand = &table->hands[table->active];
        return (BjAction){bj_strategy_move(&rivals.strategy, hand->cards, hand->count,
                                           table->dealer.cards[0], table->legal),
                          0};
    }
    const BjChanceQuestion question = {
        .view = view, .rivals = &rivals, .samples = bot->samples, .threads = bot->threads};
    BjChance now = {0};
    BjAction action = bj_rivals_decide(&rivals, view);
    if (bot->kind == BOT_COACHED) {
        BjChances chances;
        const Time began = time_of_all_threads();
        if (!bj_chances(&question, &chances, NULL))
            exit(2);
        const Time ended = time_of_all_threads();
        if (bot->times)
            times_note(bot->times,
                       (Time){ended.clock - began.clock, ended.processor - began.processor});
        action = chances.choices[chances.best].action;
        now.chance = chances.choices[chances.best].chance;
    } else if (!bj_chance_now(&question, &now, NULL)) {
        exit(2);
    }
    Band *band = &bot->bands[(size_t)fmin(now.chance * BANDS, BANDS - 1)];
    band->of_this_table++;
    band->rated_at_this_table += now.chance;
    return action;
}

static bool goes_through(Bot *bot, unsigned table, uint64_t number)
{
    const uint8_t circuit = (uint8_t)(table / HEAT_COUNT);
    const BjRules rules = circuit_rules(circuit, table % HEAT_COUNT);
    const uint64_t lot = number * TABLE_COUNT + table;
    const BjTournamentSettings settings = circuit_seating(circuit, table % HEAT_COUNT, lot);
    BjTournament *tournament = bj_tournament_new(&rules, &settings, bj_seed(~lot));
    if (!tournament || !bj_rivals_prepare(&rivals, &rules))
        exit(2);
    do
        bj_tournament_play_rivals(tournament, bj_rivals_decider(&rivals), NULL);
    while (bj_tournament_step(tournament, (BjDecider){decide, bot}, 0, NULL));
    const uint8_t place = bj_tournament_standings(tournament).players[0].place;
    bj_tournament_free(tournament);
    return place <= settings.advance;
}

static void close_table(Band *band, bool is_through)
{
    const double surplus = is_through * band->of_this_table - band->rated_at_this_table;
    *band = (Band){.positions = band->positions + band->of_this_table,
                   .rated = band->rated + band->rated_at_this_table,
                   .surplus = band->surplus + surplus,
                   .squares = band->squares + surplus * surplus};
}

static Share share_through(Bot *bot, unsigned table, uint32_t count)
{
    double through = 0;
    for (uint32_t i = 0; i < count; i++) {
        const bool is_through = goes_through(bot, table, i);
        through += is_through;
        for (size_t band = 0; band < BANDS; band++)
            close_table(&bot->bands[band], is_through);
    }
    const double mean = through / count;
    return (Share){mean, sqrt(mean * (1 - mean) / count)};
}

static Share product(Share a, Share b)
{
    return (Share){a.mean * b.mean, hypot(a.mean * b.error, b.mean * a.error)};
}

static void print_shares(const char *name, const Share shares[BOT_KINDS])
{
    printf("%-20s", without_context(name));
    for (size_t i = 0; i < BOT_KINDS; i++)
        printf("  %5.1f%% ± %.1f", 100 * shares[i].mean, 100 * shares[i].error);
    printf("\n");
    fflush(stdout);
}

static bool print_calibration(const char *title, const Bot *bot)
{
    puts(title);
    bool is_close = true;
    for (const Band *band = bot->bands; band < bot->bands + BANDS; band++) {
        const double each = 100 / band->positions;
        printf("  %7.0f positions rated %4.1f%% went through %4.1f%% ± %.1f\n", band->positions,
               each * band->rated, each * (band->rated + band->surplus),
               each * sqrt(band->squares));
        is_close = is_close && fabs(each * band->surplus) <= 3;
    }
    return is_close;
}

/* A run's tables are independent, so the chance of a title is the product of theirs. The faster
 * bots play more tables. */
static bool measure_play(uint32_t count, uint32_t samples)
{
    static const uint32_t MULTIPLES[BOT_KINDS] = {10, 2, 1};
    Bot bots[BOT_KINDS];
    for (BotKind kind = 0; kind < BOT_KINDS; kind++)
        bots[kind] = (Bot){.kind = kind, .samples = samples, .threads = 1};
    Share shares[TABLE_COUNT][BOT_KINDS], titles[CIRCUIT_COUNT][BOT_KINDS];
    printf("%-20s  %12s  %12s  %12s\n", "", "chart", "assumed", "coached");
    for (unsigned table = 0; table < TABLE_COUNT; table++) {
        const uint8_t circuit = (uint8_t)(table / HEAT_COUNT);
        const Heat heat = table % HEAT_COUNT;
        for (BotKind kind = 0; kind < BOT_KINDS; kind++) {
            const Share share = share_through(&bots[kind], table, MULTIPLES[kind] * count);
            shares[table][kind] = share;
            titles[circuit][kind] = heat == 0 ? share : product(titles[circuit][kind], share);
        }
        print_shares(circuit_table(circuit, heat)->name, shares[table]);
        if (heat == HEAT_FINAL)
            print_shares("  the title", titles[circuit]);
    }
    const bool as_assumed = print_calibration("Playing as the coach assumes:", &bots[BOT_ASSUMED]);
    const bool as_coached = print_calibration("Following the coach:", &bots[BOT_COACHED]);
    const double hardest = titles[CIRCUIT_COUNT - 1][BOT_COACHED].mean;
    return as_assumed && as_coached && shares[0][BOT_COACHED].mean >= 0.5 &&
           titles[0][BOT_COACHED].mean >= 3 * titles[0][BOT_CHART].mean && hardest >= 0.04 &&
           hardest <= 0.12;
}

static bool measure_time(uint32_t count)
{
    static Times times;
    for (unsigned table = 0; table < TABLE_COUNT; table++)
        share_through(&(Bot){.kind = BOT_COACHED, .threads = 2, .times = &times}, table, count);
    printf("%zu answers on two threads, in ms by the clock (and of processor time)\n", times.count);
    static const double SHARES[] = {0.5, 0.95, 1};
    for (size_t i = 0; i < 3; i++) {
        const Time time = times_percentile(&times, SHARES[i]);
        printf("  %3.0f%% within %.0f (%.0f)\n", 100 * SHARES[i], time.clock, time.processor);
    }
    return times_percentile(&times, 1).clock < 500;
}

static uint32_t argument(int count, char **words, int index, uint32_t usual)
{
    uint64_t number = usual;
    BjMessage why;
    if (index < count && !bj_number_parse(words[index], 1, 1000000, &number, &why)) {
        fprintf(stderr, "%s\n", why.text);
        exit(2);
    }
    return (uint32_t)number;
}

int main(int count, char **words)
{
    const char *what = count > 1 ? words[1] : "";
    if (strcmp(what, "play") == 0)
        return !measure_play(argument(count, words, 2, 200), argument(count, words, 3, 200));
    if (strcmp(what, "time") == 0)
        return !measure_time(argument(count, words, 2, 1));
    fputs("Usage: bench-tournaments play|time [TABLES [SAMPLES]]\n", stderr);
    return 2;
}
