#include "game/panels/help_rules.h"

#include "game/wording/rule_wording.h"
#include "game/worker/jobs.h"

#include <ctype.h>
#include <math.h>

static Words words_of_seats(const BjRules *rules)
{
    Words seats = {{0}};
    if (bj_rules_spots(rules) > 1)
        seats = words("Each circle that you bet on is a hand of its own.");
    if (rules->neighbours > 0)
        words_join(
            &seats, " ",
            "You play against the dealer alone: how the others play does not change your odds.");
    return seats;
}

void help_draw_game(Column *column, const BjRules *rules)
{
    column_text(column,
                words("Get closer to 21 than the dealer, without going over. Click chips to bet, "
                      "then Deal. You get two cards; %s. %s",
                      bj_rules_have_hole_card(rules)
                          ? "so does the dealer, one of them face down"
                          : "the dealer gets one, and a second only once you have played",
                      words_of_seats(rules).text)
                    .text,
                COLOR_TEXT);
    column_heading(column, "Counting your hand");
    column_text(
        column,
        "Number cards count their number, and picture cards 10. An ace counts 11, or 1 if 11 would "
        "take you over 21. While it counts 11 the hand is soft, and shows both totals: “7 / 17”.",
        COLOR_TEXT);
    column_heading(column, "Who wins");
    column_text(
        column,
        words("Over 21 is a bust, and loses. The dealer plays last, with no choices: "
              "drawing up to 16 and %s. If the dealer busts or has less, you win as much as "
              "you bet. A tie is a push: you keep your bet.",
              rules->hits_soft17 ? "on a soft 17" : "standing on 17 or more")
            .text,
        COLOR_TEXT);
    Words more = words("21 on your first two cards is a blackjack, and wins more. %s.",
                       words_of_rule(rules, BJ_RULE_BLACKJACK_PAYS).text);
    if (rules->dealer_blackjack != BJ_DEALER_PEEKS)
        words_join(&more, " ",
                   words("%s.", words_of_rule(rules, BJ_RULE_DEALER_BLACKJACK).text).text);
    if (rules->charlie > 0)
        words_join(&more, " ", words("%s.", words_of_rule(rules, BJ_RULE_CHARLIE).text).text);
    column_text(column, more.text, COLOR_TEXT);
}

static Words meaning_of_double(const BjRules *rules)
{
    const Words totals =
        rules->doubling == BJ_DOUBLE_ANY
            ? words("two cards")
            : words("two cards that make a hard %s", bj_rule_text(rules, BJ_RULE_DOUBLE).text);
    const bool not_after_split = bj_rules_offer(rules, BJ_SPLIT) && !rules->double_after_split;
    return words("On %s: bet as much again, take exactly one card, and stand.%s", totals.text,
                 not_after_split ? " Not after a split." : "");
}

static Words meaning_of_split(const BjRules *rules)
{
    const bool resplits = rules->max_hands > 2;
    return words("On two cards of equal value: bet as much again, and play each as a hand of its "
                 "own%s. Split aces %s%s.",
                 resplits ? words(", up to %d hands", rules->max_hands).text : "",
                 rules->hit_split_aces ? "may hit but not double" : "get one card each",
                 !resplits             ? ""
                 : rules->resplit_aces ? ", and may be split again"
                                       : ", and are not split again");
}

static Words meaning_of(const BjRules *rules, BjCommandKind move)
{
    switch (move) {
    case BJ_HIT:
        return words("Take another card.");
    case BJ_STAND:
        return words("Keep the hand as it is.");
    case BJ_DOUBLE:
        return meaning_of_double(rules);
    case BJ_SPLIT:
        return meaning_of_split(rules);
    case BJ_SURRENDER:
        return words("As your first move%s: give up, and keep half the bet%s.",
                     rules->surrender == BJ_SURRENDER_NOT_ACE ? ", except against an ace" : "",
                     bj_rules_have_hole_card(rules) ? "" : ", even if the dealer makes blackjack");
    default:
        return words("When the dealer shows an ace: stake half your bet, which pays 2 to 1 if the "
                     "dealer has blackjack.");
    }
}

