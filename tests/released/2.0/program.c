/* A program written against 2.0. It names every public type, field, constant and function that
 * that release added. program.out is what it printed then. */
#include <blackjack/blackjack.h>

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SHOW(...) show(#__VA_ARGS__, (const int64_t[]){__VA_ARGS__, INT64_MIN})
#define SHOW_REAL(number) printf("%s = %.6f\n", #number, number)
#define SHOW_TEXT(text) printf("%s = %s\n", #text, text)
#define ABSORB(...) absorb((const int64_t[]){__VA_ARGS__, INT64_MIN})

static uint64_t digest;

static void show(const char *names, const int64_t *numbers)
{
    printf("%s =", names);
    while (*numbers != INT64_MIN)
        printf(" %" PRId64, *numbers++);
    putchar('\n');
}

static void absorb(const int64_t *numbers)
{
    while (*numbers != INT64_MIN)
        digest = (digest ^ (uint64_t)*numbers++) * UINT64_C(0x100000001B3);
}

static const BjRules OWN = {3,
                            70,
                            4,
                            5,
                            500,
                            BJ_PAYS_3_TO_2,
                            BJ_DOUBLE_ANY,
                            true,
                            BJ_DEALER_OBO,
                            true,
                            true,
                            BJ_SURRENDER_NOT_ACE,
                            true,
                            true,
                            6,
                            2,
                            3,
                            true};

static void constants(void)
{
    SHOW(BJ_MAX_SPOTS, BJ_MAX_NEIGHBOURS, BJ_MAX_SEATS, BJ_MAX_PLAYER_HANDS, BJ_MIN_CHARLIE,
         BJ_MAX_CHARLIE, BJ_ERROR_NO_MEMORY);
    SHOW(BJ_RULE_RESPLIT_ACES, BJ_RULE_HIT_SPLIT_ACES, BJ_RULE_CHARLIE, BJ_RULE_SPOTS,
         BJ_RULE_NEIGHBOURS, BJ_RULE_SIDE_BETS, BJ_EVENT_SIDE_STAKE, BJ_EVENT_SIDE_SETTLE);
    SHOW(BJ_SIDE_PAIRS, BJ_SIDE_21_PLUS_3, BJ_LINE_NONE, BJ_LINE_PERFECT_PAIR,
         BJ_LINE_COLOURED_PAIR, BJ_LINE_MIXED_PAIR, BJ_LINE_SUITED_TRIPS, BJ_LINE_STRAIGHT_FLUSH,
         BJ_LINE_THREE_OF_A_KIND, BJ_LINE_STRAIGHT, BJ_LINE_FLUSH);
    SHOW(BJ_TAG_UNIT, BJ_MAX_TAG, BJ_MAX_COUNT, BJ_TOP_INDICES, BJ_INDEX_FROM, BJ_INDEX_BELOW,
         BJ_INDEX_SPREAD, BJ_BY_EXACT_CARDS, BJ_BY_BASIC_STRATEGY, BJ_BY_THE_COUNT);
    SHOW((BjPayout)OWN.blackjack_pays, (BjDoubleRule)OWN.doubling, (BjMoves)UINT32_MAX,
         bj_card((BjRank)BJ_KING, (BjSuit)BJ_SPADES));

    /* Counts and capacities may grow. */
    SHOW(BJ_RULE_KINDS >= 18, BJ_STANDARD_TABLES >= 7, BJ_SIDE_BETS >= 2, BJ_SIDE_LINES >= 9,
         BJ_MAX_RAMP_STEPS >= 64, BJ_MAX_INDICES >= 512, BJ_MAX_CELL_INDICES >= 4,
         BJ_PLAN_STEPS >= 8, BJ_MAX_SPREAD >= 1000, BJ_FURTHEST_COUNT >= 511,
         BJ_COUNT_ROWS >= 1023);
}

static void words(void)
{
    for (size_t i = 0; i < 7; i++)
        printf("%s: %s\n", bj_standard_table(i)->name,
               bj_rules_text(&bj_standard_table(i)->rules).text);
    SHOW_TEXT(bj_rules_text(&OWN).text);
    SHOW(OWN.resplit_aces, OWN.hit_split_aces, OWN.charlie, OWN.extra_spots, OWN.neighbours,
         OWN.side_bets, bj_rules_spots(&OWN), bj_rules_neighbours_before(&OWN),
         bj_rule_info(BJ_RULE_DECKS)->notes[0] == NULL);
    uint64_t chips = 0;
    uint64_t rounds = 0;
    SHOW(bj_chips_parse("$1,000", 1, 1000, &chips, NULL),
         bj_rounds_parse("10M", 1, BJ_MAX_ROUNDS, &rounds, NULL));
    SHOW((int64_t)chips, (int64_t)rounds);

    BjBets bets;
    SHOW(bj_bets_parse("10 pairs=5 21+3=2 / - / 25", &bets, NULL));
    const BjSpotBet first = bets.spots[0];
    const BjBetsText text = bj_bets_text(&bets);
    SHOW(first.bet, first.side[BJ_SIDE_21_PLUS_3], bj_bets_total(&bets));
    SHOW_TEXT(text.text);
    for (BjSideLine line = BJ_LINE_PERFECT_PAIR; line <= BJ_LINE_FLUSH; line++) {
        const BjSideLineInfo *info = bj_side_line_info(line);
        printf("%s: %s pays %d\n", bj_side_bet_name(info->bet), info->name, info->pays);
    }
    SHOW(bj_side_bet_line(BJ_SIDE_21_PLUS_3, 0, 4, 9));
}

static void absorb_response(const BjResponse *reply)
{
    const BjView *view = &reply->view;
    ABSORB(reply->error, view->legal, view->funds, view->net, view->active, view->shoe,
           bj_view_bets(view).spots[2].bet);
    for (size_t i = 0; i < view->hand_count; i++)
        ABSORB(view->hands[i].spot, view->hands[i].is_charlie, view->hands[i].net);
    for (size_t i = 0; i < 3; i++) {
        const BjSpotView *spot = &view->spots[i];
        const BjSideBetView *side = &spot->side_bets[i % 2];
        ABSORB(spot->bet, spot->insurance, spot->insurance_net, spot->first_hand, spot->hand_count,
               side->stake, side->line, side->net);
    }
    for (size_t i = 0; i < view->rules.neighbours; i++) {
        const BjNeighbourView *neighbour = &view->neighbours[i];
        ABSORB(neighbour->hand_count, neighbour->hands[0].count, neighbour->hands[0].outcome);
    }
    for (size_t i = 0; i < reply->event_count; i++) {
        const BjEvent *event = &reply->events[i];
        const BjSeat seat = event->seat;
        ABSORB(event->kind, event->hand, event->card, event->amount, seat.is_neighbour, seat.number,
               event->seat_hand, event->side_bet, event->line);
    }
}

/* Hundreds of rounds of any moves at all, legal or not. */
static void play(const BjRules *rules, const char *bets)
{
    static BjNeighbours neighbours;
    static BjResponse reply;
    BjTable *table = bj_table_new(rules, bj_seed(rules->decks));
    digest = bj_neighbours_prepare(&neighbours, rules);
    bj_table_apply(table, (BjCommand){BJ_BUYIN, "1,000,000"}, &reply);
    for (int i = 0; i < 10000; i++) {
        const BjCommandKind kind = (BjCommandKind)((digest >> 40) % BJ_MOVE_KINDS);
        const BjCommand command = {kind, kind == BJ_BET ? bets : NULL};
        ABSORB(i, bj_neighbours_apply(&neighbours, table, command, &reply));
        absorb_response(&reply);
    }
    printf("%s chips, %016" PRIx64 "\n", bj_table_view(table).chips, digest);
    bj_table_free(table);
}

static BjCommandKind hit_once(void *context, const BjTurn *turn)
{
    SHOW(++*(int *)context, turn->seat.number, turn->cards[0], turn->up, turn->legal);
    return turn->card_count == 2 ? BJ_HIT : BJ_STAND;
}

static void replay(const BjRecord *record)
{
    static BjResponse reply;
    BjReplay *again = bj_replay_new(&OWN, record);
    while (!bj_replay_is_over(again) && bj_replay_step(again, &reply))
        SHOW((int64_t)bj_replay_moves_played(again), bj_replay_view(again).active);
    bj_replay_free(again);
    BjView view;
    SHOW(bj_record_view(&OWN, record, &view) && view.net == reply.view.net);

    BjRecord copy = *record;
    SHOW(copy.bets.spots[1].bet, copy.neighbour_move_count, copy.neighbour_moves[0]);
}

static void judged_round(const BjJudge *judge, BjBaseline *baseline)
{
    static BjResponse reply;
    BjTable *table = bj_table_new(&OWN, bj_seed(2));
    int turns = 0;
    const BjDriver driver = {.decide = hit_once, .context = &turns};
    BjCoach coach = {0};
    bj_table_apply(table, (BjCommand){BJ_BUYIN, "1000"}, &reply);
    bj_table_drive(table, (BjCommand){BJ_BET, "10 pairs=5 / 20"}, driver, &reply);
    bj_coach_observe(&coach, &reply);
    BjAdvice advice;
    while (bj_judge_advise(judge, &coach, &reply.view, &baseline->strategy, &advice)) {
        SHOW(advice.by_rote, bj_advice_move(&advice), advice.bet);
        const bool asks = reply.view.phase == BJ_PHASE_INSURANCE;
        bj_table_drive(table, (BjCommand){asks ? BJ_DECLINE : BJ_STAND, NULL}, driver, &reply);
        bj_coach_observe(&coach, &reply);
    }

    BjRecord record;
    static BjReview review;
    const BjCoach before = bj_coach_before_round(&coach);
    SHOW(bj_table_record(table, &record) &&
         bj_judge_review(judge, &OWN, &before, &record, baseline, &review));
    const BjReviewTotals *totals = &review.totals;
    const BjVerdict verdict = bj_verdict(totals);
    SHOW(totals->extra_spots, totals->side_stakes, totals->side_net, totals->graded_bets,
         totals->off_ramp_bets, review.decisions[0].is_near_charlie, verdict.side_bets);
    SHOW_REAL(totals->side_edge + verdict.bet_accuracy);
    BjBetGrade grade = {0};
    SHOW(bj_judge_bets(judge, &OWN, &before, &record.bets, &grade));
    SHOW(grade.count, grade.bet, grade.is_met);
    replay(&record);
    bj_table_free(table);
}

static void odds(const BjStrategy *strategy)
{
    const BjChartPlace place = {BJ_CHART_HARD, 13, 2};
    SHOW(bj_chart_has(place), bj_strategy_hits_from(strategy, place), strategy->charlie,
         strategy->hits_from[BJ_CHART_HARD][13][2]);
    SHOW_TEXT(bj_strategy_letters(strategy, place).text);

    const BjCard hand[] = {bj_card(BJ_EIGHT, BJ_CLUBS), bj_card(BJ_THREE, BJ_CLUBS)};
    const BjPosition position = {.unseen = bj_counts_full(OWN.decks),
                                 .cards = hand,
                                 .card_count = 2,
                                 .up = bj_card(BJ_TEN, BJ_CLUBS),
                                 .hand_count = 2,
                                 .spare_bets = 1,
                                 .legal = bj_move_bit(BJ_DOUBLE),
                                 .hand_index = 1};
    BjOdds values;
    BjDealerOdds dealer;
    BjSideBetOdds side;
    SHOW(bj_odds(&OWN, &position, &values, NULL),
         bj_dealer_odds(&OWN, &position.unseen, position.up, &dealer, NULL),
         bj_side_bet_odds((BjSideBet)BJ_SIDE_PAIRS, 8, &side));
    SHOW_REAL(values.value[BJ_DOUBLE]);
    SHOW_REAL(dealer.blackjack);
    printf("%.6f %.6f %.6f\n", side.value, side.stddev, side.chance[BJ_LINE_MIXED_PAIR]);
}

static void systems(BjCountSystem *system)
{
    for (size_t i = 0; i < 7; i++) {
        const BjNamedSystem *named = bj_builtin_system(i);
        const BjSystemText tags = bj_system_tags_text(&named->system);
        printf("%s, %s: %s\n", named->name, named->title, tags.text);
        SHOW(bj_system_is_balanced(&named->system), bj_system_start(&named->system, 6));
    }
    SHOW(bj_system_parse("-1 1 1 1 1 1 0 0 0 -1", system, NULL) && bj_system_check(system, NULL));
    SHOW(system->tags[1], bj_system_named(system) == bj_builtin_system(0),
         bj_count_of(-50, 52, true));
    SHOW_TEXT(bj_system_text(system).text);
    BjCardCounts unseen = bj_counts_full(2);
    unseen.of[5] = 0;
    const BjShoeCount count = bj_shoe_count(system, 2, &unseen);
    printf("%.6f %.6f %.6f %d\n", count.running, count.decks_left, count.true_count, count.count);
}

static void indices(const BjStrategy *strategy, BjIndices *read)
{
    static const char SHEET[] = "hand,up,when,count,move\ninsurance,A,from,3,insure\n"
                                "hard 12,4,below,0,hit\n";
    SHOW(bj_indices_parse(SHEET, strlen(SHEET), read, NULL) && bj_indices_check(read, NULL));
    const BjIndex *index = &read->all[read->count - 1];
    const BjIndexWhen when = index->when;
    const BjIndexText text = bj_index_text(index);
    SHOW(index->section, index->row, index->up, when, index->count, index->move, index->gain == 0,
         bj_index_applies(index, -1));
    printf("%s, %s, %s: %s\n", bj_index_hand(index).text, bj_index_up(index).text,
           bj_index_when(index), text.text);
    char *csv = bj_indices_csv(read);
    SHOW_TEXT(csv);
    free(csv);

    const BjCard cards[] = {bj_card(BJ_TEN, BJ_CLUBS), bj_card(BJ_TWO, BJ_CLUBS)};
    const BjChoice choice = {cards, 2, bj_card(BJ_FOUR, BJ_CLUBS),
                             bj_move_bit(BJ_HIT) | bj_move_bit(BJ_STAND)};
    const BjIndexedMove move = bj_indexed_move(strategy, read, &choice, -1);
    const BjMovePlan plan = bj_move_plan(strategy, read, &choice);
    SHOW(move.move, move.index == index, plan.step_count, plan.from[0], plan.moves[0],
         bj_plan_move(&plan, 0));
}

static bool go_on(void *context, double share)
{
    return !context && share <= 1;
}

static void derive(const BjCountSystem *system)
{
    static BjIndices derived;
    BjSystemRatings ratings;
    BjDerivationProgress *progress = go_on;
    const BjDerivation derivation = {
        bj_builtin_table_named("shoe")->rules, *system, 1, progress, NULL, &ratings};
    SHOW(bj_worth_counting(&derivation.rules, NULL),
         bj_derive_indices(&derivation, &derived, NULL));
    SHOW(derived.all[0].move, derived.all[0].count);
    printf("%.2f %.2f %.2f\n", ratings.betting_correlation, ratings.playing_efficiency,
           ratings.insurance_correlation);
}

static void simulate(const BjStrategy *strategy, BjJudge *judge)
{
    SHOW(bj_ramp_parse("1:5,2:20", 8, &judge->ramp, NULL) && bj_ramp_check(&judge->ramp, NULL));
    const BjRampStep last = judge->ramp.steps[judge->ramp.step_count - 1];
    SHOW(last.count, last.bet, bj_ramp_bet(&judge->ramp, -3));

    static BjByCount by_count;
    const BjSimulation simulation = {OWN, strategy, bj_seed(5), 100000, 1, NULL, NULL};
    const BjCounter counter = {judge->system, &judge->indices};
    BjOutlook outlook = {0};
    BjRamp best = {0};
    SHOW(bj_simulate_counter(&simulation, &counter, &by_count, NULL) &&
         bj_ramp_outlook(&by_count, &judge->ramp, &outlook, NULL) &&
         bj_best_ramp(&by_count, 4, &best, NULL));
    const BjWinnings takings = by_count.at[BJ_FURTHEST_COUNT + 1];
    SHOW((int64_t)takings.rounds, takings.net, (int64_t)takings.net_squares);
    printf("%.6f %.6f %.1f %.4f %.6f %.6f\n", outlook.estimate.mean, outlook.average_bet,
           outlook.n0, outlook.score, bj_risk_of_ruin(&outlook, 500),
           bj_estimate_at(&by_count, 1).mean);
    const BjRampText text = bj_ramp_text(&best);
    SHOW_TEXT(text.text);
}

int main(void)
{
    constants();
    words();
    play(&bj_builtin_table_named("downtown")->rules, "5 / 10");
    play(&bj_builtin_table_named("europe")->rules, "10 pairs=1 / - / 15 21+3=3");
    play(&bj_builtin_table_named("atlantic")->rules, "15 / 15 21+3=15 / 15");
    play(&bj_builtin_table_named("vegas")->rules, "25");
    play(&OWN, "5 pairs=5 / 6 / 7");

    static BjBaseline baseline;
    static BjJudge judge = {.standard = (BjStandard)BJ_BY_THE_COUNT};
    SHOW(bj_baseline_update(&baseline, &OWN) && baseline.covariance > 0);
    odds(&baseline.strategy);
    systems(&judge.system);
    indices(&baseline.strategy, &judge.indices);
    derive(&judge.system);
    simulate(&baseline.strategy, &judge);
    SHOW(bj_judge_check(&judge, NULL));
    judged_round(&judge, &baseline);
    return 0;
}
