/* Basic strategy for the rules in force, with the hand in play marked, and a counter's indices. */
#include "base/move_words.h"
#include "game/coach/cell_indices.h"
#include "game/coach/judging.h"
#include "game/counting/count_words.h"
#include "game/panels/parts.h"
#include "game/worker/jobs.h"
#include "store/drills.h"

#include <ctype.h>

typedef struct {
    BjChartSection section;
    /* When the chart last switched to the section of the hand in play. */
    uint64_t followed_revision;
    BjDrillProgress progress;
    int32_t explained;      /* the cell that was pressed, by number_of, or 0 */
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
    chart->explained = 0;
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

/* What the grid shows. */
typedef struct {
    const BjStrategy *strategy;
    const BjIndices *indices; /* NULL for none */
    const Chart *chart;
    BjChartPlace in_play; /* all zeros for none */
} Grid;

static Words story_of(CellIndices indices, BjChartCell cell)
{
    /* TRANSLATORS: a hand such as "Hard 16 against T", and a move. */
    Words story = words(_("%s: the chart says %s."), words_of_index_hand(indices.all[0]).text,
                        _(move_verb(cell.choices[0])));
    for (int32_t i = 0; i < indices.count; i++) {
        const Words move = words_of_index_move(indices.all[i]);
        words_join(&story, " ",
                   index_follows_surrender(indices.all[i], cell)
                       /* TRANSLATORS: %s is such as "Stand from +2". */
                       ? words(_("%s, if you cannot surrender."), move.text).text
                       : as_sentence(move).text);
    }
    return story;
}

static int32_t number_of(BjChartPlace place)
{
    return place.row * BJ_VALUES + place.up;
}

static void explain(void *context, int32_t number)
{
    Chart *chart = ((PanelContext *)context)->state;
    chart->explained = chart->explained == number ? 0 : number;
}

/* It keeps the colour of the chart's move, and is framed. */
static StageNode *add_index_cell(StageNode *row, const Chart *chart, BjChartPlace place,
                                 const char *story)
{
    Frame *frame = frame_of(row);
    const StageName name = stage_name("Index %s against %d",
                                      bj_chart_row_name(place.section, place.row).text, place.up);
    const Button button = {name.text, .handler = explain, .value = number_of(place)};
    if (button_state(frame, &button).hovered ||
        (chart->explained == button.value && !frame->why.text[0]))
        frame->why = words("%s", story);
    StageNode *cell = add_control(row, &button);
    cell->hint = stage_tree_keep(row->tree, story);
    cell->box = (StageBox){.line = COLOR_GOLD, .line_width = 1.5F};
    return cell;
}

/* A mistake differs from a known cell in shape as well as colour. */
static void add_progress(StageNode *cell, BjCellProgress progress)
{
    const bool to_mend = bj_cell_is_open_mistake(progress);
    stage_add(cell,
              (StageNode){.label = to_mend ? _("a mistake to mend") : _("you know this one"),
                          .layout = {.width = 6,
                                     .height = to_mend ? 14 : 6,
                                     .across = STAGE_END,
                                     .down = STAGE_START,
                                     .shift = {-2, 2},
                                     .floats = true},
                          .box = {.radius = 4, .fill = to_mend ? COLOR_MISTAKE : 0xFFB9F5CDU}});
}

static void paint_outline(StagePicture *picture, StageRect area, const void *data)
{
    (void)data;
    stage_box(picture, stage_grow(area, 4),
              (StageBox){.radius = 7, .line = STAGE_WHITE, .line_width = 3.5F});
}

static Words label_of(BjChartPlace place, BjChartCell cell, const char *letters)
{
    const Words up = words_of_up_card(place.up);
    const char *move = _(move_verb(cell.choices[0]));
    if (!letters[1])
        /* TRANSLATORS: read aloud for a cell of the chart: the dealer's card, and a move. */
        return words(_("against %s, %s"), up.text, move);
    if (!islower((unsigned char)letters[1]))
        /* TRANSLATORS: the dealer's card, a move, and the cell's letters, such as S4. */
        return words(_("against %s, %s, but see the note on %s"), up.text, move, letters);
    /* TRANSLATORS: the dealer's card, and two moves. */
    return words(_("against %s, %s if allowed, or else %s"), up.text, move,
                 _(move_verb(cell.choices[1])));
}

/* Whatever is in them, the cells of a row are equal. */
static const StageLayout CELL = {
    .padding = {2, -1}, .justify = STAGE_MIDDLE, .width = 20, .grow = 1, .shrinks = true};

static void add_cell(StageNode *row, const Grid *grid, BjChartPlace place)
{
    const BjChartCell moves = bj_strategy_cell(grid->strategy, place);
    const CellIndices indices = cell_indices(grid->indices, place, moves);
    const BjIndex *best = indices.all[0];
    const BjChartText letters = bj_strategy_letters(grid->strategy, place);
    StageNode *cell = best ? add_index_cell(row, grid->chart, place, story_of(indices, moves).text)
                           : stage_add(row, (StageNode){0});
    cell->layout = CELL;
    cell->box.radius = 4;
    cell->box.fill = stage_mix_colors(color_for(moves.choices[0]), STAGE_BLACK, best ? 0.35F : 0);

    const Words text = best ? words("%s%s", index_follows_surrender(best, moves) ? "R" : "",
                                    words_of_index_in_cell(best, moves).text)
                            : words("%s", letters.text);
    StageNode *symbol =
        add_line(cell, text.text, centred(bold_text(17, best ? COLOR_GOLD_LIGHT : COLOR_TEXT)));
    symbol->is_verbatim = true;
    symbol->label = stage_tree_keep(row->tree, label_of(place, moves, letters.text).text);
    const BjCellProgress progress = bj_drill_cell(&grid->chart->progress, place);
    if (!best && progress.tries > 0)
        add_progress(cell, progress);
    if (place.section == grid->in_play.section && place.row == grid->in_play.row &&
        place.up == grid->in_play.up)
        stage_add(cell, (StageNode){.id = "hand in play",
                                    .label = _("the hand in play"),
                                    .is_on_top = true,
                                    .layout.floats = true,
                                    .paint = paint_outline});
}

static void add_side(StageNode *row, const char *text)
{
    add_line(stage_add(row, (StageNode){.layout = CELL}), text, centred(bold_text(17, COLOR_GOLD)));
}

static void add_cells(StageNode *parent, const Grid *grid, BjChartSection section)
{
    const BjChartRows rows = bj_chart_rows(section);
    const StageNode line = {.role = STAGE_ROLE_GROUP,
                            .layout = {STAGE_ROW, 2, .most_height = 42, .grow = 1}};
    StageNode *top = stage_add(parent, line);
    add_side(top, NULL);
    for (int32_t x = 0; x < BJ_VALUES; x++)
        add_side(top, words_of_up_card(up_card_of_column(x)).text);
    for (uint8_t total = rows.first; total <= rows.last; total++) {
        StageNode *row = stage_add(parent, line);
        add_side(row, bj_chart_row_name(section, total).text);
        for (int32_t x = 0; x < BJ_VALUES; x++)
            add_cell(row, grid, (BjChartPlace){section, total, up_card_of_column(x)});
    }
}

static Words notes_on(const Shell *shell, const BjRules *rules, const BjIndices *indices)
{
    Words notes =
        words("%s", _("Your hand is at the side, the dealer's card on top. A small letter "
                      "is the move if the first is not allowed. A dot means that you "
                      "know it, and a bar is a mistake to mend."));
    if (rules->charlie > 0)
        words_join(&notes, " ", _("S4: stand, but hit with 4 cards or more, for a Charlie."));
    const BjCountSystem system = counter_system(shell);
    if (indices)
        words_join(&notes, " ",
                   /* TRANSLATORS: keep S≥2 as it is. %s is a counting system, such as Hi-Lo. */
                   words(_("S≥2: stand from a count of +2 (%s). Choose one for more."),
                         word_for_system(&system))
                       .text);
    if (indices && rules->insurance)
        words_join(&notes, " ", as_sentence(words_of_insuring(indices)).text);
    return notes;
}

static void add_legend(StageNode *parent, const BjRules *rules)
{
    StageNode *legend = add_wrap(parent, 2);
    for (BjCommandKind move = BJ_HIT; move <= BJ_SURRENDER; move++) {
        if (!bj_rules_offer(rules, move))
            continue;
        StageNode *key = add_row(legend, 5);
        key->role = STAGE_ROLE_GROUP;
        StageNode *swatch = add_line(key, bj_cell_letters((BjChartCell){{(uint8_t)move}}).text,
                                     centred(bold_text(16, COLOR_TEXT)));
        swatch->layout.width = 22;
        swatch->box = (StageBox){.radius = 4, .fill = color_for(move)};
        add_text(key, word_for_move(move), body_text(16, COLOR_TEXT));
        stage_add(key, (StageNode){.layout.width = 6});
    }
}

static void show_section(void *context, int32_t section)
{
    Chart *chart = ((PanelContext *)context)->state;
    chart->section = (BjChartSection)section;
    chart->explained = 0;
}

static void toggle_indices(void *context, int32_t unused)
{
    (void)unused;
    Chart *chart = ((PanelContext *)context)->state;
    chart->overrides_indices = !chart->overrides_indices;
}

/* Returns whether to show the indices. */
static bool add_tabs(const PanelContext *ctx, StageNode *parent)
{
    const Chart *chart = ctx->state;
    const bool has_indices = bj_worth_counting(&ctx->facts.view->rules, NULL) &&
                             shell_setting(ctx->shell, SETTING_INDICES) != INDICES_NONE;
    const bool is_counter = judging_standard(ctx->shell) == BJ_BY_THE_COUNT;
    const bool wanted = has_indices && is_counter != chart->overrides_indices;
    StageNode *row = add_wrap(parent, 16);
    add_choice(row, (Choice){"Chart",
                             {"Hard", "Soft", "Pairs"},
                             (int32_t)chart->section,
                             show_section,
                             .labels = {C_("hands with no ace that counts 11", "Hard"),
                                        C_("hands with an ace that counts 11", "Soft"),
                                        C_("hands of two equal cards", "Pairs")}})
        ->layout.grow = 3;
    if (has_indices) {
        StageNode *toggle = add_button(
            row, (Button){"Chart indices", _("Indices"), .text_size = 18, .handler = toggle_indices,
                          .style = wanted ? BUTTON_CHOSEN : BUTTON_PLAIN});
        toggle->role = STAGE_ROLE_SWITCH;
        toggle->layout.grow = 1;
    }
    return wanted;
}

static void describe(PanelContext *ctx, StageNode *body)
{
    if (ctx->facts.why_no_chart) {
        add_prose(body, ctx->facts.why_no_chart, COLOR_TEXT);
        return;
    }
    const Chart *chart = ctx->state;
    const BjRules *rules = &ctx->facts.view->rules;
    const Counter counter = add_tabs(ctx, body) ? counter_at(ctx->shell, rules) : (Counter){0};
    Grid grid = {job_strategy(ctx->shell->worker, rules),
                 counter.is_ready ? &counter.indices : NULL, .chart = chart};
    place_in_play(&ctx->facts, &grid.in_play);
    body->layout.gap = 6;
    StageNode *cells = stage_add(body, (StageNode){.layout = {.gap = 2, .grow = 1}});
    if (grid.strategy)
        add_cells(cells, &grid, chart->section);
    add_legend(body, rules);
    add_text(body, notes_on(ctx->shell, rules, grid.indices).text, body_text(15, COLOR_DIM));
}

const Panel CHART_PANEL = {.title = N_("Strategy chart"),
                           .parent = &MENU_PANEL,
                           .passes_keys_to_table = true,
                           .state_size = sizeof(Chart),
                           .open = open,
                           .refresh = refresh,
                           .rehearsable = {show_section, toggle_indices},
                           .describe = describe};
