/* The two ends of the bar along the bottom: the bankroll, and the buttons that are always there. */
#include "game/drill.h"
#include "game/panels/panel.h"
#include "game/screen/widgets.h"

static const float MARGIN = 20;
static const float BANKROLL_WIDTH = 172;

static void draw_figure(Frame *frame, const char *caption, const char *figure, float middle)
{
    StageTextStyle style = bold_text(30, COLOR_GOLD_LIGHT);
    while (style.size > 16 && stage_text_width(frame->picture, figure, style) > BANKROLL_WIDTH)
        style.size -= 2;
    stage_text(frame->picture, caption, (StagePoint){MARGIN, middle - 20},
               bold_text(15, COLOR_DIM));
    stage_text(frame->picture, figure, (StagePoint){MARGIN, middle + 10},
               within(BANKROLL_WIDTH, style));
}

static void draw_left_end(Frame *frame, float middle)
{
    const Game *game = frame->game;
    const StageRect area = {MARGIN + BANKROLL_WIDTH + 8, middle - 22, 96, 44};
    if (game->mode == MODE_LIVE) {
        draw_figure(frame, "YOUR CHIPS", game->live.chips.text, middle);
        widget_button(frame, area,
                      (Button){.label = "Buy in",
                               .text_size = 18,
                               .handler = panels_open,
                               .value = PANEL_BUY_IN,
                               .key = 'b'});
        return;
    }
    if (game->mode == MODE_DRILL)
        draw_figure(frame, "DRILL", drill_score(game).text, middle);
    else
        draw_figure(frame, "REPLAY", words_of_count(game->replay.round.number).text, middle);
    widget_button(
        frame, area,
        (Button){
            .label = "Leave", .text_size = 18, .handler = game_return, .key = STAGE_KEY_ESCAPE});
}

static void draw_right_end(Frame *frame, float middle)
{
    const Game *game = frame->game;
    const bool muted = game_setting(game, SETTING_MUTED);
    Button buttons[] = {
        button_for_setting(SETTING_MUTED, !muted),
        {"Help", .icon = "help", .handler = panels_toggle, .value = PANEL_HELP,
         .key = STAGE_KEY_F1},
        {"Menu", .icon = "menu", .handler = panels_toggle, .value = PANEL_MENU,
         .key = game->mode == MODE_LIVE ? STAGE_KEY_ESCAPE : STAGE_KEY_NONE},
    };
    buttons[0].icon = muted ? "muted" : "sound";
    buttons[0].key = 'm';
    buttons[0].name = "Mute";
    const StageRect row = {frame->width - 156, middle - 22, 144, 44};
    for (int32_t i = 0; i < LENGTH(buttons); i++) {
        buttons[i].style = BUTTON_BARE;
        widget_button(frame, part_of(row, i, LENGTH(buttons)), buttons[i]);
    }
}

void bar_draw(Frame *frame)
{
    const float middle = frame->height - BAR_HEIGHT / 2;
    draw_left_end(frame, middle);
    draw_right_end(frame, middle);
}
