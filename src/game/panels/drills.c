#include "store/drills.h"
#include "game/panels/parts.h"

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
    /* TRANSLATORS: cells of the strategy chart that the player has learnt. */
    return words(_("%d of %d known"), known, (rows.last - rows.first + 1) * BJ_VALUES);
}

static void describe(PanelContext *ctx, StageNode *body)
{
    static const char *const NAMES[] = {[BJ_DRILL_HARD] = "Hard totals",
                                        [BJ_DRILL_SOFT] = "Soft totals",
                                        [BJ_DRILL_PAIRS] = "Pairs",
                                        [BJ_DRILL_MISTAKES] = "My mistakes"};
    static const char *const ABOUT[] = {
        [BJ_DRILL_HARD] = N_("No ace, or one that counts 1"),
        [BJ_DRILL_SOFT] = N_("An ace that counts 11"),
        [BJ_DRILL_PAIRS] = N_("Two cards of one value"),
        [BJ_DRILL_MISTAKES] = N_("Each comes back until it is right twice running"),
    };
    const BjDrillProgress *progress = ctx->state;
    const int mistakes = (int)bj_drill_open_mistakes(progress);
    add_prose(body,
              _("Practise basic strategy for this table, one decision at a time. Your chips, the "
                "shoe and your statistics stay as they are. The chart shows your progress."),
              COLOR_DIM);
    for (BjDrillKind kind = BJ_DRILL_HARD; kind <= BJ_DRILL_MISTAKES; kind++) {
        const bool of_mistakes = kind == BJ_DRILL_MISTAKES;
        const bool empty = of_mistakes && mistakes == 0;
        /* TRANSLATORS: a number of mistakes. */
        const Words state = of_mistakes
                                ? words(PLURAL("%d to mend", "%d to mend", mistakes), mistakes)
                                : section_progress(progress, (BjChartSection)kind);
        add_link(body,
                 (Button){NAMES[kind], word_for_drill(kind), state.text,
                          .request = request_for_mode(MODE_DRILL, (int32_t)kind),
                          .is_default = kind == BJ_DRILL_HARD,
                          .why_not = empty ? _("You have no mistakes to practise.") : NULL},
                 _(ABOUT[kind]));
    }
}

const Panel DRILLS_PANEL = {.title = N_("Drills"),
                            .parent = &MENU_PANEL,
                            .state_size = sizeof(BjDrillProgress),
                            .refresh = refresh,
                            .describe = describe};
