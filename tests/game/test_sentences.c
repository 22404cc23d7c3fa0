/* Everything that the rail says of a round, at every named table: it is true, it fits the least
 * window, and it is in sentences.txt, where it can be read. Numbers are # there. The coach's
 * reasons for a first move are in reasons.txt. */
#include "engine/random_play.h"
#include "game/player.h"
#include "game/screen/bar.h"
#include "game/sight.h"
#include "support/suite.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { ROUNDS = 6000, MOST_SENTENCES = 200, STACKED = 40 };

static struct {
    Words text;
    bool was_said;
} listed[MOST_SENTENCES];
static int32_t listed_count, unlisted_count;
static Frame frame;
static size_t longest_laid_out;

static void read_list(const char *path)
{
    listed_count = unlisted_count = 0;
    memset(listed, 0, sizeof listed);
    FILE *file = fopen(path, "r");
    ENSURE(file);
    for (Words line; fgets(line.text, sizeof line.text, file);) {
        line.text[strcspn(line.text, "\n")] = '\0';
        ENSURE(listed_count < MOST_SENTENCES);
        listed[listed_count++].text = line;
    }
    fclose(file);
}

static void tick_off(const char *sentence)
{
    for (int32_t i = 0; i < listed_count; i++) {
        if (strcmp(listed[i].text.text, sentence) == 0) {
            listed[i].was_said = true;
            return;
        }
    }
    printf("%s\n", sentence);
    ENSURE(listed_count < MOST_SENTENCES);
    listed[listed_count].text = words("%s", sentence);
    listed[listed_count++].was_said = true;
    unlisted_count++;
}

static void expect_listed(const char *text)
{
    char sentence[sizeof(Words)];
    size_t length = 0;
    for (const char *at = text; *at; at++) {
        const bool in_number = length > 0 && sentence[length - 1] == '#';
        if (in_number && (isdigit(*at) || (strchr(",.", *at) && isdigit(at[1]))))
            continue;
        sentence[length++] = isdigit(*at) ? '#' : *at;
        if (strchr(".?!", *at)) {
            sentence[length] = '\0';
            tick_off(sentence + (sentence[0] == ' '));
            length = 0;
        }
    }
    if (length > 0)
        ck_abort_msg("This does not end: %s", text);
}

static void expect_list_was_said(void)
{
    fflush(stdout);
    ck_assert_msg(unlisted_count == 0, "The sentences above are not in the list");
    for (int32_t i = 0; i < listed_count; i++)
        ck_assert_msg(listed[i].was_said, "Never said: %s", listed[i].text.text);
}

/* Measuring is slow, so it is kept for what is near the longest so far. */
static void expect_to_fit(Words first, Words second)
{
    const size_t length = strlen(first.text) + strlen(second.text);
    if (length + 8 < longest_laid_out && !second.text[0])
        return;
    if (length > longest_laid_out)
        longest_laid_out = length;
    Message message = {0};
    message_add(&message, first, 0);
    message_add(&message, second, 0);
    const MessageLayout layout = message_lay_out(&frame, &message);
    if (message.count > 0 && (layout.size.y > MESSAGE_TALLEST_TEXT || layout.parts < message.count))
        ck_abort_msg("This does not fit: %s %s", first.text, second.text);
}

static void expect_if_and_only_if(const char *text, const char *part, bool is_true)
{
    if ((strstr(text, part) != NULL) != is_true)
        ck_abort_msg("\"%s\" is %s: %s", part, is_true ? "missing" : "untrue", text);
}

static void expect_only_if(const char *text, const char *part, bool is_true)
{
    expect_if_and_only_if(text, part, is_true && strstr(text, part));
}

/* Judged from the cards and the chips, and not from the outcomes that the words are made of. */
static void expect_result_true(const char *text, const BjView *view, BjTenths gain)
{
    const BjTotal dealers = bj_total(view->dealer.cards, view->dealer.count);
    const bool natural = dealers.points == 21 && view->dealer.count == 2;
    const BjTotal first = bj_total(view->hands[0].cards, view->hands[0].count);
    const bool all_bust = view->hand_count == 1 && first.bust;
    const Words amount = words_of_amount(gain);
    expect_if_and_only_if(text, words("You win %s", amount.text).text, gain > 0);
    expect_if_and_only_if(text, words("You lose %s", amount.text).text, gain < 0);
    expect_if_and_only_if(text, "You break even", gain == 0);
    expect_if_and_only_if(text, "Over 21", all_bust);
    expect_if_and_only_if(text, "Insurance wins", view->insurance > 0 && natural);
    expect_if_and_only_if(text, "Insurance loses", view->insurance > 0 && !natural);
    expect_only_if(text, "Dealer busts", dealers.bust && !all_bust);
    expect_only_if(text, "Dealer has blackjack", natural);
    expect_only_if(text, "both have", natural && first.points == 21 && view->hands[0].count == 2);
    expect_only_if(text, "Blackjack!", first.points == 21 && view->hands[0].count == 2);
    expect_only_if(text, "You beat", !first.bust && first.points > dealers.points);
    expect_only_if(text, "Dealer wins", !dealers.bust && first.points < dealers.points);
    expect_only_if(text, "A tie", first.points == dealers.points);
    expect_only_if(text, "Charlie", view->hands[0].count == view->rules.charlie && !first.bust);
}

