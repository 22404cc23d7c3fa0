/* Each sentence of a tournament's rules, on stacked cards. */
#include "base/count_of.h"
#include "engine/describe.h"
#include "support/play.h"
#include "support/suite.h"

#include <stdlib.h>
#include <string.h>

/* The casino table with bets from 10 to 500, and 100 chips each unless the settings say more. */
static BjTournament *stacked(const char *rule, const char *text, const char *cards)
{
    BjRules rules = rules_with(rule);
    rules.min_bet = 10;
    rules.max_bet = 500;
    BjTournamentSettings settings = bj_tournament_defaults();
    ck_assert(bj_tournament_assign(&settings, "players=2 chips=100", NULL) &&
              bj_tournament_assign(&settings, text, NULL));
    BjTournament *tournament = bj_tournament_new(&rules, &settings, bj_seed(1));
    size_t count = 0;
    BjCardPattern *stack = bj_cards_parse(cards, &count, NULL);
    ck_assert(stack && bj_tournament_stack(tournament, stack, count));
    free(stack);
    return tournament;
}

static BjResponse send(BjTournament *tournament, const char *line)
{
    BjCommand command;
    BjResponse response;
    ck_assert(bj_command_parse(line, strlen(line), &command, NULL) == BJ_OK);
    bj_tournament_apply(tournament, command, 0, &response);
    return response;
}

static BjResponse play_all(BjTournament *tournament, const char *script)
{
    char *lines = strdup(script), *rest = NULL;
    BjResponse response = send(tournament, "state");
    for (char *line = strtok_r(lines, ";", &rest); line; line = strtok_r(NULL, ";", &rest)) {
        response = send(tournament, line);
        ck_assert_msg(response.error == BJ_OK, "%s: %s", line, response.message.text);
    }
    free(lines);
    return response;
}

static Description standings_of(const BjTournament *tournament)
{
    const BjStandings standings = bj_tournament_standings(tournament);
    return describe_standings(&standings);
}

/* Rounds for two or three, in their order of play. The dealer has 19. */
#define PUSH_PUSH "T T T 9 9 9 "
#define WIN_LOSE "T T T K 8 9 "
#define LOSE_WIN "T T T 8 K 9 "
#define LOSE_LOSE "T T T 8 8 9 "
#define THREE_PUSH "T T T T 9 9 9 9 "
#define FIRST_OF_THREE_LOSES "T T T T 8 9 9 9 "
#define TWO_STAND "; stand; stand;"
#define THREE_STAND "; stand; stand; stand;"

