/* Figures computed with Eric Farmer's blackjack analyser 7.6
 * (github.com/possibly-wrong/blackjack), which gives nine decimals. */
#include "analysis/ask.h"
#include "base/count_of.h"
#include "support/play.h"
#include "support/suite.h"

#include <math.h>

static const double TOLERANCE = 1e-9;

/* NAN for a move that is not allowed. */
static const struct {
    const char *rules, *seen, *hand;
    char up;
    double stand, hit, doubled, split;
} HANDS[] = {
    {"", "", "AA", 'A', -0.666585768, -0.021786676, -0.621280202, 0.122585186},
    {"", "", "AA", '6', -0.147711918, 0.187459430, 0.187953546, 0.678612332},
    {"", "", "A7", 'A', -0.100256383, -0.094736243, -0.362443057, NAN},
    {"", "", "A7", '6', 0.281247201, 0.191253171, 0.382506342, NAN},
    {"", "", "22", 'A', -0.666234452, -0.254031898, -1.332468903, -0.409309649},
    {"", "", "22", '6', -0.150164512, 0.013749688, -0.300329023, 0.204973525},
    {"", "", "2T", '6', -0.154441508, -0.169201623, -0.338403246, NAN},
    {"", "", "56", 'T', -0.541553608, 0.118797569, 0.178769058, NAN},
    {"", "", "6T", 'T', -0.540826736, -0.535974843, -1.071949686, NAN},
    {"", "", "88", 'T', -0.537751734, -0.536485015, -1.072970030, -0.484777892},
    {"", "", "99", 'A', -0.094866460, -0.626195825, -1.252391650, -0.124270761},
    {"", "", "TT", '6', 0.703107904, -0.852606554, -1.705213108, 0.568986574},
    {"decks=2 soft17=stand", "AA245666788999TTTT", "44", '9', -0.530922523, -0.205309842,
     -0.710036695, -0.492108936},
    {"decks=1 soft17=stand", "AA23378TTTT", "59", '3', -0.280143116, -0.332731383, -0.665462767,
     NAN},
    {"decks=1 soft17=stand", "2335667899TTTTTTT", "TT", '7', 0.741864621, -0.760679249,
     -1.521358498, 0.431042793},
    {"decks=8 soft17=hit", "AA23344669TTTTTTT", "77", '8', -0.509308677, -0.371115661, -0.764935772,
     -0.386820444},
    {"decks=2 soft17=hit", "2334677889999TTTTTTT", "8AT", '3', 0.389738551, -0.689869566, NAN, NAN},
    {"decks=8 soft17=hit", "AAAA22455666666TTTT", "55", 'A', -0.593555468, 0.031045214,
     -0.024501388, -0.675053041},
    {"decks=1 soft17=hit", "A223333568899TTT", "5A", '8', -0.473735407, -0.131377644, -0.364389606,
     NAN},
    {"decks=1 soft17=hit", "AA344789T", "AA", '9', -0.494813437, -0.055958921, -0.440885217,
     0.394485173},
};

static const struct {
    const char *rules;
    double value;
} EDGES[] = {
    {"", -0.004857804},
    {"soft17=hit", -0.006992780},
    {"double_after_split=no", -0.006072016},
    {"surrender=yes", -0.004099626},
    {"blackjack_pays=6:5", -0.018437643},
    {"decks=1", 0.001540634},
    {"decks=2 soft17=hit max_hands=4", -0.003802430},
    {"decks=6 soft17=hit surrender=yes max_hands=4 resplit_aces=yes", -0.004590014},
    {"max_hands=4 resplit_aces=yes", -0.003596862},
    /* The rest are from a separately written recursion. */
    {"decks=6 double=9-11 dealer_blackjack=no_hole", -0.006611898},
    {"dealer_blackjack=no_hole", -0.005955541},
    {"dealer_blackjack=obo", -0.004857804},
    {"dealer_blackjack=obo surrender=yes", 0.001449066},
    {"decks=6 dealer_blackjack=no_hole surrender=not_ace", -0.003154595},
    {"surrender=not_ace", -0.004149805},
    {"hit_split_aces=yes", -0.003026742},
    {"charlie=5", 0.010390895},
    {"charlie=6", -0.003365662},
    {"charlie=7", -0.004754133},
};

static void assert_value(const BjOdds *odds, BjCommandKind move, double expected)
{
    ck_assert(bj_moves_have(odds->moves, move) == !isnan(expected));
    if (isnan(expected))
        return;
    ck_assert_double_eq_tol(odds->value[move], expected, TOLERANCE);
    ck_assert_double_ge(odds->value[odds->best], odds->value[move]);
}

START_TEST(each_move_has_its_published_value)
{
    const BjRules rules = rules_with(HANDS[_i].rules);
    const Cards hand = cards_of(HANDS[_i].hand);
    const BjPosition position = position_after(&rules, &hand, HANDS[_i].up, HANDS[_i].seen);
    const BjOdds odds = odds_of(&rules, &position);
    assert_value(&odds, BJ_STAND, HANDS[_i].stand);
    assert_value(&odds, BJ_HIT, HANDS[_i].hit);
    assert_value(&odds, BJ_DOUBLE, HANDS[_i].doubled);
    assert_value(&odds, BJ_SPLIT, HANDS[_i].split);
}
END_TEST

START_TEST(each_table_has_its_published_edge)
{
    const BjRules rules = rules_with(EDGES[_i].rules);
    const BjCardCounts shoe = bj_counts_full(rules.decks);
    double value = 0;
    ck_assert(bj_edge(&rules, &shoe, &value, NULL));
    ck_assert_double_eq_tol(value, EDGES[_i].value, TOLERANCE);
}
END_TEST

static BjSideBetOdds side_bet(BjSideBet bet, uint8_t decks)
{
    BjSideBetOdds odds;
    ck_assert(bj_side_bet_odds(bet, decks, &odds));
    return odds;
}

START_TEST(each_side_bet_has_its_known_edge)
{
    ck_assert_double_eq_tol(side_bet(BJ_SIDE_PAIRS, 6).value, -0.061093, 1e-6);
    ck_assert_double_eq_tol(side_bet(BJ_SIDE_PAIRS, 8).value, -0.040964, 1e-6);
    ck_assert_double_eq_tol(side_bet(BJ_SIDE_21_PLUS_3, 6).value, -0.046210, 1e-6);
    ck_assert_double_eq_tol(side_bet(BJ_SIDE_21_PLUS_3, 8).value, -0.037039, 1e-6);

    /* Of the 51 cards that can follow the first, one is its colour's pair and two are mixed. */
    const BjSideBetOdds one_deck = side_bet(BJ_SIDE_PAIRS, 1);
    ck_assert_double_eq(one_deck.chance[BJ_LINE_PERFECT_PAIR], 0);
    ck_assert_double_eq_tol(one_deck.value, (12 + 2 * 6 - 48) / 51.0, 1e-12);
    ck_assert_double_eq_tol(pow(one_deck.stddev, 2) + pow(one_deck.value, 2),
                            (144 + 2 * 36 + 48) / 51.0, 1e-12);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, each_side_bet_has_its_known_edge);
    tcase_add_loop_test(tests, each_move_has_its_published_value, 0, COUNT_OF(HANDS));
    tcase_add_loop_test(tests, each_table_has_its_published_edge, 0, COUNT_OF(EDGES));
}
