/* How long a career takes each kind of bot: bench-career [CAREERS]. It fails if the rooms are out
 * of tune. */
#include "bot.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    USUAL_CAREERS = 100,
    MOST_CAREERS = 10000,
    MOST_ROUNDS = 3000,
    LEAST_MEDIAN = 500,
    GREATEST_MEDIAN = 1000,
    GREATEST_95TH = 2500
};
static const double GREATEST_SHARE_OF_MIMICS = 0.05;

typedef struct {
    int64_t median, percentile_95;
    double past_third_room;
} Figures;

static int compare(const void *a, const void *b)
{
    const int64_t first = *(const int64_t *)a, second = *(const int64_t *)b;
    return (first > second) - (first < second);
}

static Figures measure(BotKind kind, const char *name, size_t careers)
{
    static int64_t rounds[MOST_CAREERS], rounds_in[ROOM_COUNT][MOST_CAREERS];
    double finished = 0, past_third_room = 0, broke = 0;
    for (size_t i = 0; i < careers; i++) {
        const BotCareer played = bot_play(kind, i, MOST_ROUNDS);
        rounds[i] = played.career.tally.rounds;
        finished += career_is_cleared(&played.career, bot_last_room(kind));
        past_third_room += career_is_cleared(&played.career, ROOM_NEON);
        broke += played.career.tally.stakes > 0;
        for (RoomId room = 0; room < ROOM_COUNT; room++)
            rounds_in[room][i] = played.rounds_in[room];
    }
    qsort(rounds, careers, sizeof *rounds, compare);
    const double count = (double)careers;
    const Figures figures = {rounds[careers / 2], rounds[careers * 95 / 100],
                             past_third_room / count};
    printf("%-9s %7" PRId64 " %7" PRId64 " %8.1f%% %8.1f%% %6.1f%%  ", name, figures.median,
           figures.percentile_95, 100 * finished / count, 100 * figures.past_third_room,
           100 * broke / count);
    for (RoomId room = 0; room < ROOM_COUNT; room++) {
        qsort(rounds_in[room], careers, sizeof *rounds, compare);
        printf(" %4" PRId64, rounds_in[room][careers / 2]);
    }
    putchar('\n');
    return figures;
}

int main(int argc, char **argv)
{
    uint64_t careers = USUAL_CAREERS;
    BjMessage why;
    if (argc > 1 && !bj_number_parse(argv[1], 1, MOST_CAREERS, &careers, &why)) {
        fprintf(stderr, "%s\n", why.text);
        return 2;
    }
    printf("%" PRIu64 " careers of each bot, given up after %d rounds\n", careers, MOST_ROUNDS);
    puts("bot        median    95th  finished  past 3rd   broke   median rounds in each room");
    const Figures chart = measure(BOT_CHART, "chart", careers);
    measure(BOT_COUNTER, "counter", careers);
    measure(BOT_CARELESS, "careless", careers);
    const Figures mimic = measure(BOT_DEALER, "dealer", careers);
    const bool is_in_tune = chart.median >= LEAST_MEDIAN && chart.median <= GREATEST_MEDIAN &&
                            chart.percentile_95 <= GREATEST_95TH &&
                            mimic.past_third_room < GREATEST_SHARE_OF_MIMICS;
    return is_in_tune ? EXIT_SUCCESS : EXIT_FAILURE;
}
