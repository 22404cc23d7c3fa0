/* A program written against 1.0. It names every public type, field, constant and function of that
 * release, and fills its structs by position. program.out is what it printed then. */
#include <blackjack/blackjack.h>

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SHOW(number) printf("%s = %" PRId64 "\n", #number, (int64_t)(number))
#define SHOW_REAL(number) printf("%s = %.7f\n", #number, number)
#define SHOW_TEXT(text) printf("%s = %s\n", #text, text)
#define SHOW_ALL(...) show_all(#__VA_ARGS__, (const int64_t[]){__VA_ARGS__, INT64_MIN})

static void show_all(const char *names, const int64_t *numbers)
{
    printf("%s =", names);
    for (; *numbers != INT64_MIN; numbers++)
        printf(" %" PRId64, *numbers);
    putchar('\n');
}

static const BjRules OWN = {2,    60,   4,    5,    500, BJ_PAYS_6_TO_5, BJ_DOUBLE_9_TO_11,
                            true, true, true, true, true};

static void constants(void)
{
    SHOW_ALL(BJ_ACE, BJ_TWO, BJ_THREE, BJ_FOUR, BJ_FIVE, BJ_SIX, BJ_SEVEN, BJ_EIGHT, BJ_NINE);
    SHOW_ALL(BJ_TEN, BJ_JACK, BJ_QUEEN, BJ_KING, BJ_RANKS, BJ_DECK_SIZE, BJ_FACE_DOWN);
    SHOW_ALL(BJ_CLUBS, BJ_DIAMONDS, BJ_HEARTS, BJ_SPADES, BJ_ANY_SUIT, BJ_SUITS);
    SHOW_ALL(BJ_TENTHS_PER_CHIP, BJ_MAX_DIGITS, BJ_MAX_INPUT_BYTES, BJ_FUNDS_CAP, BJ_MAX_ROUNDS);
    SHOW_ALL(BJ_BET, BJ_HIT, BJ_STAND, BJ_DOUBLE, BJ_SPLIT, BJ_SURRENDER, BJ_INSURE, BJ_DECLINE);
    SHOW_ALL(BJ_BUYIN, BJ_STATE, BJ_ODDS, BJ_MOVE_KINDS, BJ_DEALER, BJ_NO_HAND);
    SHOW_ALL(BJ_OK, BJ_ERROR_UNKNOWN_COMMAND, BJ_ERROR_TOO_LONG, BJ_ERROR_BAD_AMOUNT,
             BJ_ERROR_BET_LIMITS, BJ_ERROR_NOT_ENOUGH_CHIPS, BJ_ERROR_WRONG_PHASE,
             BJ_ERROR_NOT_AT_THIS_TABLE, BJ_ERROR_NOT_ON_THIS_HAND, BJ_ERROR_NOT_SAVED);
    SHOW_ALL(BJ_PHASE_BETTING, BJ_PHASE_INSURANCE, BJ_PHASE_PLAYING);
    SHOW_ALL(BJ_OUTCOME_NONE, BJ_OUTCOME_BLACKJACK, BJ_OUTCOME_WIN, BJ_OUTCOME_PUSH,
             BJ_OUTCOME_LOSE, BJ_OUTCOME_BUST, BJ_OUTCOME_SURRENDER);
    SHOW_ALL(BJ_EVENT_SHUFFLE, BJ_EVENT_STAKE, BJ_EVENT_CARD, BJ_EVENT_PEEK, BJ_EVENT_SPLIT,
             BJ_EVENT_TURN, BJ_EVENT_REVEAL, BJ_EVENT_INSURANCE, BJ_EVENT_SETTLE);
    SHOW_ALL(BJ_MAX_DECKS, BJ_MAX_HANDS, BJ_MAX_BET, BJ_MIN_PENETRATION, BJ_MAX_PENETRATION);
    SHOW_ALL(BJ_PAYS_3_TO_2, BJ_PAYS_6_TO_5, BJ_DOUBLE_ANY, BJ_DOUBLE_9_TO_11, BJ_DOUBLE_10_TO_11,
             BJ_DOUBLE_NONE);
    SHOW_ALL(BJ_RULE_DECKS, BJ_RULE_PENETRATION, BJ_RULE_MIN_BET, BJ_RULE_MAX_BET,
             BJ_RULE_BLACKJACK_PAYS, BJ_RULE_SOFT17, BJ_RULE_DEALER_BLACKJACK, BJ_RULE_INSURANCE,
             BJ_RULE_DOUBLE, BJ_RULE_DOUBLE_AFTER_SPLIT, BJ_RULE_MAX_HANDS, BJ_RULE_SURRENDER);
    SHOW_ALL(BJ_VALUES, BJ_AMPLE_BETS, BJ_DEALER_LEAST_TOTAL, BJ_DEALER_TOTALS, BJ_MAX_THREADS);
    SHOW_ALL(BJ_CHART_HARD, BJ_CHART_SOFT, BJ_CHART_PAIRS, BJ_CHART_SECTIONS, BJ_CELL_CHOICES);
    SHOW_ALL(BJ_DRILL_HARD, BJ_DRILL_SOFT, BJ_DRILL_PAIRS, BJ_DRILL_MISTAKES,
             BJ_DRILL_STREAK_TO_MEND);
    SHOW_REAL(BJ_NEAR_TIE);

    /* Counts and capacities may grow. */
    SHOW_ALL(BJ_MESSAGE_SIZE >= 512, BJ_MAX_HAND_CARDS >= 20, BJ_MAX_EVENTS >= 48,
             BJ_MAX_ROUND_CARDS >= 100, BJ_MAX_ROUND_MOVES >= 100, BJ_MAX_SPARE >= 15,
             BJ_CHART_ROW_LIMIT >= 22, BJ_COACH_BYTES >= 21, BJ_REASON_LENGTH >= 110);
}

static void words(void)
{
    BjMessage why = {""};
    size_t count = 0;
    BjCardPattern *cards = bj_cards_parse("TS 6h, 10 a", &count, &why);
    for (size_t i = 0; i < count; i++)
        SHOW_ALL(cards[i].rank, cards[i].suit);
    free(cards);
    SHOW(bj_cards_parse("TS 6x", &count, &why) == NULL && why.text[0] != '\0');

    const BjCard hand[] = {bj_card(BJ_ACE, BJ_HEARTS), bj_card(BJ_SIX, BJ_CLUBS), BJ_FACE_DOWN};
    const BjTotal total = bj_total(hand, 3);
    const BjCardName name = bj_card_name(hand[0]);
    SHOW_ALL(total.points, total.soft, total.bust, bj_card_rank(hand[1]), bj_card_suit(hand[0]),
             bj_card_value(hand[1]), bj_rank_value(BJ_QUEEN));
    SHOW_TEXT(name.text);
    const BjAmountText amount = bj_amount_text((BjTenths)-125);
    SHOW_TEXT(amount.text);

    char *digits = bj_number_digits("01,000", NULL);
    SHOW_TEXT(digits);
    free(digits);
    uint64_t number = 0;
    SHOW(bj_number_parse("1 000", 0, 1000, &number, &why));
    SHOW_ALL((int64_t)number, bj_number_parse("2.5", 0, 1000, &number, &why));

    BjCommand command;
    SHOW(bj_command_parse("Bet 10", 6, &command, &why));
    SHOW(command.kind);
    SHOW_TEXT(command.amount);
    SHOW(bj_command_parse("fold", 4, &command, &why));
    for (BjCommandKind kind = BJ_BET; kind <= BJ_ODDS; kind++)
        SHOW_TEXT(bj_command_name(kind));
    for (BjError error = BJ_ERROR_UNKNOWN_COMMAND; error <= BJ_ERROR_NOT_SAVED; error++)
        SHOW_TEXT(bj_error_code(error));
    for (BjPhase phase = BJ_PHASE_BETTING; phase <= BJ_PHASE_PLAYING; phase++)
        SHOW_TEXT(bj_phase_name(phase));
    for (BjOutcome outcome = BJ_OUTCOME_BLACKJACK; outcome <= BJ_OUTCOME_SURRENDER; outcome++)
        SHOW_TEXT(bj_outcome_name(outcome));
    for (BjEventKind kind = BJ_EVENT_SHUFFLE; kind <= BJ_EVENT_SETTLE; kind++)
        SHOW_TEXT(bj_event_name(kind));
    SHOW(bj_outcome_name(BJ_OUTCOME_NONE) == NULL);
}

static void show_rules(const BjRules *rules)
{
    const BjRulesText text = bj_rules_text(rules);
    SHOW_TEXT(text.text);
    SHOW_ALL(rules->decks, rules->penetration, rules->max_hands, rules->min_bet, rules->max_bet,
             rules->blackjack_pays, rules->doubling, rules->hits_soft17, rules->insurance,
             rules->double_after_split, rules->surrender);
}

static void rules(void)
{
    for (size_t i = 0; i < 3; i++) {
        const BjNamedRules *table = bj_standard_table(i);
        SHOW_TEXT(table->name);
        show_rules(&table->rules);
    }
    SHOW(!bj_builtin_table_named("none"));
    for (BjRule rule = BJ_RULE_DECKS; rule <= BJ_RULE_SURRENDER; rule++) {
        const BjRuleInfo *info = bj_rule_info(rule);
        const int32_t value = bj_rule_get(&OWN, rule);
        const BjRuleText text = bj_rule_text(&OWN, rule);
        printf("%s %s %d %s\n", info->key, text.text, value,
               info->words[0] ? info->words[value] : "-");
        SHOW_ALL(info->min, info->max >= value, info->accepts[0] != '\0');
    }

    BjRules copy = {0};
    for (BjRule rule = 0; rule <= BJ_RULE_SURRENDER; rule++)
        if (!bj_rule_set(&copy, rule, bj_rule_get(&OWN, rule)))
            SHOW(rule);
    BjMessage why;
    SHOW(bj_rules_equal(&copy, &OWN) && bj_rules_check(&copy, &why));
    SHOW(bj_rules_assign(&copy, "dealer_blackjack=plain", &why));
    SHOW_ALL(bj_rules_check(&copy, &why), bj_rules_offer(&copy, BJ_SURRENDER));
    copy.insurance = copy.surrender = false;
    show_rules(&copy);
    SHOW(bj_rules_parse(bj_rules_text(&OWN).text, &copy, &why) && bj_rules_equal(&copy, &OWN));

    /* As 1.0 read them, the three tables have no rule but the twelve. */
    const BjRules casino = {8,     0,    2,    1,    25,   BJ_PAYS_3_TO_2, BJ_DOUBLE_ANY,
                            false, true, true, true, false};
    SHOW(bj_rules_equal(&casino, &bj_builtin_table_named("CASINO")->rules));
}

static uint64_t digest;

static void absorb(const int64_t *numbers)
{
    for (; *numbers != INT64_MIN; numbers++)
        digest = (digest ^ (uint64_t)*numbers) * UINT64_C(0x100000001B3);
}

#define ABSORB(...) absorb((const int64_t[]){__VA_ARGS__, INT64_MIN})

static void absorb_hand(const BjHandView *hand)
{
    for (uint8_t i = 0; i < hand->count; i++)
        ABSORB(hand->cards[i]);
    ABSORB(hand->total.points, hand->total.soft, hand->doubled, hand->bet, hand->outcome,
           hand->net);
}

static void absorb_response(const BjResponse *reply)
{
    const BjView *view = &reply->view;
    ABSORB(reply->error, view->rules.decks, view->phase, view->legal, (int64_t)strlen(view->chips),
           view->funds, view->opening_bet, view->insurance_cost, view->insurance,
           view->insurance_net, view->net, view->active, view->shoe, view->discards,
           view->shuffle_due, reply->error != BJ_OK && reply->message.text[0] != '\0');
    for (uint8_t i = 0; i < view->hand_count; i++)
        absorb_hand(&view->hands[i]);
    absorb_hand(&view->dealer);
    for (size_t i = 0; i < reply->event_count; i++) {
        const BjEvent *event = &reply->events[i];
        ABSORB(event->kind, event->hand, event->card, event->mid_round, event->move, event->outcome,
               event->amount);
    }
}

/* Thousands of rounds of any moves at all, legal or not: every field of every reply. */
static void play(const BjRules *table_rules, uint64_t number)
{
    const BjSeed seed = bj_seed(number);
    BjTable *table = bj_table_new(table_rules, seed);
    BjResponse reply;
    digest = seed.words[3];
    bj_table_apply(table, (BjCommand){BJ_BUYIN, "1,000,000"}, &reply);
    for (int i = 0; i < 40000; i++) {
        const BjCommandKind kind = (BjCommandKind)((digest >> 40) % BJ_MOVE_KINDS);
        const BjCommand command = {kind, kind == BJ_BET ? "7" : NULL};
        ABSORB(bj_table_check(table, command, NULL), bj_moves_have(reply.view.legal, kind), i);
        ABSORB(bj_table_apply(table, command, &reply));
        absorb_response(&reply);
        BjRecord record;
        if (reply.error == BJ_OK && bj_table_record(table, &record)) {
            ABSORB(record.bets.spots[0].bet, record.card_count,
                   record.cards[record.card_count - 1]);
            for (size_t m = 0; m < record.move_count; m++)
                ABSORB(record.moves[m].move, record.moves[m].spare);
        }
    }
    printf("%s chips, %016" PRIx64 "\n", bj_table_view(table).chips, digest);
    bj_table_free(table);
}

/* What bj_table_save wrote for one deck, in the middle of a split. */
static const uint8_t SNAPSHOT[] = {
#include "snapshot.inc"
};

static void snapshots(void)
{
    BjTable *old = bj_table_restore(SNAPSHOT, sizeof SNAPSHOT);
    size_t size = 0;
    uint8_t *bytes = bj_table_save(old, &size);
    BjTable *restored = bj_table_restore(bytes, size);
    BjTable *table = bj_table_copy(restored);
    BjResponse reply;
    while (bj_table_apply(table, (BjCommand){BJ_HIT, NULL}, &reply))
        SHOW_ALL(reply.view.active, reply.view.hands[0].count, reply.view.funds);
    SHOW(bj_table_set_rules(table, &OWN, NULL));
    SHOW(bj_table_apply(table, (BjCommand){BJ_BET, "5"}, &reply));
    SHOW_ALL(reply.view.hands[0].cards[0], reply.view.dealer.cards[0], reply.view.shoe);
    SHOW(bj_table_restore(bytes, size - 1) == NULL);
    free(bytes);
    bj_table_free(old);
    bj_table_free(restored);
    bj_table_free(table);
}

static void odds(const BjStrategy *strategy)
{
    const BjCard eights[] = {bj_card(BJ_EIGHT, BJ_CLUBS), bj_card(BJ_EIGHT, BJ_HEARTS)};
    BjCardCounts unseen = bj_counts_full(OWN.decks);
    SHOW(bj_counts_take(&unseen, 8));
    SHOW(bj_counts_take(&unseen, 8) && bj_counts_take(&unseen, 10));
    BjPosition position = {unseen, eights, 2, bj_card(BJ_KING, BJ_CLUBS), 1, BJ_AMPLE_BETS, 0};
    position.legal = bj_position_moves(&OWN, &position);
    SHOW_ALL(position.legal, bj_counts_size(&position.unseen), unseen.of[8],
             bj_position_is_thin(&OWN, &position), bj_shoe_is_thin(&OWN, &unseen));
    BjOdds values;
    SHOW(bj_odds(&OWN, &position, &values, NULL));
    SHOW_ALL(values.moves, values.best, bj_move_bit(BJ_SPLIT));
    SHOW_REAL(values.value[BJ_HIT]);
    SHOW_REAL(values.value[BJ_SPLIT]);
    SHOW_REAL(bj_insurance_value(&unseen));
    BjDealerOdds dealer;
    SHOW(bj_dealer_odds(&OWN, &unseen, position.up, &dealer, NULL));
    SHOW_REAL(dealer.total[3] - dealer.bust);
    double edge = 0;
    SHOW(bj_edge(&OWN, &unseen, &edge, NULL));
    SHOW_REAL(edge);

    for (BjChartSection section = BJ_CHART_HARD; section <= BJ_CHART_PAIRS; section++) {
        const BjChartRows rows = bj_chart_rows(section);
        for (uint8_t row = rows.first; row <= rows.last; row++) {
            const BjChartText name = bj_chart_row_name(section, row);
            printf("%s %s:", bj_chart_section_name(section), name.text);
            for (int up = 1; up <= BJ_VALUES; up++)
                printf(" %s", bj_cell_letters(strategy->cells[section][row][up]).text);
            putchar('\n');
        }
    }
    const BjChartPlace place = bj_chart_place(position.cards, position.card_count, position.up);
    const BjChartCell cell = bj_strategy_cell(strategy, place);
    SHOW_ALL(place.section, place.row, place.up, cell.choices[0], position.hand_count,
             position.spare_bets, bj_cell_move(cell, bj_move_bit(BJ_HIT) | bj_move_bit(BJ_STAND)),
             bj_strategy_move(strategy, eights, 2, position.up, position.legal));
}

static bool go_on(void *context, const BjEstimate *so_far)
{
    return so_far->rounds <= *(const uint64_t *)context;
}

static void simulate(const BjStrategy *strategy)
{
    uint64_t rounds = 100000;
    BjProgress *progress = go_on;
    const BjSimulation simulation = {OWN, strategy, bj_seed(5), rounds, 2, progress, &rounds};
    BjEstimate estimate;
    SHOW(bj_simulate(&simulation, &estimate, NULL) && estimate.rounds == simulation.rounds);
    SHOW_REAL(estimate.mean);
    SHOW_REAL(estimate.stddev);
    SHOW_REAL(estimate.standard_error);

    /* A strategy of the program's own making: hit to 17. */
    static BjStrategy own;
    for (int section = 0; section < BJ_CHART_SECTIONS; section++)
        for (int row = 0; row < BJ_CHART_ROW_LIMIT; row++)
            for (int up = 0; up <= BJ_VALUES; up++)
                memset(own.cells[section][row][up].choices,
                       (section == BJ_CHART_PAIRS ? 2 * row : row) < 17 ? BJ_HIT : BJ_STAND,
                       BJ_CELL_CHOICES);
    SHOW(bj_simulate(&(BjSimulation){.rules = OWN,
                                     .strategy = &own,
                                     .seed = {{1, 2, 3, 4}},
                                     .rounds = 1000,
                                     .threads = 1,
                                     .progress = NULL,
                                     .context = NULL},
                     &estimate, NULL));
    SHOW_REAL(estimate.mean);
}

static void show_review(const BjReview *review)
{
    const BjDecision *first = &review->decisions[0];
    SHOW_ALL(first->move, first->best, first->basic, first->place.row, first->mistake);
    SHOW_REAL(first->price);
    BjReviewTotals sum = {0};
    bj_review_totals_add(&sum, &review->totals);
    SHOW_ALL(sum.rounds, sum.decisions, sum.mistakes, sum.blackjacks, sum.dealer_plays,
             sum.dealer_busts, sum.net);
    printf("%.6f %.6f %.6f %.6f\n", sum.house_edge, sum.mistake_cost, sum.expected_blackjacks,
           sum.expected_dealer_busts);
    const BjVerdict verdict = bj_verdict(&sum);
    const BjRate rate = verdict.blackjacks;
    SHOW_ALL(verdict.house_edge, verdict.mistakes, verdict.luck);
    printf("%.6f %.1f %.1f %.6f %.6f %.6f %.6f\n", verdict.expected, verdict.sigma,
           verdict.luck_in_sigmas, verdict.accuracy, rate.actual, rate.expected,
           verdict.dealer_busts.expected);
    SHOW(sum.variance > 0);
}

static void coach(BjBaseline *baseline, BjDrillProgress *progress)
{
    BjTable *table = bj_table_new(&OWN, bj_seed(1));
    const BjCardPattern stack[] = {
        {BJ_FIVE, BJ_CLUBS}, {BJ_SIX, BJ_ANY_SUIT}, {BJ_SIX, BJ_HEARTS}, {BJ_TEN, BJ_ANY_SUIT}};
    SHOW(bj_table_stack(table, stack, 4));
    BjCoach eyes = {0};
    BjResponse reply;
    bj_table_apply(table, (BjCommand){BJ_BUYIN, "100"}, &reply);
    bj_table_apply(table, (BjCommand){BJ_BET, "10"}, &reply);
    bj_coach_observe(&eyes, &reply);
    const BjCount count = bj_coach_count(&eyes, &OWN);
    printf("%d %.6f %.6f\n", count.running, count.true_count, count.decks_left);
    SHOW_ALL(eyes.table.of[6], eyes.discards.of[6], eyes.ran_dry, eyes.shuffle_due,
             bj_coach_unseen(&eyes, &OWN).of[6]);

    BjAdvice advice;
    SHOW(bj_judge_advise(NULL, &eyes, &reply.view, &baseline->strategy, &advice));
    SHOW_ALL(advice.odds.best, advice.basic, advice.ideal, advice.bet, advice.approximate,
             advice.reason.text[0] != '\0', bj_advice_overturns(&advice),
             bj_advice_is_mistake(&advice, BJ_STAND));
    SHOW_REAL(bj_advice_price(&advice, BJ_STAND) + advice.shortfall);

    bj_table_apply(table, (BjCommand){BJ_STAND, NULL}, &reply);
    bj_coach_observe(&eyes, &reply);
    uint8_t bytes[BJ_COACH_BYTES];
    bj_coach_save(&eyes, bytes);
    BjCoach restored;
    SHOW(bj_coach_restore(&restored, bytes, sizeof bytes));
    SHOW(bj_coach_next_shoe(&restored, &OWN).of[10]);
    const uint8_t old_bytes[21] = {1, 0, 2};
    SHOW(bj_coach_restore(&restored, old_bytes, sizeof old_bytes));
    SHOW_ALL(bj_counts_size(&restored.discards), bj_counts_size(&restored.table), restored.ran_dry,
             restored.shuffle_due, restored.discards.of[2]);
    BjRoundEdge edge;
    SHOW(bj_coach_next_edge(&eyes, &OWN, &edge) && !edge.approximate);
    SHOW_REAL(edge.value);

    BjRecord record;
    static BjReview review;
    const BjCoach before = bj_coach_before_round(&eyes);
    SHOW(bj_table_record(table, &record) &&
         bj_judge_review(NULL, &OWN, &before, &record, baseline, &review));
    show_review(&review);
    bj_drill_note_review(progress, &review);
    bj_table_free(table);

    const BjRecordedMove stand = {BJ_STAND, BJ_MAX_SPARE};
    const BjRecord written = {{{{10}}}, 4, 1, {36, 32, 37, 33}, {stand}};
    SHOW(bj_judge_review(NULL, &OWN, &before, &written, baseline, &review) &&
         review.totals.net == 100);
}

static void drill(const BjStrategy *strategy, BjDrillProgress *progress)
{
    BjSeed random = bj_seed(3);
    BjChartPlace place;
    SHOW(bj_drill_open_mistakes(progress));
    SHOW(bj_drill_choose(progress, (BjDrillKind)BJ_DRILL_MISTAKES, NULL, &random, &place));
    const BjDrillQuestion question = bj_drill_question(&OWN, strategy, place, &random);
    SHOW_ALL(question.rules.insurance, question.place.row, bj_total(question.hand, 2).points,
             bj_card_value(question.up), question.hole < BJ_DECK_SIZE, question.answer);
    BjReason reason;
    SHOW(bj_drill_explain(&question, &reason) && reason.text[0] != '\0');
    BjTable *table = bj_drill_table(&question, &random);
    BjResponse reply;
    SHOW(bj_table_apply(table, (BjCommand){BJ_BET, "5"}, &reply));
    SHOW(reply.view.hands[0].cards[1] == question.hand[1]);
    bj_table_free(table);

    bj_drill_note(progress, place, true);
    const BjCellProgress cell = bj_drill_cell(progress, place);
    SHOW_ALL(cell.tries, cell.right, cell.streak, bj_cell_is_open_mistake(cell),
             progress->cells[BJ_CHART_HARD][11][6].tries);
}

int main(void)
{
    constants();
    words();
    rules();
    for (size_t i = 0; i < 3; i++)
        play(&bj_standard_table(i)->rules, i);
    BjRules thin = OWN;
    thin.decks = 1;
    thin.penetration = BJ_MAX_PENETRATION;
    play(&OWN, UINT64_MAX);
    play(&thin, 7);
    snapshots();

    static BjStrategy strategy;
    static BjBaseline baseline;
    static BjDrillProgress progress;
    SHOW(bj_strategy(&OWN, &strategy, NULL) && bj_baseline_update(&baseline, &OWN));
    SHOW(bj_rules_equal(&baseline.rules, &OWN) && baseline.stddev > 1);
    SHOW_REAL(baseline.edge);
    odds(&strategy);
    simulate(&strategy);
    coach(&baseline, &progress);
    drill(&strategy, &progress);
    return 0;
}
