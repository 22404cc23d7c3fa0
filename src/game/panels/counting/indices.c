#include "game/counting/count_words.h"
#include "game/counting/counter.h"
#include "game/panels/column.h"
#include "game/screen/page.h"
#include "game/screen/placed.h"

static const float ROW_HEIGHT = 25;

typedef struct {
    int32_t first; /* the first row shown */
} Listing;

static void open(PanelContext *ctx)
{
    *(Listing *)ctx->state = (Listing){0};
}

static void scroll(PanelContext *ctx, int32_t rows)
{
    ((Listing *)ctx->state)->first += rows;
}

static void draw_row(Frame *frame, StageRect row, int32_t rank, const BjIndex *index, bool in_use,
                     double most_gain)
{
    StagePicture *picture = frame->picture;
    const float y = stage_centre(row).y;
    stage_text(picture, words("%d", rank).text, (StagePoint){row.x + 28, y},
               flush_right(body_text(16, COLOR_FAINT)));
    stage_text(picture, words_of_index_hand(index).text, (StagePoint){row.x + 40, y},
               body_text(18, in_use ? COLOR_TEXT : COLOR_FAINT));
    stage_text(picture, words_of_index_move(index).text, (StagePoint){row.x + 222, y},
               bold_text(18, in_use ? COLOR_GOLD_LIGHT : COLOR_FAINT));
    stage_fill(picture,
               (StageRect){row.x + row.w - 76, y - 4, 1 + 75 * (float)(index->gain / most_gain), 8},
               in_use ? COLOR_GOLD_DARK : COLOR_RULE);
}

static Words worth_of(const BjIndices *all, uint32_t used)
{
    double whole = 0, part = 0;
    for (uint32_t i = 0; i < all->count; i++) {
        whole += all->all[i].gain;
        part += i < used ? all->all[i].gain : 0;
    }
    if (all->count == 0)
        return words("No departure from the chart pays with these tags.");
    return used == 0 || used == all->count
               ? words("%u departures pay here. The bars show what each gains.", all->count)
               : words("These %u give %.0f%% of what all %u would gain.", used, 100 * part / whole,
                       all->count);
}

static void draw_list(Column *column, const BjIndices *all, uint32_t used)
{
    Listing *listing = column->ctx->state;
    const int32_t count = (int32_t)all->count;
    const int32_t page = (int32_t)((column->room.h - 44) / ROW_HEIGHT);
    if (listing->first > count - page)
        listing->first = count - page;
    if (listing->first < 0)
        listing->first = 0;
    const int32_t end = listing->first + page < count ? listing->first + page : count;
    for (int32_t i = listing->first; i < end; i++) {
        draw_row(column->frame,
                 (StageRect){column->room.x, column->room.y, column->room.w, ROW_HEIGHT}, i + 1,
                 &all->all[i], i < (int32_t)used, all->all[0].gain);
        column_skip(column, ROW_HEIGHT);
    }
    if (count > 0)
        column_pager(column, words("%d to %d of %d", listing->first + 1, end, count).text, page,
                     listing->first > 0, end < count);
}

static void draw(Column *column)
{
    Shell *shell = column->ctx->shell;
    const BjRules *rules = &column->ctx->facts.view->rules;
    const Counter counter = counter_at(shell, rules);
    widget_setting(column->frame, column_labelled(column, "In use", 42, 400), SETTING_INDICES,
                   INDICES_NONE,
                   (Choice){.options = {"None", "Best", "All"},
                            .labels = {[INDICES_TOP] = words("Best %d", BJ_TOP_INDICES).text}});
    const JobState job = counter_derive(shell, rules, &counter.system);
    const Derived *derived = job.answer;
    BjMessage why = {.text = "There is not enough memory to work out the indices."};
    if (derived) {
        column_text(column, worth_of(&derived->indices, counter.indices.count).text, COLOR_DIM);
        if (rules->surrender)
            column_text(column, "Where you may surrender, that is weighed first.", COLOR_DIM);
        draw_list(column, &derived->indices, counter.indices.count);
    } else if (job.failed) {
        bj_worth_counting(rules, &why);
        column_text(column, why.text, COLOR_TEXT);
    } else {
        column_text(column, "Working them out for this table…", COLOR_DIM);
        page_meter(column->frame, column_row(column, 8), job.progress, COLOR_GOLD);
    }
}

const Panel INDICES_PANEL = {.title = "Indices",
                             .parent = &COUNTING_PANEL,
                             .state_size = sizeof(Listing),
                             .open = open,
                             .scroll = scroll,
                             .draw = draw};
