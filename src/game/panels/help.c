/* Explains the game to someone who has never played it, by the rules in force. */
#include "game/panels/help_rules.h"
#include "game/screen/placed.h"

typedef enum { PAGE_GAME, PAGE_MOVES, PAGE_TABLE, PAGE_KEYS, PAGE_SIDE_BETS } Tab;

static void draw_keys(Column *column)
{
    static const char *const KEYS[][2] = {
        {"Enter, Space", "Deal, or press the outlined button"},
        {"Tab", "Move the outline"},
        {"H, S", "Hit, stand"},
        {"D, P, R", "Double, split, surrender"},
        {"Y, N", "Take or decline insurance"},
        {"A", "Ask for a hint"},
        {"0 to 9, ↑, ↓", "Type the bet, or change it by one"},
        {"←, →", "Choose a circle, if there are several"},
        {"Delete, C, U", "Empty that circle, clear all, undo"},
        {"K, E", "Check the count, bet by the ramp"},
        {"B, L, M", "Buy in, lobby, mute"},
        {"F1, F11", "Help, full screen"},
        {"Esc", "Close a panel, or open the menu"},
    };
    for (int32_t i = 0; i < LENGTH(KEYS); i++)
        column_entry(column, KEYS[i][0], KEYS[i][1], 160);
    column_text(column,
                "Drag chips on and off the circles; a right click takes one off. Any click or key "
                "hurries the cards along, and plays no move.",
                COLOR_DIM);
}

static void turn_to(void *context, int32_t page)
{
    Tab *shown = ((PanelContext *)context)->state;
    *shown = (Tab)page;
}

static void draw(Column *column)
{
    const PanelContext *ctx = column->ctx;
    const BjRules *rules = &ctx->facts.view->rules;
    const Tab chosen = *(Tab *)ctx->state;
    const Tab page = chosen == PAGE_SIDE_BETS && !rules->side_bets ? PAGE_GAME : chosen;
    Choice tabs = {"Help",
                   {"The game", "Moves", "This table", "Keys"},
                   (int32_t)page,
                   turn_to,
                   .first_value = PAGE_GAME};
    if (rules->side_bets) {
        tabs.options[PAGE_SIDE_BETS] = "Side bets";
        tabs.labels[PAGE_GAME] = "Game";
        tabs.labels[PAGE_TABLE] = "Table";
    }
    widget_choice(column->frame, column_row(column, 42), &tabs);
    column_skip(column, 6);
    switch (page) {
    case PAGE_GAME:
        help_draw_game(column, rules);
        break;
    case PAGE_MOVES:
        help_draw_moves(column, rules);
        break;
    case PAGE_TABLE:
        help_draw_table(column, rules);
        break;
    case PAGE_KEYS:
        draw_keys(column);
        break;
    case PAGE_SIDE_BETS:
        help_draw_side_bets(column, rules);
        break;
    }
}

const Panel HELP_PANEL = {.title = "Help",
                          .parent = &MENU_PANEL,
                          .state_size = sizeof(Tab),
                          .draw = draw,
                          .rehearsable = {turn_to}};
