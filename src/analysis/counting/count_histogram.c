#include "analysis/counting/count_histogram.h"

#include <math.h>
#include <stdlib.h>

enum {
    DEPTHS = 48,     /* at which the shoe is looked at */
    LEAST_LEFT = 6,  /* with fewer cards, the discards are about to come back */
    MOST_POINTS = 64 /* of the running count, on each side of its mean */
};

static const double EDGE_PER_BET = 0.0015; /* the bet rises by one for this much advantage */
static const double CARDS_PER_HAND = 2.7;
static const double REACH = 4.5; /* deviations of the running count */
static const double FURTHEST_BEND = 1.5 * SAMPLE_TILT;

/* A full shoe's tags, in hundredths. */
typedef struct {
    int cards;
    int32_t sum, deck_sum;
    int32_t any_tag, step; /* any two tags differ by a multiple of the step */
    double deviation;
    bool balanced;
} Tags;

static int32_t common_divisor(int32_t a, int32_t b)
{
    return b == 0 ? a : common_divisor(b, a % b);
}

static Tags tags_in_shoe(const BjRules *rules, const BjCountSystem *system)
{
    const BjCardCounts full = bj_counts_full(rules->decks);
    const ByValue each = tags_of(system);
    Tags tags = {.cards = (int)bj_counts_size(&full),
                 .any_tag = system->tags[1],
                 .deviation = sqrt(covariance_over(&full, &each, &each)),
                 .balanced = bj_system_is_balanced(system)};
    for (int value = 1; value <= BJ_VALUES; value++) {
        tags.sum += full.of[value] * system->tags[value];
        tags.step = common_divisor(abs(system->tags[value] - tags.any_tag), tags.step);
    }
    tags.deck_sum = tags.sum / rules->decks;
    return tags;
}

Bins bins_for(const BjRules *rules, const BjCountSystem *system)
{
    const Tags tags = tags_in_shoe(rules, system);
    const double start = bj_system_start(system, rules->decks);
    const double reach = tags.deviation * (tags.balanced ? 2 * SAMPLE_TILT * BJ_DECK_SIZE
                                                         : REACH * sqrt(tags.cards) / 2);
    const int32_t first = (int32_t)floor((fmin(start, tags.deck_sum) - reach) / BJ_TAG_UNIT);
    const int32_t last = (int32_t)ceil((fmax(start, tags.deck_sum) + reach) / BJ_TAG_UNIT);
    const int32_t width = (last - first) / MOST_BINS + 1;
    return (Bins){first, width, (last - first) / width + 1};
}

typedef struct {
    Tags tags;
    Bins bins;
    InPlay in_play;
    Trend edge;
} Meeting;

static double bet_before(const Meeting *meeting, int left, int32_t tags_left)
{
    const double drift =
        (double)(tags_left + meeting->in_play.tags) / (left + meeting->in_play.cards) -
        (double)meeting->tags.sum / meeting->tags.cards;
    const double edge = meeting->edge.terms[0] + meeting->edge.terms[1] * drift;
    return fmin(fmax(edge / EDGE_PER_BET, 1), BJ_INDEX_SPREAD);
}

static int bin_at(const Meeting *meeting, int left, int32_t tags_left)
{
    const int32_t count =
        bj_count_of(meeting->tags.deck_sum - tags_left, left, meeting->tags.balanced);
    const int bin = (count - meeting->bins.first) / meeting->bins.width;
    return bin < 0 ? 0 : bin < meeting->bins.size ? bin : meeting->bins.size - 1;
}

/* The sum of the tags that are left is near enough normal, among the sums that it can be. */
static void add_depth(const Meeting *meeting, int left, CountHistogram *met)
{
    const Tags *tags = &meeting->tags;
    const int others = tags->cards - meeting->in_play.cards;
    const double mean = (double)left * (tags->sum - meeting->in_play.tags) / others;
    const double deviation = tags->deviation * sqrt(left * (others - left) / (others - 1.0));
    const int32_t step = tags->step * (int32_t)(REACH * deviation / tags->step / MOST_POINTS + 1);
    const int32_t points = (int32_t)(REACH * deviation / step);
    const int32_t middle =
        left * tags->any_tag + step * (int32_t)lround((mean - left * tags->any_tag) / step);

    double chances[2 * MOST_POINTS + 1];
    double total = 0;
    for (int32_t i = -points; i <= points; i++) {
        const double off = points > 0 ? (middle + i * step - mean) / deviation : 0;
        total += chances[points + i] = exp(-off * off / 2);
    }
    for (int32_t i = -points; i <= points; i++) {
        const int32_t tags_left = middle + i * step;
        const double weight =
            chances[points + i] / total / DEPTHS * bet_before(meeting, left, tags_left);
        const double drift = (tags_left - mean) / left;
        const double furthest = FURTHEST_BEND * tags->deviation;
        const double bent = fmin(fmax(drift, -furthest), furthest);
        double *terms = met->of[bin_at(meeting, left, tags_left)].terms;
        terms[0] += weight;
        terms[1] += weight * drift;
        /* Over all counts a move gains what it does off the top, so the bend must average 0. */
        terms[2] += weight * (bent * bent - fmin(pow(deviation / left, 2), furthest * furthest));
        terms[3] += weight * bent * bent * bent;
    }
}

void count_histogram(const Samples *samples, Bins bins, InPlay in_play, CountHistogram *met)
{
    const BjRules *rules = &samples->derivation->rules;
    const Meeting meeting = {tags_in_shoe(rules, &samples->derivation->system), bins, in_play,
                             trend_of_edge(samples)};
    const double half_round = CARDS_PER_HAND * (2 + rules->neighbours) / 2;
    const double cut = meeting.tags.cards * rules->penetration / 100.0;
    *met = (CountHistogram){0};
    /* Rounds begin evenly up to the cut card, but for the first, which always begins at the top. */
    for (int i = 0; i < DEPTHS; i++) {
        const double dealt = (cut + half_round) * (i + 0.5) / DEPTHS - half_round;
        const int left = meeting.tags.cards - in_play.cards - (dealt < half_round ? 0 : (int)dealt);
        add_depth(&meeting, left > LEAST_LEFT ? left : LEAST_LEFT, met);
    }
}
