/* What holds after every command of random play at random tables. */
#include "base/count_of.h"
#include "engine/describe.h"
#include "engine/random_play.h"
#include "support/suite.h"

#include <stdlib.h>

enum { TABLES = 100, COMMANDS = 100 };

typedef struct {
    const BjTable *before, *after;
    BjCommand command;
    BjResponse response;
} Step;

static BjTenths staked(const BjView *view)
{
    BjTenths total = 0;
    for (uint8_t i = 0; view->phase != BJ_PHASE_BETTING && i < view->hand_count; i++)
        total += view->hands[i].bet;
    return total;
}

static void chips_are_conserved(const Step *step)
{
    const BjView before = bj_table_view(step->before);
    const BjView *after = &step->response.view;
    BjTenths gain = 0;
    if (step->command.kind == BJ_BUYIN)
        gain = strtoll(step->command.amount, NULL, 10) * BJ_TENTHS_PER_CHIP;
    for (uint8_t i = 0; i < step->response.event_count; i++) {
        const BjEvent *event = &step->response.events[i];
        if (event->kind == BJ_EVENT_SETTLE || event->kind == BJ_EVENT_INSURANCE)
            gain += event->amount;
    }
    ENSURE(after->funds + staked(after) == before.funds + staked(&before) + gain);
    ENSURE(after->funds >= 0 && strcmp(after->chips, bj_amount_text(after->funds).text) == 0);

    BjTenths net = after->insurance_net;
    for (uint8_t i = 0; i < after->hand_count; i++)
        net += after->hands[i].net;
    ENSURE(after->phase != BJ_PHASE_BETTING || after->net == net);
}

static void cards_are_conserved(const Step *step)
{
    const BjView *view = &step->response.view;
    int copies[BJ_FACE_DOWN + 1] = {0};
    int on_table = 0;
    for (uint8_t i = 0; i <= view->hand_count; i++) {
        const BjHandView *hand = i < view->hand_count ? &view->hands[i] : &view->dealer;
        for (uint8_t card = 0; card < hand->count; card++, on_table++)
            ENSURE(++copies[hand->cards[card]] <= view->rules.decks);
    }
    ENSURE(view->shoe + view->discards + on_table == view->rules.decks * BJ_DECK_SIZE);
}

static void legal_is_what_is_accepted_and_a_refusal_changes_nothing(const Step *step)
{
    const BjView *view = &step->response.view;
    const BjAmountText least = bj_amount_text(view->rules.min_bet * BJ_TENTHS_PER_CHIP);
    for (BjCommandKind move = BJ_BET; move <= BJ_DECLINE; move++) {
        const BjCommand command = {move, least.text};
        BjTable *trial = bj_table_copy(step->after);
        BjResponse response;
        const bool accepted = bj_table_apply(trial, command, &response);
        ENSURE(accepted == bj_moves_have(view->legal, move));
        ENSURE(response.error == bj_table_check(step->after, command, NULL));
        if (!accepted) {
            ENSURE(response.event_count == 0 && strstr(response.message.text, "You can"));
            assert_same_tables(trial, step->after);
        }
        bj_table_free(trial);
    }
}

static void assert_same_responses(const BjResponse *a, const BjResponse *b)
{
    ENSURE(strcmp(describe_events(a).text, describe_events(b).text) == 0);
    ENSURE(strcmp(describe_view(&a->view).text, describe_view(&b->view).text) == 0);
}

static void assert_plays_the_step(BjTable *twin, const Step *step)
{
    BjResponse response;
    ENSURE(twin && bj_table_apply(twin, step->command, &response));
    assert_same_responses(&response, &step->response);
    assert_same_tables(twin, step->after);
    bj_table_free(twin);
}

static void a_copy_plays_on_alike(const Step *step)
{
    assert_plays_the_step(bj_table_copy(step->before), step);
}

static void a_restored_table_plays_on_alike(const Step *step)
{
    size_t size = 0;
    uint8_t *bytes = bj_table_save(step->before, &size);
    assert_plays_the_step(bj_table_restore(bytes, size), step);
    free(bytes);
}

/* Plays the bet and the first `moves` moves. */
static BjTable *replay(const BjRules *rules, const BjRecord *record, uint8_t moves,
                       BjResponse *response)
{
    BjTable *table = bj_table_for_replay(rules, record);
    const BjAmountText bet = bj_amount_text(record->bet * BJ_TENTHS_PER_CHIP);
    ENSURE(bj_table_apply(table, (BjCommand){BJ_BET, bet.text}, response));
    for (uint8_t i = 0; i < moves; i++)
        ENSURE(bj_table_apply(table, (BjCommand){record->moves[i].move, NULL}, response));
    return table;
}

static void a_record_replays_its_round(const Step *step)
{
    const BjView *view = &step->response.view;
    BjRecord record;
    if (!bj_table_record(step->after, &record))
        return;
    BjResponse again;
    BjTable *table = replay(&view->rules, &record, record.move_count, &again);
    ENSURE(strcmp(describe_hands(&again.view).text, describe_hands(view).text) == 0);
    ENSURE(again.view.net == view->net);
    bj_table_free(table);
}

/* The round is dealt again over another hole card, one that cannot make a blackjack. */
static void nothing_depends_on_the_hole_card_until_it_is_revealed(const Step *step)
{
    enum { HOLE = 3 };
    const BjRules *rules = &step->response.view.rules;
    BjRecord record;
    if (!bj_table_record(step->after, &record))
        return;
    BjRecord other = record;
    other.cards[HOLE] = bj_card(BJ_THREE, BJ_CLUBS);
    while (memchr(record.cards, other.cards[HOLE], record.card_count))
        other.cards[HOLE]++;
    for (uint8_t moves = 0; moves < record.move_count; moves++) {
        BjResponse responses[2];
        BjTable *real = replay(rules, &record, moves, &responses[0]);
        BjTable *changed = replay(rules, &other, moves, &responses[1]);
        assert_same_responses(&responses[0], &responses[1]);
        bj_table_free(real);
        bj_table_free(changed);
    }
}

static void (*const PROPERTIES[])(const Step *) = {
    chips_are_conserved,
    cards_are_conserved,
    legal_is_what_is_accepted_and_a_refusal_changes_nothing,
    a_copy_plays_on_alike,
    a_restored_table_plays_on_alike,
    a_record_replays_its_round,
    nothing_depends_on_the_hole_card_until_it_is_revealed,
};

START_TEST(a_property_holds_through_random_play)
{
    Random random = bj_seed((uint64_t)_i);
    BjMoves played = 0;
    for (int i = 0; i < TABLES; i++) {
        BjTable *table = random_table(&random);
        for (int j = 0; j < COMMANDS; j++) {
            BjAmountText amount;
            BjTable *before = bj_table_copy(table);
            Step step = {before, table, .command = random_legal_command(&random, table, &amount)};
            ENSURE(bj_table_apply(table, step.command, &step.response));
            PROPERTIES[_i](&step);
            played |= bj_move_bit(step.command.kind);
            bj_table_free(before);
        }
        bj_table_free(table);
    }
    ck_assert_int_eq(played, (1 << BJ_MOVE_KINDS) - 1);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_property_holds_through_random_play, 0, COUNT_OF(PROPERTIES));
}
