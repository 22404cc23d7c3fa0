/* The game for someone who has never played it, in the terms of the rules in force. */
#include "game/panels/column.h"
#include "game/worker/sums.h"

typedef enum { PAGE_GAME, PAGE_MOVES, PAGE_TABLE, PAGE_KEYS } Page;

static void draw_entry(Column *column, const char *term, const char *meaning, float indent)
{
    const StageRect room = column->room;
    StagePicture *picture = column->frame->picture;
    stage_paragraph(picture, term, (StagePoint){room.x, room.y},
                    within(indent, bold_text(18, COLOR_GOLD)));
    column_row(column, stage_paragraph(picture, meaning, (StagePoint){room.x + indent, room.y},
                                       within(room.w - indent, body_text(18, COLOR_TEXT))));
}

static void draw_game(Column *column, const BjRules *rules)
{
    column_text(column,
                "Get closer to 21 than the dealer, without going over. Click chips to bet, then "
                "Deal. You get two cards; so does the dealer, one of them face down.",
                COLOR_TEXT);
    column_heading(column, "Counting your hand");
    column_text(
        column,
        "Number cards count their number, and picture cards 10. An ace counts 11, or 1 if 11 would "
        "take you over 21. While it counts 11 the hand is soft, and shows both totals: “7 / 17”.",
        COLOR_TEXT);
    column_heading(column, "Who wins");
    column_text(column,
                words("Over 21 is a bust, and loses at once. Otherwise the dealer plays last, with "
                      "no choices: drawing up to 16 and %s. If the dealer busts or has less, you "
                      "win as much as you bet. A tie is a push: you keep your bet.",
                      rules->hits_soft17 ? "on a soft 17" : "standing on 17 or more")
                    .text,
                COLOR_TEXT);
    column_text(column,
                words("21 on your first two cards is a blackjack, and wins more. %s.",
                      words_of_rule(rules, BJ_RULE_BLACKJACK_PAYS).text)
                    .text,
                COLOR_TEXT);
}

static void draw_moves(Column *column, const BjRules *rules)
{
    static const char *const MEANINGS[] = {
        [BJ_HIT] = "Take another card.",
        [BJ_STAND] = "Keep the hand as it is.",
        [BJ_DOUBLE] = "On two cards: bet as much again, take exactly one card, and stand.",
        [BJ_SPLIT] = "On two cards of equal value: bet as much again, and play each as a hand of "
                     "its own. Split aces get one card each.",
        [BJ_SURRENDER] = "As your first move: give up, and keep half the bet.",
        [BJ_INSURE] = "When the dealer shows an ace: a side bet of half your bet, which pays 2 to "
                      "1 if the dealer has blackjack.",
    };
    const float indent = 112;
    for (BjCommandKind move = BJ_HIT; move <= BJ_INSURE; move++)
        if (bj_rules_offer(rules, move))
            draw_entry(column, word_for_move(move), MEANINGS[move], indent);
    draw_entry(column, "Hint",
               "Lights up the best move for the cards that are left. Under each move it shows how "
               "many chips that move wins or loses on average.",
               indent);
}

static void draw_table(Column *column, const BjRules *rules)
{
    const StageRect row = column_row(column, 32);
    stage_text(column->frame->picture, words_of_table(column->sheet->facts.table_name).text,
               (StagePoint){row.x, stage_centre(row).y}, within(row.w, bold_text(22, COLOR_GOLD)));
    for (BjRule rule = 0; rule < BJ_RULE_COUNT; rule++) {
        const Words sentence = words_of_rule(rules, rule);
        if (sentence.text[0] && rule != BJ_RULE_MAX_BET)
            draw_entry(column, "•", sentence.text, 20);
    }
    const double *edge = sums_edge(column->frame->shell->worker, rules);
    if (edge)
        column_text(column,
                    words("%s: that share of each bet, on average, with perfect play.",
                          words_of_edge(*edge).text)
                        .text,
                    COLOR_DIM);
}

static void draw_keys(Column *column)
{
    static const char *const KEYS[][2] = {
        {"Enter, Space", "Deal, or press the outlined button"},
        {"Tab", "Move the outline"},
        {"H, S", "Hit, stand"},
        {"D, P, R", "Double, split, surrender"},
        {"Y, N", "Take or decline insurance"},
        {"A", "Ask for a hint"},
        {"0 to 9, arrows", "Set the bet"},
        {"C", "Clear the bet"},
        {"B", "Buy in"},
        {"M", "Mute"},
        {"F1, F11", "Help, full screen"},
        {"Esc", "Close a panel, or open the menu"},
    };
    for (int32_t i = 0; i < LENGTH(KEYS); i++)
        draw_entry(column, KEYS[i][0], KEYS[i][1], 160);
    column_text(column, "Any click or key hurries the cards along, and plays no move.", COLOR_DIM);
}

static void turn_to(void *context, int32_t page)
{
    Page *shown = ((Sheet *)context)->state;
    *shown = (Page)page;
}

static void draw(Column *column)
{
    const Sheet *sheet = column->sheet;
    const BjRules *rules = &sheet->facts.view->rules;
    const Page page = *(Page *)sheet->state;
    widget_choice(column->frame, column_row(column, 42),
                  &(Choice){"Help",
                            {"The game", "Moves", "This table", "Keys"},
                            (int32_t)page,
                            turn_to,
                            .first_value = PAGE_GAME});
    column_skip(column, 10);
    if (page == PAGE_GAME)
        draw_game(column, rules);
    else if (page == PAGE_MOVES)
        draw_moves(column, rules);
    else if (page == PAGE_TABLE)
        draw_table(column, rules);
    else
        draw_keys(column);
}

const Panel HELP_PANEL = {
    .title = "Help", .parent = &MENU_PANEL, .state_size = sizeof(Page), .draw = draw};