static BjCommandKind any_move(const BjTable *table, unsigned *random)
{
    const BjView view = bj_table_view(table);
    BjCommandKind moves[BJ_MOVE_KINDS];
    const int32_t count = bar_moves(&view, true, moves);
    for (int32_t i = 0; i < count; i++) {
        BjMessage why;
        const BjError error = bj_table_check(table, (BjCommand){.kind = moves[i]}, &why);
        if (error == BJ_ERROR_NOT_ENOUGH_CHIPS)
            expect_listed(words_of_shortfall(&view, bj_command_name(moves[i]), true).text);
        else if (error != BJ_OK)
            expect_listed(why.text);
    }
    BjCommandKind move = BJ_SPLIT;
    if (rand_r(random) % 4 == 0)
        move = moves[rand_r(random) % count];
    while (!bj_moves_have(view.legal, move))
        move = moves[rand_r(random) % count];
    return move;
}

static BjBets any_bets(const BjRules *rules, unsigned *random)
{
    BjBets bets = {0};
    const int spots = 1 + rand_r(random) % bj_rules_spots(rules);
    const bool has_sides = rules->side_bets && rand_r(random) % 2;
    for (BjSpotBet *spot = bets.spots; spot < bets.spots + spots; spot++) {
        spot->bet = rules->max_bet - rand_r(random) % 2;
        for (int32_t side = 0; side < BJ_SIDE_BETS && has_sides; side++)
            spot->side[side] = rand_r(random) % 2 * spot->bet;
    }
    return bets;
}

/* Cards from a handful, which makes pairs, aces and the rare lines common. */
static void stack_few_cards(BjTable *table, unsigned *random)
{
    static const char *const HANDFULS[] = {"AS AH KS KD 9S", "8S 8C 8H AD 3S TS", "2S 3S 4S 4H AS",
                                           "7S 7S 7H TD"};
    size_t count = 0;
    BjCardPattern *handful =
        bj_cards_parse(HANDFULS[rand_r(random) % LENGTH(HANDFULS)], &count, NULL);
    BjCardPattern cards[STACKED];
    for (int32_t i = 0; i < STACKED; i++)
        cards[i] = handful[(size_t)rand_r(random) % count];
    ENSURE(bj_table_stack(table, cards, STACKED));
    free(handful);
}

static void play_round(const BjRules *rules, unsigned *random)
{
    BjTable *table = bj_table_new(rules, bj_seed((uint64_t)rand_r(random)));
    const BjBets bets = any_bets(rules, random);
    const BjTenths funds = bj_bets_total(&bets) * (rand_r(random) % 10 ? 20 : 1);
    BjResponse reply;
    bj_table_apply(table, (BjCommand){BJ_BUYIN, bj_amount_text(funds).text}, &reply);
    if (rand_r(random) % 2)
        stack_few_cards(table, random);
    ENSURE(bj_table_apply(table, (BjCommand){BJ_BET, bj_bets_text(&bets).text}, &reply));
    while (reply.view.phase != BJ_PHASE_BETTING) {
        const Words turn = words_of_turn(&reply.view, false);
        expect_listed(turn.text);
        expect_to_fit(turn, (Words){{0}});
        bj_table_apply(table, (BjCommand){.kind = any_move(table, random)}, &reply);
    }
    const Words result = words_of_result(&reply.view);
    expect_listed(result.text);
    expect_to_fit(result, (Words){{0}});
    expect_result_true(result.text, &reply.view, reply.view.funds - funds);
    bj_table_free(table);
}

static void begin_least_window(void)
{
    static StagePicture picture;
    stage_picture_begin(&picture, open_assets(), (StageSize){LEAST_WIDTH, LEAST_HEIGHT});
    picture.pen.scale = LEAST_WIDTH / SCREEN_LEAST_WIDTH;
    frame =
        (Frame){.picture = &picture, .width = SCREEN_LEAST_WIDTH, .height = SCREEN_LEAST_HEIGHT};
}

