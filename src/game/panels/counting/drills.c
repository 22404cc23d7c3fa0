#include "game/counting/bests.h"
#include "game/counting/counter.h"
#include "game/panels/column.h"
#include "game/screen/placed.h"

typedef struct {
    Score of[COUNT_DRILLS];
} Bests;

static void refresh(PanelContext *ctx)
{
    Bests *bests = ctx->state;
    for (CountDrillKind kind = 0; kind < COUNT_DRILLS; kind++)
        bests->of[kind] =
            best_read(ctx->facts.home, kind, shell_setting(ctx->shell, SETTING_COUNTDOWN_PAIRS));
}

static BjMessage why_not(const PanelContext *ctx, CountDrillKind kind)
{
    const BjCountSystem system = counter_system(ctx->shell);
    if (kind == COUNT_DRILL_TRUE_COUNT && !bj_system_is_balanced(&system))
        return (BjMessage){.text =
                               "Your system is unbalanced, so it has no true count to work out."};
    if (kind == COUNT_DRILL_INDICES && !bj_worth_counting(&ctx->facts.view->rules, NULL))
        return (BjMessage){.text = "Indices belong to a table. Sit at one with a cut card first."};
    return (BjMessage){0};
}

static void draw(Column *column)
{
    Frame *frame = column->frame;
    const Bests *bests = column->ctx->state;
    column_text(column, "Each goes by your system. Your chips and the shoe stay as they are.",
                COLOR_DIM);
    column_skip(column, 8);
    for (CountDrillKind kind = 0; kind < COUNT_DRILLS; kind++) {
        const CountDrillInfo *info = count_drill_info(kind);
        const BjMessage why = why_not(column->ctx, kind);
        const StageRect row = column_row(column, 92);
        widget_tile(frame, row,
                    (Button){stage_name("Drill %s", info->name).text, .why_not = why.text,
                             .request = request_for_mode(MODE_COUNT_DRILL, (int32_t)kind),
                             .is_default = kind == 0});
        stage_text(frame->picture, info->title, (StagePoint){row.x + 20, row.y + 30},
                   bold_text(22, why.text[0] ? COLOR_FAINT : COLOR_TEXT));
        if (bests->of[kind].right > 0)
            stage_text(frame->picture,
                       words("Best %s", words_of_score(kind, bests->of[kind]).text).text,
                       (StagePoint){row.x + row.w - 20, row.y + 30},
                       flush_right(bold_text(18, COLOR_GOLD)));
        stage_text(frame->picture, info->about, (StagePoint){row.x + 20, row.y + 63},
                   body_text(18, why.text[0] ? COLOR_FAINT : COLOR_DIM));
    }
}

const Panel COUNT_DRILLS_PANEL = {.title = "Counting drills",
                                  .parent = &COUNTING_PANEL,
                                  .state_size = sizeof(Bests),
                                  .refresh = refresh,
                                  .draw = draw};
