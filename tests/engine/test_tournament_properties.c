/* What holds for every tournament, over seeded random rules, settings and play. */
#include "base/text.h"
#include "engine/contest.h"
#include "engine/describe.h"
#include "engine/random_play.h"
#include "support/play.h"
#include "support/suite.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    BjRules rules;
    BjTournamentSettings settings;
    BjSeed seed;
} Terms;

/* Stacks are small, so that players often run out and cannot cover a move. */
static Terms random_terms(Random *random)
{
    Terms terms = {random_rules(random), bj_tournament_defaults(), bj_seed(random_next(random))};
    BjTournamentSettings *settings = &terms.settings;
    settings->players = (uint8_t)(BJ_MIN_PLAYERS + random_below(random, BJ_MAX_PLAYERS - 1));
    settings->people = (uint8_t)random_below(random, settings->players + 1U);
    settings->rounds = (uint8_t)(1 + random_below(random, 12));
    settings->button = (uint8_t)random_below(random, settings->players);
    settings->advance = (uint8_t)(1 + random_below(random, settings->players / 2));
    for (uint8_t round = 1; round <= settings->rounds; round++)
        settings->cuts[round] = random_below(random, 5) == 0;
    for (uint8_t player = 0; player < settings->players; player++)
        settings->chips[player] = terms.rules.min_bet + 20 * (int32_t)random_below(random, 8);
    if (random_below(random, 4) == 0) {
        terms.rules.decks = 1;
        terms.rules.penetration = BJ_MAX_PENETRATION;
    }
    terms.rules.max_hands = bj_tournament_max_hands(&terms.rules, settings->players);
    return terms;
}

/* A run of aces and twos makes for the splits that chance seldom deals. */
static BjTournament *random_tournament(Random *random)
{
    const Terms terms = random_terms(random);
    BjTournament *tournament = bj_tournament_new(&terms.rules, &terms.settings, terms.seed);
    BjCardPattern stack[30];
    const size_t count = random_below(random, 2) * random_below(random, 30);
    for (size_t i = 0; i < count; i++)
        stack[i] = (BjCardPattern){random_below(random, 3) ? BJ_ACE : BJ_TWO, BJ_ANY_SUIT};
    ENSURE(bj_tournament_stack(tournament, stack, count));
    return tournament;
}

/* Any legal action, with a liking for splits. */
static BjAction random_action(void *random, const BjTournamentView *view)
{
    const BjStandings *standings = &view->standings;
    const BjMoves legal = view->table.legal;
    ENSURE(legal != 0 && legal != bj_move_bit(BJ_STAND) && legal != bj_move_bit(BJ_DECLINE));
    if (bj_moves_have(legal, BJ_BET)) {
        const uint32_t range = (uint32_t)(standings->most_bet - standings->least_bet);
        return (BjAction){BJ_BET, standings->least_bet + (int32_t)random_below(random, range + 1)};
    }
    BjCommandKind move = random_below(random, 2) ? BJ_SPLIT : BJ_BET;
    while (!bj_moves_have(legal, move))
        move = (BjCommandKind)random_below(random, BJ_MOVE_KINDS);
    return (BjAction){move, 0};
}

static bool step(BjTournament *tournament, Random *random, BjResponse *response)
{
    return bj_tournament_step(tournament, (BjDecider){random_action, random}, 0, response);
}

static Description describe_all(const BjTournamentView *view)
{
    Description all = describe_view(&view->table);
    text_append(all.text, sizeof all.text, " %s %d %d", describe_standings(&view->standings).text,
                view->standings.active, view->must_shuffle);
    for (uint8_t i = 0; i < view->standings.settings.players; i++) {
        const BjStanding *player = &view->standings.players[i];
        text_append(all.text, sizeof all.text, " %d %d %d %d", player->rank, (int)player->net,
                    (int)player->insurance, (int)player->insurance_net);
    }
    char unseen[BJ_DECK_SIZE + 1] = {0};
    for (size_t card = 0; card < BJ_DECK_SIZE; card++)
        unseen[card] = (char)('0' + view->unseen[card]);
    text_append(all.text, sizeof all.text, " %s", unseen);
    return all;
}

static void ensure_same_views(const BjTournamentView *a, const BjTournamentView *b)
{
    const Description first = describe_all(a), second = describe_all(b);
    if (strcmp(first.text, second.text) != 0)
        ck_abort_msg("%s\n%s", first.text, second.text);
}

static void ensure_same_tournaments(const BjTournament *a, const BjTournament *b)
{
    ENSURE(a && b);
    const BjTournamentView first = bj_tournament_view(a, 1), second = bj_tournament_view(b, 1);
    ensure_same_views(&first, &second);
}

