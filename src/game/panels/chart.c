/* Basic strategy for the rules in force, with the hand in play marked. */
#include "game/panels/column.h"
#include "game/worker/sums.h"
#include "store/drills.h"

#include <math.h>

static const float HEADING_WIDTH = 54;
static const float TALLEST_ROW = 42;

typedef struct {
    BjChartSection section;
    uint64_t followed_moment; /* when it last turned to the hand in play */
    BjDrillProgress progress;
} Chart;

static StageColor color_for(BjCommandKind move)
{
    static const StageColor COLORS[BJ_MOVE_KINDS] = {[BJ_HIT] = 0xFF3B4447U,
                                                     [BJ_STAND] = 0xFF8E3B36U,
                                                     [BJ_DOUBLE] = 0xFF2B6CA6U,
                                                     [BJ_SPLIT] = 0xFF2A7D4FU,
                                                     [BJ_SURRENDER] = 0xFF74519EU};
    return COLORS[move];
}

static bool place_in_play(const Facts *facts, BjChartPlace *place)
{
    const BjView *view = facts->charted;
    if (!view || view->phase != BJ_PHASE_PLAYING)
        return false;
    const BjHandView *hand = &view->hands[view->active];
    *place = bj_chart_place(hand->cards, hand->count, view->dealer.cards[0]);
    return true;
}

static void refresh(Sheet *sheet)
{
    Chart *chart = sheet->state;
    Failure failure;
    shell_check(sheet->shell, drills_read(sheet->facts.home, &chart->progress, &failure), &failure);
    const uint64_t moment = sheet->facts.charted_moment;
    BjChartPlace place;
    if (chart->followed_moment != moment && place_in_play(&sheet->facts, &place)) {
        chart->followed_moment = moment;
        chart->section = place.section;
    }
}

static void open(Sheet *sheet)
{
    ((Chart *)sheet->state)->followed_moment = 0;
}

static void draw_cell(Frame *frame, StageRect area, BjChartCell cell, BjCellProgress progress)
{
    stage_box(frame->picture, stage_grow(area, -1),
              (StageBox){.radius = 4, .fill = color_for(cell.choices[0])});
    stage_text(frame->picture, bj_cell_letters(cell).text, stage_centre(area),
               centred(bold_text(17, COLOR_TEXT)));
    if (progress.tries == 0)
        return;
    /* Told apart by shape as well as colour. */
    const bool to_mend = bj_cell_is_open_mistake(progress);
    stage_box(frame->picture, (StageRect){area.x + area.w - 9, area.y + 3, 6, to_mend ? 14 : 6},
              (StageBox){.radius = 4, .fill = to_mend ? 0xFFFFB13BU : 0xFFB9F5CDU});
}

static void draw_grid(Column *column, const BjStrategy *strategy, BjChartSection section)
{
    Frame *frame = column->frame;
    const Chart *chart = column->sheet->state;
    const BjChartRows rows = bj_chart_rows(section);
    const StageRect room = column->room;
    const StagePoint cell = {
        (room.w - HEADING_WIDTH) / BJ_VALUES,
        floorf(fminf(TALLEST_ROW, room.h / (float)(rows.last - rows.first + 2)))};
    const StageTextStyle heading = centred(bold_text(17, COLOR_GOLD));
    BjChartPlace marked = {0};
    const bool has_mark =
        place_in_play(&column->sheet->facts, &marked) && marked.section == section;
    StageRect mark = {0};

    for (int32_t x = 0; x < BJ_VALUES; x++) {
        const uint8_t up = (uint8_t)((x + 1) % BJ_VALUES + 1); /* 2 to 10, then the ace */
        StageRect area = {room.x + HEADING_WIDTH + cell.x * (float)x, room.y, cell.x, cell.y};
        stage_text(frame->picture, up == 1 ? "A" : words("%d", up).text, stage_centre(area),
                   heading);
        for (uint8_t row = rows.first; row <= rows.last; row++) {
            const BjChartPlace place = {section, row, up};
            area.y += cell.y;
            if (x == 0)
                stage_text(frame->picture, bj_chart_row_name(section, row).text,
                           (StagePoint){room.x + HEADING_WIDTH / 2 - 4, stage_centre(area).y},
                           heading);
            draw_cell(frame, area, bj_strategy_cell(strategy, place),
                      bj_drill_cell(&chart->progress, place));
            if (has_mark && marked.row == row && marked.up == up)
                mark = area;
        }
    }
    if (mark.w > 0)
        stage_box(frame->picture, stage_grow(mark, 3),
                  (StageBox){.radius = 7, .line = STAGE_WHITE, .line_width = 3.5F});
}

static void draw_legend(Column *column, const BjRules *rules)
{
    static const char *const KEYS[] = {[BJ_HIT] = "H hit",
                                       [BJ_STAND] = "S stand",
                                       [BJ_DOUBLE] = "D double",
                                       [BJ_SPLIT] = "P split",
                                       [BJ_SURRENDER] = "R surrender"};
    StagePicture *picture = column->frame->picture;
    const StageTextStyle style = body_text(16, COLOR_DIM);
    const StageRect notes = column_last_row(column, 38);
    stage_paragraph(picture,
                    "Your hand down the side, the dealer's card across. A small letter: if the "
                    "first is not allowed. A dot: known. A bar: to mend.",
                    (StagePoint){notes.x, notes.y}, within(notes.w, style));
    const StageRect row = column_last_row(column, 18);
    StagePoint at = {row.x, stage_centre(row).y};
    for (BjCommandKind move = BJ_HIT; move <= BJ_SURRENDER; move++) {
        if (!bj_rules_offer(rules, move))
            continue;
        stage_box(picture, (StageRect){at.x, at.y - 8, 16, 16},
                  (StageBox){.radius = 4, .fill = color_for(move)});
        at.x += 34 + stage_text(picture, KEYS[move], (StagePoint){at.x + 21, at.y},
                                body_text(16, COLOR_TEXT));
    }
}

static void show_section(void *context, int32_t section)
{
    Chart *chart = ((Sheet *)context)->state;
    chart->section = (BjChartSection)section;
}

static void draw(Column *column)
{
    Sheet *sheet = column->sheet;
    const BjRules *rules = &sheet->facts.view->rules;
    const BjChartSection section = ((Chart *)sheet->state)->section;
    widget_choice(
        column->frame, column_row(column, 42),
        &(Choice){"Chart", {"Hard", "Soft", "Pairs"}, (int32_t)section, .handler = show_section});
    draw_legend(column, rules);
    const BjStrategy *strategy = sums_strategy(sheet->shell->worker, rules);
    if (strategy)
        draw_grid(column, strategy, section);
}

const Panel CHART_PANEL = {.title = "Strategy chart",
                           .parent = &MENU_PANEL,
                           .leaves_keys_to_table = true,
                           .state_size = sizeof(Chart),
                           .open = open,
                           .refresh = refresh,
                           .draw = draw};