static const struct {
    const char *rules, *settings, *cards, *script, *standings;
} EXAMPLES[] = {
    /* Bets are made in the open, from the button. */
    {"", "players=3 button=2", "T", "", "round 1, button 2, turn 2: 100, 100, 100"},
    {"", "players=3 button=2", "T", "bet 30; bet 10",
     "round 1, button 2, turn 1: 90+10, 100, 70+30"},
    /* Cards, insurance and moves go in the same order. */
    {"", "button=1", WIN_LOSE, "bet 30; bet 10; stand", "round 1, button 1, turn 0: 90+10, 70+30"},
    {"", "button=1", WIN_LOSE, "bet 30; bet 10" TWO_STAND, "round 2, button 0, turn 0: 90, 130"},
    {"", "button=1", "T T A 9 9 K", "bet 30; bet 10; insure",
     "round 1, button 1, turn 0: 90+10, 55+30"},
    {"", "button=1", "T T A 9 9 K", "bet 30; bet 10; insure; decline",
     "round 2, button 0, turn 0: 90, 100"},
    /* A blackjack has no turn, and its half chip stays in the stack. */
    {"", "", "A T T K 9 9", "bet 15; bet 10; stand", "round 2, button 1, turn 1: 122.5, 100"},
    /* Insurance is offered only to those who can cover it. */
    {"", "", "T T A 9 9 5", "bet 67; bet 66", "round 1, button 0, turn 1: 33+67, 34+66"},
    {"", "chips=99,99", "T T A 9 9 5", "bet 66; bet 10; insure",
     "round 1, button 0, turn 1: 0+66, 89+10"},
    {"", "", "T T A 9 9 K", "bet 100; bet 80", "round 1, button 0, over: 0 #2 out, 20 #1"},
    /* Split aces that could split again can only stand once the chips run out. */
    {"rsa max_hands=4", "", "A T T A 9 9 A A", "bet 34; bet 10; split",
     "round 1, button 0, turn 1: 32+34, 90+10"},
    {"rsa max_hands=4", "chips=99", "A T T A 9 9 A A", "bet 33; bet 10; split",
     "round 1, button 0, turn 0: 33+33, 89+10"},
    {"rsa max_hands=4", "chips=99", "A T T A 9 9 A A 5 5", "bet 33; bet 10; split; split",
     "round 1, button 0, turn 1: 0+33, 89+10"},
    /* Less than the least bet is out, and just that much is not. */
    {"", "players=3", FIRST_OF_THREE_LOSES, "bet 91; bet 10; bet 10" THREE_STAND,
     "round 2, button 1, turn 1: 9 #3 out, 100, 100"},
    {"", "players=3", FIRST_OF_THREE_LOSES, "bet 90; bet 10; bet 10" THREE_STAND,
     "round 2, button 1, turn 1: 10, 100, 100"},
    /* A cut takes the last, unless somebody went out for lack of chips. */
    {"", "players=3 cuts=1", FIRST_OF_THREE_LOSES, "bet 10; bet 10; bet 10" THREE_STAND,
     "round 2, button 1, turn 1: 90 #3 cut, 100, 100"},
    {"", "players=3 cuts=1", FIRST_OF_THREE_LOSES, "bet 100; bet 10; bet 10" THREE_STAND,
     "round 2, button 1, turn 1: 0 #3 out, 100, 100"},
    {"", "players=3 cuts=2", FIRST_OF_THREE_LOSES, "bet 10; bet 10; bet 10" THREE_STAND,
     "round 2, button 1, turn 1: 90, 100, 100"},
    /* The button and the turn pass over whoever is out. */
    {"", "players=3 cuts=1 chips=100,50,100", THREE_PUSH, "bet 10; bet 10; bet 10" THREE_STAND,
     "round 2, button 2, turn 2: 100, 50 #3 cut, 100"},
    {"", "players=3 cuts=1 chips=100,50,100", THREE_PUSH WIN_LOSE,
     "bet 10; bet 10; bet 10" THREE_STAND "bet 20; bet 30" TWO_STAND "bet 10",
     "round 3, button 0, turn 2: 60+10, 50 #3 cut, 120"},
    /* It is over after the last round, or once no more than `advance` are left. */
    {"", "rounds=1", LOSE_WIN, "bet 10; bet 10" TWO_STAND,
     "round 1, button 0, over: 90 #2, 110 #1"},
    {"", "players=3 advance=2", FIRST_OF_THREE_LOSES, "bet 100; bet 10; bet 10" THREE_STAND,
     "round 1, button 0, over: 0 #3 out, 100 #1, 100 #2"},
    /* If all go out at once, one still wins. */
    {"", "", LOSE_LOSE, "bet 100; bet 95" TWO_STAND, "round 1, button 0, over: 0 #2 out, 5 #1 out"},
    /* Who went out later ranks higher, whatever the chips. */
    {"", "players=3 cuts=1 chips=100,100,90", THREE_PUSH WIN_LOSE,
     "bet 10; bet 10; bet 10" THREE_STAND "bet 10; bet 100" TWO_STAND,
     "round 2, button 1, over: 0 #2 out, 110 #1, 90 #3 cut"},
    /* Level chips: who had more before the round, and then who bet earlier in it. */
    {"", "rounds=1 chips=100,120", WIN_LOSE, "bet 10; bet 10" TWO_STAND,
     "round 1, button 0, over: 110 #2, 110 #1"},
    {"", "chips=100,120", LOSE_LOSE, "bet 100; bet 120" TWO_STAND,
     "round 1, button 0, over: 0 #2 out, 0 #1 out"},
    {"", "rounds=1", PUSH_PUSH, "bet 10; bet 50" TWO_STAND,
     "round 1, button 0, over: 100 #1, 100 #2"},
    {"", "rounds=2", PUSH_PUSH PUSH_PUSH, "bet 10; bet 10" TWO_STAND "bet 10; bet 10" TWO_STAND,
     "round 2, button 1, over: 100 #2, 100 #1"},
    {"", "players=3 button=1 cuts=1", THREE_PUSH, "bet 10; bet 10; bet 10" THREE_STAND,
     "round 2, button 2, turn 2: 100 #3 cut, 100, 100"},
    /* The table's neighbours and spots are ignored. */
    {"neighbours=4 spots=3", "", WIN_LOSE, "bet 10; bet 10" TWO_STAND,
     "round 2, button 1, turn 1: 110, 90"},
};