/* What a player has won from the house, and what is at stake, by the events alone. */
typedef struct {
    BjTenths won, staked;
} Account;

static void enter(Account *accounts, const BjResponse *response)
{
    const BjEvent *const end = response->events + response->event_count;
    for (const BjEvent *event = response->events; event < end; event++) {
        Account *account = &accounts[event->player];
        if (event->kind == BJ_EVENT_STAKE)
            account->staked += event->amount;
        if (event->kind == BJ_EVENT_SETTLE || event->kind == BJ_EVENT_INSURANCE)
            account->won += event->amount;
        if (event->kind == BJ_EVENT_INSURANCE)
            account->staked -= event->amount > 0 ? event->amount / INSURANCE_PAYS : -event->amount;
        if (event->kind == BJ_EVENT_SETTLE)
            account->staked = 0;
    }
}

START_TEST(chips_only_pass_between_a_player_and_the_house)
{
    Random random = bj_seed(1);
    for (int trial = 0; trial < 1000; trial++) {
        BjTournament *tournament = random_tournament(&random);
        Account accounts[BJ_MAX_PLAYERS] = {0};
        BjResponse response;
        while (step(tournament, &random, &response)) {
            enter(accounts, &response);
            const BjStandings standings = bj_tournament_standings(tournament);
            for (uint8_t i = 0; i < standings.settings.players; i++) {
                const BjTenths start = (BjTenths)standings.settings.chips[i] * BJ_TENTHS_PER_CHIP;
                ENSURE(standings.players[i].chips == start + accounts[i].won - accounts[i].staked);
                ENSURE(standings.players[i].chips >= 0);
            }
        }
        bj_tournament_free(tournament);
    }
}
END_TEST

/* A place that is fixed never changes, and those who are in have the better ranks. */
static void ensure_ranked(const BjStandings *before, const BjStandings *now)
{
    unsigned ranks = 0;
    for (uint8_t i = 0; i < now->settings.players; i++) {
        const BjStanding *player = &now->players[i];
        ranks |= 1U << (player->rank - 1);
        ENSURE(player->place == (player->out_round || now->turn == BJ_NOBODY ? player->rank : 0));
        ENSURE(before->players[i].place == 0 || before->players[i].place == player->place);
        for (const BjStanding *other = now->players; other < player; other++) {
            const BjStanding *high = other->rank < player->rank ? other : player;
            const BjStanding *low = high == player ? other : player;
            ENSURE(high->out_round == low->out_round
                       ? high->opening_chips >= low->opening_chips
                       : (uint8_t)(high->out_round - 1) > (uint8_t)(low->out_round - 1));
        }
    }
    ENSURE(ranks == (1U << now->settings.players) - 1);
}

START_TEST(every_tournament_ends_and_its_places_are_a_permutation)
{
    Random random = bj_seed(2);
    for (int trial = 0; trial < 2000; trial++) {
        BjTournament *tournament = random_tournament(&random);
        BjStandings now = bj_tournament_standings(tournament);
        for (int steps = 0; step(tournament, &random, NULL); steps++) {
            const BjStandings before = now;
            now = bj_tournament_standings(tournament);
            ensure_ranked(&before, &now);
            ENSURE(now.round <= now.settings.rounds && steps < now.round * BJ_MAX_ROUND_MOVES);
        }
        int left = 0;
        for (uint8_t i = 0; i < now.settings.players; i++)
            left += now.players[i].out_round == 0;
        ENSURE(now.turn == BJ_NOBODY);
        ENSURE(now.round == now.settings.rounds || left <= now.settings.advance);
        bj_tournament_free(tournament);
    }
}
END_TEST

static BjTournamentView view_of(const Contest *contest, uint8_t player)
{
    BjTournamentView view;
    contest_view(contest, player, &view);
    return view;
}

static BjAction any_action(const Contest *contest, Random *random)
{
    const BjTournamentView view = view_of(contest, (uint8_t)contest->turn);
    return random_action(random, &view);
}