START_TEST(every_sentence_is_true_listed_and_fits)
{
    BjRules others = bj_builtin_table_named("europe")->rules;
    static const char *const UNNAMED[] = {"dealer_blackjack=obo", "charlie=5", "surrender=not_ace",
                                          "blackjack_pays=6:5", "double_after_split=no"};
    for (int32_t i = 0; i < LENGTH(UNNAMED); i++)
        ENSURE(bj_rules_assign(&others, UNNAMED[i], NULL));
    read_list(SENTENCES);
    begin_least_window();
    unsigned random = 1;
    for (size_t table = 0; table <= BJ_BUILTIN_TABLES; table++)
        for (int round = 0; round < ROUNDS; round++)
            play_round(table < BJ_BUILTIN_TABLES ? &bj_builtin_table(table)->rules : &others,
                       &random);
    expect_list_was_said();
    stage_assets_close(frame.picture->assets);
}
END_TEST

START_TEST(a_hint_is_listed_and_fits_under_every_question)
{
    read_list(REASONS);
    begin_least_window();
    unsigned random = 1;
    for (int round = 0; round < 600; round++) {
        const BjRules *rules = &bj_builtin_table_named(round % 3 ? "vegas" : "europe")->rules;
        BjTable *table = bj_table_new(rules, bj_seed((uint64_t)round));
        const BjBets bets = any_bets(rules, &random);
        BjResponse reply;
        BjCoach coach = {0};
        BjAdvice advice;
        bj_table_apply(table, (BjCommand){BJ_BUYIN, "1000000"}, &reply);
        if (round % 2)
            stack_few_cards(table, &random);
        bj_table_apply(table, (BjCommand){BJ_BET, bj_bets_text(&bets).text}, &reply);
        bj_coach_observe(&coach, &reply);
        if (bj_coach_advise(&coach, &reply.view, NULL, &advice)) {
            expect_listed(advice.reason.text);
            expect_to_fit(words_of_turn(&reply.view, true), words("%s", advice.reason.text));
        }
        bj_table_free(table);
    }
    expect_list_was_said();
    stage_assets_close(frame.picture->assets);
}
END_TEST

/* With the keys that lead to each, from a table's first picture. */
static const struct {
    Seating seating;
    const char *keys, *sentence;
} BETWEEN_ROUNDS[] = {
    {{.buyin = "9"}, "", "Place your bet, then deal."},
    {{.table = "vegas", .buyin = "9"}, "", "The least bet here is 25. Buy in to play."},
    {{.table = "vegas", .buyin = "99"},
     "",
     "Chips go to the ringed circle. Click another, or use ← and →. Then deal."},
    {{.table = "vegas", .buyin = "99"}, "3", "The least bet here is 25."},
    {{.table = "vegas", .buyin = "1049"},
     "2000",
     "You have 1,049, which is not enough to bet 2,000. You can buy in for more."},
    {{"5 9 6 8", .buyin = "9"},
     "6\nd",
     "You have 3, which is not enough to double. You can buy in for more."},
    {{"8 A 8 8 A 2", .rules = {"insurance=no"}, "9"},
     "\np",
     "Hand 1 of 2. You have a soft 19, and the dealer shows an ace."},
    {{.table = "vegas", .buyin = "99"},
     "<5",
     "Second spot, Pairs: 5. On average it loses 6.1% of what is put on it. Your bets come to 30."},
    {{.table = "vegas", .buyin = "99"}, ">>>", "Third spot: no bet. Your bets come to 25."},
    {{.rules = {"side_bets=yes"}, "99"}, ">>1>", "Main bet: 1. Your bets come to 2."},
    {{.buyin = "9"}, "c\n", "Click a chip to place a bet first."},
    {{.buyin = "9"}, "cc", "There is no bet to clear."},
    {{.buyin = "9"}, "u", "There is no change of bet to undo."},
    {{.buyin = "9"}, "1,0", "\"1,0\" is not a whole number yet, so the bet is as it was."},
    {{"T 9 6 8", .buyin = "9"}, "6\ns", "You cannot cover that bet again, so it drops to 3."},
    {{"2 3 2 3 4 5 6", .rules = {"decks=1", "penetration=10"}, "9"},
     "\ns",
     "The cut card is out, so a shuffle comes next."},
};

START_TEST(between_rounds_the_rail_says_what_to_do)
{
    Player *player = sit_down(BETWEEN_ROUNDS[_i].seating);
    for (const char *key = BETWEEN_ROUNDS[_i].keys; *key; key++) {
        if (*key == '>' || *key == '<')
            press_key(player, *key == '>' ? STAGE_KEY_RIGHT : STAGE_KEY_LEFT);
        else
            press(player, (char[]){*key, '\0'});
    }
    ck_assert_msg(find_label(picture_of(player), BETWEEN_ROUNDS[_i].sentence),
                  "Not on one line of: %s", all_texts(picture_of(player)).text);
    leave(player);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, every_sentence_is_true_listed_and_fits);
    tcase_add_loop_test(tests, between_rounds_the_rail_says_what_to_do, 0, LENGTH(BETWEEN_ROUNDS));
    tcase_add_test(tests, a_hint_is_listed_and_fits_under_every_question);
}
