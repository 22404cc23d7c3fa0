#include "game/counting/count_words.h"
#include "game/counting/counter.h"
#include "game/panels/paging.h"
#include "game/panels/parts.h"

static void open(PanelContext *ctx)
{
    *(Paging *)ctx->state = (Paging){0};
}

static void scroll(PanelContext *ctx, int32_t rows)
{
    paging_scroll(ctx->state, rows);
}

typedef struct {
    float share; /* of the greatest gain */
    bool in_use;
} Gain;

static void paint_gain(StagePicture *picture, StageRect area, const void *data)
{
    const Gain *gain = data;
    area.w = 3 + (area.w - 3) * gain->share;
    stage_box(picture, area,
              gain->in_use ? (StageBox){.radius = 1, .fill = COLOR_GOLD_DARK}
                           : (StageBox){.radius = 1, .line = COLOR_FAINT, .line_width = 1});
}

static void add_index(StageNode *list, const BjIndices *all, int32_t place, bool in_use)
{
    const BjIndex *index = &all->all[place];
    const Gain gain = {(float)(index->gain / all->all[0].gain), in_use};
    StageNode *row = add_row(list, WIDGET_GAP);
    row->role = STAGE_ROLE_GROUP;
    add_line(row, words_of_count(place + 1).text, flush_right(body_text(15, COLOR_FAINT)))
        ->layout.width = 26;
    add_text(row, words_of_index_hand(index).text, body_text(17, in_use ? COLOR_TEXT : COLOR_DIM))
        ->layout = (StageLayout){.width = 152, .grow = 2};
    add_text(row, words_of_index_move(index).text,
             in_use ? bold_text(17, COLOR_GOLD_LIGHT) : body_text(17, COLOR_DIM))
        ->layout = (StageLayout){.width = 162, .grow = 2.2F};
    stage_add(row,
              (StageNode){.role = STAGE_ROLE_IMAGE,
                          /* TRANSLATORS: read aloud after an index. */
                          .label = in_use ? _("in use") : _("not in use"),
                          .layout = {.width = 24, .height = 8, .grow = 1, .down = STAGE_MIDDLE},
                          STAGE_PAINT(paint_gain, gain)});
}

static Words worth_of(const BjIndices *all, uint32_t used)
{
    double whole = 0, part = 0;
    for (uint32_t i = 0; i < all->count; i++) {
        whole += all->all[i].gain;
        part += i < used ? all->all[i].gain : 0;
    }
    const int count = (int)all->count;
    if (count == 0)
        return words("%s", _("No departure from the chart pays with these tags."));
    if (used == 0 || used == all->count)
        return words(PLURAL("%d departure from the chart pays here. The bar shows what it gains.",
                            "%d departures from the chart pay here. The bars show what each gains.",
                            count),
                     count);
    /* TRANSLATORS: the indices in use, a percentage, and all the indices. */
    return words(_("The first %d give %s of what all %d would gain."), (int)used,
                 words_of_percent(part / whole, 0).text, count);
}

static void add_indices(const PanelContext *ctx, StageNode *body, const BjIndices *all,
                        uint32_t used)
{
    Paging *paging = ctx->state;
    paging->count = all->count;
    const int32_t first = (int32_t)paging->first;
    const PageOfList list = add_paged_list(body, paging, (StagePoint){390, 22}, 2);
    list.grid->layout.height = 120 * body->tree->text_scale;
    for (int32_t i = first; i < first + list.most; i++)
        add_index(list.grid, all, i, i < (int32_t)used);
    if (all->count > 0)
        add_text(add_pager(ctx->foot, paging),
                 /* TRANSLATORS: the rows of a list that are in view. */
                 words(_("%d to %d of %d"), first + 1, first + paging->shown, (int)all->count).text,
                 centred(body_text(17, COLOR_DIM)));
}

static void describe(PanelContext *ctx, StageNode *body)
{
    const BjRules *rules = &ctx->facts.view->rules;
    const Counter counter = counter_at(ctx->shell, rules);
    /* TRANSLATORS: which indices the player uses: none, the best 18, or all. */
    const Words best = words(_("Best %d"), BJ_TOP_INDICES);
    add_setting(add_labelled(body, _("In use"), 96), SETTING_INDICES, INDICES_NONE,
                (Choice){.options = {"None", "Best", "All"},
                         .labels = {C_("indices", "None"), best.text, C_("indices", "All")},
                         .spoken = _("In use")});
    const JobState job = counter_derive(ctx->shell, rules, &counter.system);
    const Derived *derived = job.answer;
    BjMessage why;
    if (derived) {
        Words worth = worth_of(&derived->indices, counter.indices.count);
        if (rules->surrender)
            words_join(&worth, " ", _("Where you may surrender, that is weighed first."));
        add_prose(body, worth.text, COLOR_DIM);
        add_indices(ctx, body, &derived->indices, counter.indices.count);
    } else if (job.failed) {
        add_prose(body,
                  bj_worth_counting(rules, &why)
                      ? _("There is not enough memory to work out the indices.")
                      : words_of_refusal(&why).text,
                  COLOR_TEXT);
    } else {
        const char *working = _("Working out the indices for this table.");
        add_prose(body, working, COLOR_DIM);
        add_meter(body, job.progress, COLOR_GOLD)->label = working;
    }
}

const Panel INDICES_PANEL = {.title = N_("Indices"),
                             .parent = &COUNTING_PANEL,
                             .state_size = sizeof(Paging),
                             .open = open,
                             .scroll = scroll,
                             .describe = describe};