/* A decider gets a view and nothing else, so its decision cannot depend on what a view does not. */
START_TEST(no_view_depends_on_the_hole_card_or_the_cards_to_come)
{
    Random random = bj_seed(3);
    int holes_changed = 0;
    for (int trial = 0; trial < 100; trial++) {
        const Terms terms = random_terms(&random);
        Contest contest;
        contest_start(&contest, &terms.rules, &terms.settings, terms.seed);
        while (!contest_is_over(&contest)) {
            Contest other = contest;
            contest_reseed(&other, bj_seed(random_next(&random)));
            holes_changed += other.round.dealer.pips != contest.round.dealer.pips;
            const uint8_t player = (uint8_t)random_below(&random, terms.settings.players);
            const BjTournamentView real = view_of(&contest, player), twin = view_of(&other, player);
            ensure_same_views(&real, &twin);
            ENSURE(other.round.phase != BJ_PHASE_PLAYING || !other.round.dealer.is_blackjack);
            contest_play(&contest, any_action(&contest, &random), NULL);
        }
    }
    ck_assert_int_gt(holes_changed, 500);
}
END_TEST

static void ensure_same_cards(const Shoe *a, const Shoe *b)
{
    int surplus[BJ_DECK_SIZE] = {0};
    ENSURE(a->size == b->size && a->must_shuffle == b->must_shuffle);
    for (uint16_t i = 0; i < a->size; i++) {
        surplus[a->cards[i]] += i < a->discards_from ? 1 : 100;
        surplus[b->cards[i]] -= i < b->discards_from ? 1 : 100;
    }
    ENSURE(memcmp(surplus, (int[BJ_DECK_SIZE]){0}, sizeof surplus) == 0);
}

START_TEST(a_contest_made_from_a_view_plays_on_as_the_real_one_does)
{
    Random random = bj_seed(4);
    for (int trial = 0; trial < 150; trial++) {
        const Terms terms = random_terms(&random);
        Contest contest, twin;
        contest_start(&contest, &terms.rules, &terms.settings, terms.seed);
        while (!contest_is_over(&contest)) {
            const uint8_t player = (uint8_t)random_below(&random, terms.settings.players);
            const BjTournamentView view = view_of(&contest, player);
            contest_from_view(&twin, &view);
            if (view.table.phase != BJ_PHASE_BETTING)
                ensure_same_cards(&contest.shoe, &twin.shoe);
            twin.shoe = contest.shoe;
            twin.round.dealer = contest.round.dealer;
            const BjAction action = any_action(&contest, &random);
            contest_play(&contest, action, NULL);
            contest_play(&twin, action, NULL);
            ENSURE(twin.turn == contest.turn);
            const BjTournamentView real = view_of(&contest, player), made = view_of(&twin, player);
            if (twin.round.seat_count > 0)
                ensure_same_views(&real, &made);
        }
    }
}
END_TEST

static BjTournament *reloaded(const BjTournament *tournament)
{
    size_t size = 0;
    uint8_t *bytes = bj_tournament_save(tournament, &size);
    BjTournament *restored = bj_tournament_restore(bytes, size);
    free(bytes);
    return restored;
}

START_TEST(saving_and_restoring_at_every_step_changes_nothing)
{
    Random random = bj_seed(5);
    for (int trial = 0; trial < 60; trial++) {
        BjTournament *tournament = random_tournament(&random);
        BjTournament *twin = bj_tournament_copy(tournament);
        for (Random same = random; step(tournament, &random, NULL);) {
            BjTournament *restored = reloaded(twin);
            bj_tournament_free(twin);
            twin = restored;
            ENSURE(step(twin, &same, NULL));
            ensure_same_tournaments(tournament, twin);
        }
        bj_tournament_free(twin);
        bj_tournament_free(tournament);
    }
}
END_TEST

START_TEST(a_tournament_rewinds_to_any_decision)
{
    Random random = bj_seed(6);
    for (int trial = 0; trial < 30; trial++) {
        BjTournament *whole = random_tournament(&random);
        BjTournament *again = bj_tournament_copy(whole);
        while (step(whole, &random, NULL))
            continue;
        size_t count = 0;
        const BjPastAction *history = bj_tournament_history(whole, &count);
        ENSURE(count > 0 && !bj_tournament_rewind(whole, count + 1));
        for (size_t i = 0; i < count; i++) {
            BjTournament *past = bj_tournament_rewind(whole, i);
            ensure_same_tournaments(past, again);
            const BjStandings standings = bj_tournament_standings(past);
            ENSURE(history[i].player == (uint8_t)standings.turn &&
                   history[i].round == standings.round);
            ENSURE(bj_tournament_choose(again, history[i].action, 0, NULL));
            bj_tournament_free(past);
        }
        ensure_same_tournaments(whole, again);
        bj_tournament_free(again);
        bj_tournament_free(whole);
    }
}
END_TEST