START_TEST(a_tournament_goes_by_the_rules)
{
    BjTournament *tournament =
        stacked(EXAMPLES[_i].rules, EXAMPLES[_i].settings, EXAMPLES[_i].cards);
    play_all(tournament, EXAMPLES[_i].script);
    ck_assert_str_eq(standings_of(tournament).text, EXAMPLES[_i].standings);
    bj_tournament_free(tournament);
}
END_TEST

static const struct {
    const char *script, *line;
    BjError error;
    const char *words;
} REFUSALS[] = {
    {"", "bet 9", BJ_ERROR_BET_LIMITS, "from 10 to 500"},
    {"", "bet 101", BJ_ERROR_NOT_ENOUGH_CHIPS, "you have 100. You can bet up to 100."},
    {"", "bet 10 / 10", BJ_ERROR_NOT_AT_THIS_TABLE, "only 1 spot"},
    {"", "bet 10 pairs=5", BJ_ERROR_NOT_AT_THIS_TABLE, "no side bets"},
    {"", "buyin 100", BJ_ERROR_NOT_AT_THIS_TABLE, "Nobody can buy in"},
    {"bet 10", "hit", BJ_ERROR_WRONG_PHASE, "You can bet."},
    {"bet 51; bet 10", "double", BJ_ERROR_NOT_ENOUGH_CHIPS, "have 49. You can hit or stand."},
    {"bet 51; bet 10", "split", BJ_ERROR_NOT_ENOUGH_CHIPS, "have 49. You can hit or stand."},
    {"bet 10; bet 10", "bet 10", BJ_ERROR_WRONG_PHASE, "not over"},
    {"bet 10; bet 10" TWO_STAND, "bet 10", BJ_ERROR_WRONG_PHASE, "The tournament is over."},
};

START_TEST(a_refusal_gives_its_reason_and_changes_nothing)
{
    BjTournament *tournament = stacked("spots=3 side_bets=yes", "rounds=1", WIN_LOSE);
    play_all(tournament, REFUSALS[_i].script);
    const Description before = standings_of(tournament);
    const BjResponse response = send(tournament, REFUSALS[_i].line);
    ck_assert_int_eq(response.error, REFUSALS[_i].error);
    ck_assert_msg(strstr(response.message.text, REFUSALS[_i].words), "%s", response.message.text);
    ck_assert_int_eq(response.event_count, 0);
    ck_assert_str_eq(standings_of(tournament).text, before.text);
    bj_tournament_free(tournament);
}
END_TEST

START_TEST(events_and_views_are_for_any_one_player)
{
    BjTournament *tournament = stacked("", "players=3 button=2", "2C 3C 4C 9C 5C 6C 7C TC");
    BjResponse response = play_all(tournament, "bet 30; bet 10; bet 20");
    ck_assert_str_eq(describe_events(&response).text,
                     "stake n0 0 20, shuffle, card n1 0 2C, card 0 3C, card n0 0 4C, card -1 9C, "
                     "card n1 0 5C, card 0 6C, card n0 0 7C, card -1 ??, turn n1 0");
    ck_assert_str_eq(describe_hands(&response.view).text, "3 6 / 9 ? [4 7] [2 5]");
    ck_assert_str_eq(response.view.chips, "90");
    ck_assert(response.view.legal == 0 && response.view.active == BJ_NO_HAND);

    bj_tournament_retell(tournament, 2, &response);
    ck_assert_str_eq(describe_events(&response).text,
                     "stake n1 0 20, shuffle, card 0 2C, card n0 0 3C, card n1 0 4C, card -1 9C, "
                     "card 0 5C, card n0 0 6C, card n1 0 7C, card -1 ??, turn 0");
    ck_assert_str_eq(describe_hands(&response.view).text, "2 5 / 9 ? [3 6] [4 7]");
    ck_assert_str_eq(response.view.chips, "70");
    ck_assert_str_eq(describe_legal(&response.view).text, "hit stand double");
    bj_tournament_free(tournament);
}
END_TEST

