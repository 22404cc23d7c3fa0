#include "game/panels/column.h"

static void draw(Column *column)
{
    static const char *const MISTAKE_MODES[] = {
        [MISTAKES_OFF] = "The coach keeps quiet. History still marks mistakes.",
        [MISTAKES_TELL] = "After a mistake, the coach says what it cost.",
        [MISTAKES_WARN] = "The coach stops a mistake and lets you choose again.",
    };
    Frame *frame = column->frame;
    const Sheet *sheet = column->sheet;
    column_text(column, "The coach knows only the cards that you have seen.", COLOR_DIM);
    widget_switch(frame, column_row(column, 40), "Always show the hint", SETTING_ALWAYS_HINT);

    column_heading(column, "Mistakes");
    widget_setting(frame, column_row(column, 44), SETTING_MISTAKES, MISTAKES_OFF,
                   (Choice){.options = {"Off", "Tell me after", "Warn me first"}});
    column_text(column, MISTAKE_MODES[shell_setting(sheet->shell, SETTING_MISTAKES)], COLOR_DIM);

    column_heading(column, "Counting cards");
    column_text(column,
                sheet->facts.view->rules.penetration > 0
                    ? "Hi-Lo: add one for each 2 to 6 that you see, and take one off for each "
                      "ten, picture card or ace."
                    : "This table shuffles before every round, so there is nothing to count. "
                      "These show at the Shoe table.",
                COLOR_DIM);
    widget_switch(frame, column_row(column, 38), "Running count", SETTING_SHOW_RUNNING);
    widget_switch(frame, column_row(column, 38), "True count, for each deck left",
                  SETTING_SHOW_TRUE);
    widget_switch(frame, column_row(column, 38), "Decks left", SETTING_SHOW_DECKS);
    widget_switch(frame, column_row(column, 38), "Your exact edge in the next round",
                  SETTING_SHOW_EDGE);
    widget_switch(frame, column_row(column, 38), "Ask me for the count now and then",
                  SETTING_COUNT_QUIZ);
}

const Panel COACH_PANEL = {.title = "Coach", .parent = &MENU_PANEL, .draw = draw};