static void mend_checksum(uint8_t *bytes, size_t size)
{
    uint32_t sum = 2166136261U;
    for (size_t i = 0; i < size - 4; i++)
        sum = (sum ^ bytes[i]) * 16777619U;
    for (size_t i = 0; i < 4; i++)
        bytes[size - 4 + i] = (uint8_t)(sum >> 8 * i);
}

START_TEST(a_damaged_snapshot_is_refused_and_an_edited_one_is_still_a_tournament)
{
    Random random = bj_seed(7);
    int edits_taken = 0;
    for (int trial = 0; trial < 10; trial++) {
        BjTournament *tournament = random_tournament(&random);
        for (int i = 0; i < 20; i++)
            step(tournament, &random, NULL);
        size_t size = 0;
        uint8_t *bytes = bj_tournament_save(tournament, &size);
        ENSURE(!bj_table_restore(bytes, size));
        for (size_t place = 0; place < size; place++) {
            const uint8_t was = bytes[place];
            ENSURE(!bj_tournament_restore(bytes, place));
            bytes[place] ^= (uint8_t)(1 + random_below(&random, 255));
            ENSURE(!bj_tournament_restore(bytes, size));
            mend_checksum(bytes, size);
            BjTournament *edited = bj_tournament_restore(bytes, size);
            edits_taken += edited != NULL;
            while (step(edited, &random, NULL))
                continue;
            bj_tournament_free(edited);
            bytes[place] = was;
            mend_checksum(bytes, size);
        }
        free(bytes);
        bj_tournament_free(tournament);
    }
    ck_assert_int_gt(edits_taken, 0);
}
END_TEST

/* Stanford Wong's figures are for basic strategy with no doubles or splits. */
START_TEST(two_players_win_and_lose_together_as_often_as_wong_says)
{
    enum { TRIALS = 200000, LOSE = 0, PUSH = 1, WIN = 2 };
    const BjRules rules = rules_with("double=none max_hands=1 insurance=no");
    BjTournamentSettings settings = bj_tournament_defaults();
    ck_assert(bj_tournament_assign(&settings, "players=2 rounds=1", NULL));
    BjStrategy chart;
    ck_assert(bj_strategy(&rules, &chart, NULL));
    Contest start;
    contest_start(&start, &rules, &settings, bj_seed(0));
    double share[3][3] = {0};
    for (uint64_t trial = 0; trial < TRIALS; trial++) {
        Contest contest = start;
        contest_reseed(&contest, bj_seed(trial));
        for (int player = 0; player < 2; player++)
            contest_play(&contest, (BjAction){BJ_BET, rules.min_bet}, NULL);
        while (!contest_is_over(&contest)) {
            const Hand *hand = contest_seat(&contest, (uint8_t)contest.turn)->hands;
            const BjCommandKind move =
                bj_strategy_move(&chart, hand->cards, hand->count, contest.round.dealer.cards[0],
                                 contest_legal(&contest));
            contest_play(&contest, (BjAction){move, 0}, NULL);
        }
        const BjTenths first = contest.round.seats[0].balance;
        const BjTenths second = contest.round.seats[1].balance;
        share[PUSH + (first > 0) - (first < 0)][PUSH + (second > 0) - (second < 0)] += 1.0 / TRIALS;
    }
    const double alone[] = {[LOSE] = 0.48, [PUSH] = 0.08, [WIN] = 0.44};
    for (int result = LOSE; result <= WIN; result++)
        ck_assert_double_eq_tol(share[result][LOSE] + share[result][PUSH] + share[result][WIN],
                                alone[result], 0.01);
    ck_assert_double_eq_tol(share[WIN][WIN], 0.30, 0.015);
    ck_assert_double_eq_tol(share[LOSE][LOSE], 0.31, 0.015);
    ck_assert_double_eq_tol(share[WIN][LOSE], 0.12, 0.015);
    ck_assert_double_eq_tol(share[LOSE][WIN], 0.12, 0.015);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, chips_only_pass_between_a_player_and_the_house);
    tcase_add_test(tests, every_tournament_ends_and_its_places_are_a_permutation);
    tcase_add_test(tests, no_view_depends_on_the_hole_card_or_the_cards_to_come);
    tcase_add_test(tests, a_contest_made_from_a_view_plays_on_as_the_real_one_does);
    tcase_add_test(tests, saving_and_restoring_at_every_step_changes_nothing);
    tcase_add_test(tests, a_tournament_rewinds_to_any_decision);
    tcase_add_test(tests, a_damaged_snapshot_is_refused_and_an_edited_one_is_still_a_tournament);
    tcase_add_test(tests, two_players_win_and_lose_together_as_often_as_wong_says);
}