START_TEST(a_round_stays_in_view_until_the_next_deal_and_who_is_out_can_watch)
{
    BjTournament *tournament = stacked("", "players=3", FIRST_OF_THREE_LOSES "2 3 4 5 6 7");
    BjResponse response = play_all(tournament, "bet 100; bet 10; bet 10" THREE_STAND "bet 20");
    ck_assert_str_eq(describe_hands(&response.view).text, "T 8 lose / T 9 [T 9 push] [T 9 push]");
    response = send(tournament, "bet 20");
    ck_assert_str_eq(describe_hands(&response.view).text, "4 ? [2 5] [3 6]");
    ck_assert_str_eq(response.view.chips, "0");
    bj_tournament_free(tournament);
}
END_TEST

static BjAction always(void *action, const BjTournamentView *view)
{
    ck_assert_int_eq(view->player, view->standings.turn);
    return *(const BjAction *)action;
}

static void count_steps(void *steps, const BjResponse *response)
{
    ck_assert_int_eq(response->error, BJ_OK);
    ++*(int *)steps;
}

START_TEST(rivals_play_up_to_a_persons_turn_and_within_the_rules)
{
    BjTournament *tournament = stacked("", "players=3 button=1 chips=100,80,900", THREE_PUSH);
    BjAction too_much = {BJ_BET, 5000};
    const BjDecider decider = {always, &too_much};
    int steps = 0;
    const BjWatcher watcher = {count_steps, &steps, 0};
    ck_assert(bj_tournament_play_rivals(tournament, decider, &watcher));
    ck_assert_str_eq(standings_of(tournament).text,
                     "round 1, button 1, turn 0: 100, 0+80, 400+500");
    play_all(tournament, "bet 10");
    ck_assert(bj_tournament_play_rivals(tournament, decider, &watcher));
    ck_assert_int_eq(steps, 4);
    const BjResponse response = send(tournament, "stand");
    ck_assert_str_eq(describe_hands(&response.view).text, "T 9 push / T 9 [T 9 push] [T 9 push]");
    bj_tournament_free(tournament);
}
END_TEST

START_TEST(cards_are_stacked_only_before_the_first_bet)
{
    BjTournament *tournament = stacked("", "", PUSH_PUSH);
    ck_assert(!bj_tournament_stack(tournament, &(BjCardPattern){BJ_RANKS - 1, BJ_ANY_SUIT + 1}, 1));
    play_all(tournament, "bet 10");
    ck_assert(!bj_tournament_stack(tournament, &(BjCardPattern){BJ_ACE, BJ_SPADES}, 1));
    bj_tournament_free(tournament);
}
END_TEST

START_TEST(every_function_takes_null)
{
    BjResponse response;
    uint8_t hands = 1;
    size_t count = 1;
    ck_assert(!bj_tournament_new(NULL, NULL, bj_seed(1)) && !bj_tournament_copy(NULL));
    ck_assert(!bj_tournament_assign(NULL, NULL, NULL) && !bj_tournament_stack(NULL, NULL, 0));
    ck_assert(!bj_tournament_apply(NULL, (BjCommand){BJ_STATE, NULL}, 0, &response));
    ck_assert(!bj_tournament_step(NULL, (BjDecider){0}, 9, &response));
    ck_assert(bj_tournament_turn(NULL) == BJ_NOBODY && !bj_tournament_awaits_rival(NULL));
    ck_assert(!bj_tournament_history(NULL, &count) && count == 0);
    ck_assert(!bj_player_hands(NULL, 0, &hands) && hands == 0);
    ck_assert(!bj_tournament_save(NULL, NULL) && !bj_tournament_restore(NULL, 9));
    ck_assert_int_eq(bj_tournament_max_hands(NULL, 0), 0);
    bj_tournament_retell(NULL, 0, NULL);
    bj_tournament_free(NULL);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_tournament_goes_by_the_rules, 0, COUNT_OF(EXAMPLES));
    tcase_add_loop_test(tests, a_refusal_gives_its_reason_and_changes_nothing, 0,
                        COUNT_OF(REFUSALS));
    tcase_add_test(tests, events_and_views_are_for_any_one_player);
    tcase_add_test(tests, a_round_stays_in_view_until_the_next_deal_and_who_is_out_can_watch);
    tcase_add_test(tests, rivals_play_up_to_a_persons_turn_and_within_the_rules);
    tcase_add_test(tests, cards_are_stacked_only_before_the_first_bet);
    tcase_add_test(tests, every_function_takes_null);
}
