/* Basic strategy for the rules in force, with the hand in play marked, and a counter's indices. */
#include "game/coach/cell_indices.h"
#include "game/coach/judging.h"
#include "game/counting/count_words.h"
#include "game/panels/column.h"
#include "game/screen/placed.h"
#include "game/worker/jobs.h"
#include "store/drills.h"

#include <math.h>

static const float HEADING_WIDTH = 54;
static const float TALLEST_ROW = 42;

typedef struct {
    BjChartSection section;
    /* When the chart last switched to the section of the hand in play. */
    uint64_t followed_revision;
    BjDrillProgress progress;
    bool overrides_indices; /* inverts the default: shown only if judged by the count */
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

static void refresh(PanelContext *ctx)
{
    Chart *chart = ctx->state;
    Failure failure;
    shell_check(ctx->shell, drills_read(ctx->facts.home, &chart->progress, &failure), &failure);
    const uint64_t revision = ctx->facts.charted_revision;
    BjChartPlace place;
    if (chart->followed_revision != revision && place_in_play(&ctx->facts, &place)) {
        chart->followed_revision = revision;
        chart->section = place.section;
    }
}

static void open(PanelContext *ctx)
{
    ((Chart *)ctx->state)->followed_revision = 0;
}

/* A cell keeps the colour of the chart's move, and shows its best index in a frame. */
static void draw_cell(Frame *frame, StageRect area, const BjStrategy *strategy, BjChartPlace place,
                      CellIndices indices)
{
    const BjChartCell cell = bj_strategy_cell(strategy, place);
    const StageColor fill = color_for(cell.choices[0]);
    const StageBox framed = {4, stage_mix_colors(fill, STAGE_BLACK, 0.35F), .line = COLOR_GOLD,
                             .line_width = 1.5F};
    stage_box(frame->picture, stage_grow(area, -1),
              indices.count > 0 ? framed : (StageBox){.radius = 4, .fill = fill});
    const Words text = indices.count > 0
                           ? words("%s%s", index_follows_surrender(indices.all[0], cell) ? "R" : "",
                                   words_of_index_in_cell(indices.all[0], cell).text)
                           : words("%s", bj_strategy_letters(strategy, place).text);
    StageTextStyle style =
        centred(bold_text(17, indices.count > 0 ? COLOR_GOLD_LIGHT : COLOR_TEXT));
    while (stage_text_width(frame->picture, text.text, style) > area.w - 7)
        style.size--;
    stage_text(frame->picture, text.text, stage_centre(area), style);
}

static void tell_of_indices(Frame *frame, const BjStrategy *strategy, BjChartPlace place,
                            CellIndices indices)
{
    const BjChartCell cell = bj_strategy_cell(strategy, place);
    frame->why = words("%s: the chart says %s.", words_of_index_hand(indices.all[0]).text,
                       bj_command_name(cell.choices[0]));
    for (int32_t i = 0; i < indices.count; i++)
        words_join(&frame->why, " ",
                   words("%s%s.", words_of_index_move(indices.all[i]).text,
                         index_follows_surrender(indices.all[i], cell) ? ", if you cannot" : "")
                       .text);
}

static void draw_progress(Frame *frame, StageRect area, BjCellProgress progress)
{
    if (progress.tries == 0)
        return;
    /* A mistake differs from a known cell in shape as well as colour. */
    const bool to_mend = bj_cell_is_open_mistake(progress);
    stage_box(frame->picture, (StageRect){area.x + area.w - 9, area.y + 3, 6, to_mend ? 14 : 6},
              (StageBox){.radius = 4, .fill = to_mend ? 0xFFFFB13BU : 0xFFB9F5CDU});
}

static void draw_grid(Column *column, const BjStrategy *strategy, const BjIndices *indices,
                      BjChartSection section)
{
    Frame *frame = column->frame;
    const Chart *chart = column->ctx->state;
    const BjChartRows rows = bj_chart_rows(section);
    const StageRect room = column->room;
    const StagePoint cell = {
        (room.w - HEADING_WIDTH) / BJ_VALUES,
        floorf(fminf(TALLEST_ROW, room.h / (float)(rows.last - rows.first + 2)))};
    const StageTextStyle heading = centred(bold_text(17, COLOR_GOLD));
    BjChartPlace marked = {0};
    const bool has_mark = place_in_play(&column->ctx->facts, &marked) && marked.section == section;
    StageRect mark = {0};

    for (int32_t x = 0; x < BJ_VALUES; x++) {
        const uint8_t up = up_card_of_column(x);
        StageRect area = {room.x + HEADING_WIDTH + cell.x * (float)x, room.y, cell.x, cell.y};
        stage_text(frame->picture, words_of_up_card(up).text, stage_centre(area), heading);
        for (uint8_t row = rows.first; row <= rows.last; row++) {
            const BjChartPlace place = {section, row, up};
            area.y += cell.y;
            if (x == 0)
                stage_text(frame->picture, bj_chart_row_name(section, row).text,
                           (StagePoint){room.x + HEADING_WIDTH / 2 - 4, stage_centre(area).y},
                           heading);
            const CellIndices own = cell_indices(indices, place, bj_strategy_cell(strategy, place));
            draw_cell(frame, area, strategy, place, own);
            if (own.count == 0)
                draw_progress(frame, area, bj_drill_cell(&chart->progress, place));
            else if (stage_contains(stage_on_screen(frame->picture, area),
                                    frame->shell->ui.pointer))
                tell_of_indices(frame, strategy, place, own);
            if (has_mark && marked.row == row && marked.up == up)
                mark = area;
        }
    }
    if (mark.w > 0)
        stage_box(frame->picture, stage_grow(mark, 3),
                  (StageBox){.radius = 7, .line = STAGE_WHITE, .line_width = 3.5F});
}

static Words notes_on(const Shell *shell, const BjRules *rules, const BjIndices *indices)
{
    Words notes =
        words("Your hand down the side, the dealer's card across. A small letter: the move if the "
              "first is not allowed. A dot: you know it. A bar: a mistake to mend.");
    if (rules->charlie > 0)
        words_join(&notes, " ", "S4: stand, but hit with 4 cards or more, for a Charlie.");
    const BjCountSystem system = counter_system(shell);
    if (indices)
        words_join(
            &notes, " ",
            words("S≥2: stand from +2 (%s); point at it for more.", word_for_system(&system)).text);
    if (indices && rules->insurance)
        words_join(&notes, " ", words("%s.", words_of_insuring(indices).text).text);
    return notes;
}

static void draw_legend(Column *column, const BjRules *rules, const BjIndices *indices)
{
    static const char *const KEYS[] = {[BJ_HIT] = "H hit",
                                       [BJ_STAND] = "S stand",
                                       [BJ_DOUBLE] = "D double",
                                       [BJ_SPLIT] = "P split",
                                       [BJ_SURRENDER] = "R surrender"};
    StagePicture *picture = column->frame->picture;
    const StageTextStyle style = within(column->room.w, body_text(16, COLOR_DIM));
    const Words notes = notes_on(column->ctx->shell, rules, indices);
    const StageRect foot =
        column_last_row(column, stage_paragraph_size(picture, notes.text, style).y - 4);
    stage_paragraph(picture, notes.text, (StagePoint){foot.x, foot.y}, style);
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
    Chart *chart = ((PanelContext *)context)->state;
    chart->section = (BjChartSection)section;
}

static void toggle_indices(void *context, int32_t unused)
{
    (void)unused;
    Chart *chart = ((PanelContext *)context)->state;
    chart->overrides_indices = !chart->overrides_indices;
}

/* Returns whether to show the indices. */
static bool draw_tabs(Column *column, const BjRules *rules)
{
    const Chart *chart = column->ctx->state;
    const bool has_indices = bj_worth_counting(rules, NULL) &&
                             shell_setting(column->ctx->shell, SETTING_INDICES) != INDICES_NONE;
    const bool is_counter = judging_standard(column->ctx->shell) == BJ_BY_THE_COUNT;
    const bool wanted = has_indices && is_counter != chart->overrides_indices;
    const StageRect row = column_row(column, 42);
    const StageRect last = part_of(row, 3, 4);
    widget_choice(
        column->frame, has_indices ? (StageRect){row.x, row.y, last.x - row.x - 20, row.h} : row,
        &(Choice){
            "Chart", {"Hard", "Soft", "Pairs"}, (int32_t)chart->section, .handler = show_section});
    if (has_indices)
        widget_button(column->frame, last,
                      (Button){"Chart indices", "Indices", .text_size = 18,
                               .handler = toggle_indices,
                               .style = wanted ? BUTTON_CHOSEN : BUTTON_PLAIN});
    return wanted;
}

static void draw(Column *column)
{
    PanelContext *ctx = column->ctx;
    if (ctx->facts.why_no_chart) {
        column_text(column, ctx->facts.why_no_chart, COLOR_TEXT);
        return;
    }
    const BjRules *rules = &ctx->facts.view->rules;
    const Counter counter = draw_tabs(column, rules) ? counter_at(ctx->shell, rules) : (Counter){0};
    const BjIndices *indices = counter.is_ready ? &counter.indices : NULL;
    draw_legend(column, rules, indices);
    const BjStrategy *strategy = job_strategy(ctx->shell->worker, rules);
    if (strategy)
        draw_grid(column, strategy, indices, ((Chart *)ctx->state)->section);
}

const Panel CHART_PANEL = {.title = "Strategy chart",
                           .parent = &MENU_PANEL,
                           .passes_keys_to_table = true,
                           .state_size = sizeof(Chart),
                           .open = open,
                           .refresh = refresh,
                           .rehearsable = {show_section, toggle_indices},
                           .draw = draw};