void help_draw_moves(Column *column, const BjRules *rules)
{
    const float indent = 112;
    for (BjCommandKind move = BJ_HIT; move <= BJ_INSURE; move++)
        if (bj_rules_offer(rules, move))
            column_entry(column, word_for_move(move), meaning_of(rules, move).text, indent);
    column_entry(column, "Hint",
                 "Lights up the move to make. Under each move it shows how many chips that move "
                 "wins or loses on average.",
                 indent);
}

void help_draw_table(Column *column, const BjRules *rules)
{
    const StageRect row = column_row(column, 26);
    stage_text(column->frame->picture, words_of_table(column->ctx->facts.table_name).text,
               (StagePoint){row.x, stage_centre(row).y}, within(row.w, bold_text(22, COLOR_GOLD)));
    for (BjRule rule = 0; rule < (BjRule)BJ_RULE_KINDS; rule++) {
        const Words sentence = words_of_rule(rules, rule);
        if (!sentence.text[0])
            continue;
        column_entry(column, "•", sentence.text, 20);
        column_skip(column, -7);
    }
    column_skip(column, 7);
    const double *edge = job_edge(column->frame->shell->worker, rules);
    if (edge)
        column_text(column,
                    words("%s: that share of each bet, on average, with perfect play.",
                          words_of_edge(*edge).text)
                        .text,
                    COLOR_DIM);
}

static void draw_line(Column *column, const BjSideLineInfo *line, double chance)
{
    StagePicture *picture = column->frame->picture;
    const StageRect row = column_row(column, 17);
    const float middle = stage_centre(row).y;
    stage_text(picture, words("%c%s", toupper(line->name[0]), line->name + 1).text,
               (StagePoint){row.x, middle}, body_text(18, COLOR_TEXT));
    stage_text(picture, words("%d to 1", line->pays).text, (StagePoint){row.x + 300, middle},
               flush_right(bold_text(18, COLOR_TEXT)));
    const Words how_often = chance > 0
                                ? words("1 deal in %s", words_of_count(llround(1 / chance)).text)
                                : words("never");
    stage_text(picture, how_often.text, (StagePoint){row.x + row.w, middle},
               flush_right(body_text(18, COLOR_DIM)));
}

static void draw_side_bet(Column *column, const BjRules *rules, BjSideBet bet)
{
    static const char *const MEANINGS[BJ_SIDE_BETS] = {
        [BJ_SIDE_PAIRS] = "Your two cards, of one rank. Suit and colour pay more.",
        [BJ_SIDE_21_PLUS_3] = "Your two cards and the dealer's up card, as a poker hand."};
    BjSideBetOdds odds = {0};
    bj_side_bet_odds(bet, rules->decks, &odds);
    const StageRect room = column->room;
    column_heading(column, title_of_side_bet(bet));
    stage_text(column->frame->picture, words_of_edge(odds.value).text,
               (StagePoint){room.x + room.w, room.y + 20}, flush_right(bold_text(18, COLOR_BAD)));
    column_text(column, MEANINGS[bet], COLOR_DIM);
    for (BjSideLine line = BJ_LINE_NONE + 1; line < (BjSideLine)BJ_SIDE_LINES; line++)
        if (bj_side_line_info(line)->bet == bet)
            draw_line(column, bj_side_line_info(line), odds.chance[line]);
}

void help_draw_side_bets(Column *column, const BjRules *rules)
{
    column_text(column,
                "Each is a wager on the deal alone, of no more than the bet beside it, and is paid "
                "for its best line. The house edge is what it loses on average, out of every chip.",
                COLOR_TEXT);
    for (BjSideBet bet = 0; bet < (BjSideBet)BJ_SIDE_BETS; bet++)
        draw_side_bet(column, rules, bet);
    const double *edge = job_edge(column->frame->shell->worker, rules);
    column_skip(column, 8);
    if (edge)
        column_text(column,
                    words("The main bet, played perfectly, %s %.2f%%.",
                          *edge > 0 ? "gains" : "loses only", fabs(*edge) * 100)
                        .text,
                    COLOR_TEXT);
}
