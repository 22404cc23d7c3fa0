#include "game/screen/bar.h"

#include <math.h>

static const float MARGIN = 20;
static const float FIGURE_WIDTH = 172;
static const float BUTTON_HEIGHT = 60;
static const float WIDEST_PLACE = 150;
static const float STARTER_GAP = 16;
static const float STARTER_WIDTH = 138;
static const float TALL = 1200; /* from this height, the spare room becomes footroom */

static float middle_of(const Frame *frame)
{
    return frame->height - BAR_HEIGHT / 2;
}

float bar_footroom(float height)
{
    return height >= TALL ? BUTTON_HEIGHT * FOOTROOM_ZOOM + 22 : 0;
}

StageRect bar_row(const Frame *frame, float width)
{
    if (frame->footroom == 0)
        return stage_rect_around((StagePoint){frame->width / 2, middle_of(frame)}, width,
                                 BUTTON_HEIGHT);
    const StagePoint centre = {(frame->width - (STARTER_GAP + STARTER_WIDTH) * FOOTROOM_ZOOM) / 2,
                               frame_floor(frame) + frame->footroom / 2 + 4};
    return stage_rect_around(centre, width * FOOTROOM_ZOOM, BUTTON_HEIGHT * FOOTROOM_ZOOM);
}

StageRect bar_place(const Frame *frame, int32_t index, int32_t count)
{
    return part_of(bar_row(frame, fminf(BAR_MIDDLE_WIDTH, (float)count * WIDEST_PLACE)), index,
                   count);
}

void bar_main_button(Frame *frame, Button button)
{
    const StageRect row = bar_row(frame, BAR_MIDDLE_WIDTH);
    const float zoom = frame_bar_zoom(frame);
    button.style = BUTTON_PRIMARY;
    button.text_size = 23;
    button.is_default = true;
    widget_button(
        frame, (StageRect){row.x + row.w + STARTER_GAP * zoom, row.y, STARTER_WIDTH * zoom, row.h},
        button);
}

void bar_figure(Frame *frame, const char *caption, const char *figure)
{
    StageTextStyle style = bold_text(30, COLOR_GOLD_LIGHT);
    while (style.size > 16 && stage_text_width(frame->picture, figure, style) > FIGURE_WIDTH)
        style.size -= 2;
    stage_text(frame->picture, caption, (StagePoint){MARGIN, middle_of(frame) - 20},
               bold_text(15, COLOR_DIM));
    stage_text(frame->picture, figure, (StagePoint){MARGIN, middle_of(frame) + 10},
               within(FIGURE_WIDTH, style));
}

void bar_small_button(Frame *frame, Button button)
{
    button.text_size = 18;
    widget_button(frame, (StageRect){MARGIN + FIGURE_WIDTH + 8, middle_of(frame) - 22, 96, 44},
                  button);
}

void bar_leave_button(Frame *frame, const Panel *panel)
{
    bar_small_button(frame, (Button){"Leave", "Leave", .request = {REQUEST_LEAVE, .panel = panel},
                                     .key = STAGE_KEY_ESCAPE});
}

int32_t bar_moves(const BjView *view, bool landed, BjCommandKind moves[BJ_MOVE_KINDS])
{
    static const BjCommandKind ORDER[] = {BJ_HIT,       BJ_STAND,  BJ_DOUBLE, BJ_SPLIT,
                                          BJ_SURRENDER, BJ_INSURE, BJ_DECLINE};
    const bool insuring = view->phase == BJ_PHASE_INSURANCE && landed;
    int32_t count = 0;
    for (const BjCommandKind *move = ORDER; move < ORDER + LENGTH(ORDER); move++)
        if (bj_rules_offer(&view->rules, *move) &&
            (*move == BJ_INSURE || *move == BJ_DECLINE) == insuring)
            moves[count++] = *move;
    return count;
}

Button button_for_move(BjCommandKind move, StageHandler handler)
{
    static const struct {
        const char *name;
        StageKey key;
    } CONTROLS[BJ_MOVE_KINDS] = {
        [BJ_BET] = {"Deal", STAGE_KEY_NONE}, [BJ_HIT] = {"Hit", 'h'},
        [BJ_STAND] = {"Stand", 's'},         [BJ_DOUBLE] = {"Double", 'd'},
        [BJ_SPLIT] = {"Split", 'p'},         [BJ_SURRENDER] = {"Surrender", 'r'},
        [BJ_INSURE] = {"Insure", 'y'},       [BJ_DECLINE] = {"Decline", 'n'}};
    return (Button){CONTROLS[move].name, word_for_move(move),    .text_size = 21,
                    .handler = handler,  .value = (int32_t)move, .key = CONTROLS[move].key};
}
