#include "store/drills.h"
#include "game/panels/column.h"
#include "game/screen/placed.h"

static void refresh(PanelContext *ctx)
{
    Failure failure;
    shell_check(ctx->shell, drills_read(ctx->facts.home, ctx->state, &failure), &failure);
}

static Words section_progress(const BjDrillProgress *progress, BjChartSection section)
{
    const BjChartRows rows = bj_chart_rows(section);
    int32_t known = 0;
    for (uint8_t row = rows.first; row <= rows.last; row++) {
        for (int32_t up = 1; up <= BJ_VALUES; up++) {
            const BjCellProgress cell =
                bj_drill_cell(progress, (BjChartPlace){section, row, (uint8_t)up});
            known += cell.tries > 0 && !bj_cell_is_open_mistake(cell);
        }
    }
    return words("%d of %d known", known, (rows.last - rows.first + 1) * BJ_VALUES);
}

static void draw(Column *column)
{
    static const char *const NAMES[] = {[BJ_DRILL_HARD] = "Hard totals",
                                        [BJ_DRILL_SOFT] = "Soft totals",
                                        [BJ_DRILL_PAIRS] = "Pairs",
                                        [BJ_DRILL_MISTAKES] = "My mistakes"};
    static const char *const ABOUT[] = {
        [BJ_DRILL_HARD] = "No ace, or one that counts 1",
        [BJ_DRILL_SOFT] = "An ace that counts 11",
        [BJ_DRILL_PAIRS] = "Two cards of one value",
        [BJ_DRILL_MISTAKES] = "Each comes back until it is right twice running",
    };
    Frame *frame = column->frame;
    const BjDrillProgress *progress = column->ctx->state;
    const unsigned mistakes = bj_drill_open_mistakes(progress);
    column_text(column,
                "Practise basic strategy for this table, one decision at a time. Your chips, the "
                "shoe and your statistics stay as they are. The chart shows your progress.",
                COLOR_DIM);
    column_skip(column, 8);
    for (BjDrillKind kind = BJ_DRILL_HARD; kind <= BJ_DRILL_MISTAKES; kind++) {
        const bool of_mistakes = kind == BJ_DRILL_MISTAKES;
        const bool empty = of_mistakes && mistakes == 0;
        const StageRect row = column_row(column, 92);
        widget_tile(frame, row,
                    (Button){NAMES[kind], .request = request_for_mode(MODE_DRILL, (int32_t)kind),
                             .is_default = kind == BJ_DRILL_HARD,
                             .why_not = empty ? "You have no mistakes to practise." : NULL});
        const Words state = of_mistakes ? words("%u to mend", mistakes)
                                        : section_progress(progress, (BjChartSection)kind);
        stage_text(frame->picture, word_for_drill(kind), (StagePoint){row.x + 20, row.y + 30},
                   bold_text(22, empty ? COLOR_FAINT : COLOR_TEXT));
        stage_text(frame->picture, state.text, (StagePoint){row.x + row.w - 20, row.y + 30},
                   flush_right(bold_text(18, empty ? COLOR_FAINT : COLOR_GOLD)));
        stage_text(frame->picture, ABOUT[kind], (StagePoint){row.x + 20, row.y + 63},
                   body_text(18, empty ? COLOR_FAINT : COLOR_DIM));
    }
}

const Panel DRILLS_PANEL = {.title = "Drills",
                            .parent = &MENU_PANEL,
                            .state_size = sizeof(BjDrillProgress),
                            .refresh = refresh,
                            .draw = draw};
