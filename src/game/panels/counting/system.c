#include "game/counting/count_words.h"
#include "game/counting/counter.h"
#include "game/panels/column.h"
#include "game/screen/placed.h"
#include "game/screen/widgets.h"

enum { TAG_STEP = BJ_TAG_UNIT / 2, MOST_TYPED = 400 };

typedef struct {
    StageField typed;
    uint32_t edits_shown; /* typed.edits when the field last showed the system in use */
    BjMessage fault;
} Chooser;

static void release(void *state)
{
    stage_field_free(&((Chooser *)state)->typed);
}

static void open(PanelContext *ctx)
{
    Chooser *chooser = ctx->state;
    const BjCountSystem system = counter_system(ctx->shell);
    chooser->typed.limit = MOST_TYPED;
    Words tags = {{0}};
    for (int32_t value = 1; value <= BJ_VALUES; value++)
        words_join(&tags, ", ", words("%g", (double)system.tags[value] / BJ_TAG_UNIT).text);
    stage_field_set(&chooser->typed, tags.text);
    chooser->typed.selected = true;
    chooser->edits_shown = chooser->typed.edits;
    chooser->fault = (BjMessage){0};
}

static void set(void *shell, SettingId id, int32_t value)
{
    shell_set(shell, id, value);
}

static void choose(PanelContext *ctx, const BjCountSystem *system)
{
    if (!bj_system_check(system, &((Chooser *)ctx->state)->fault))
        return;
    counter_choose(system, set, ctx->shell);
    shell_play_sound(ctx->shell, SOUND_CLICK);
    open(ctx);
}

static void choose_by_number(void *context, int32_t number)
{
    PanelContext *ctx = context;
    shell_set(ctx->shell, SETTING_SYSTEM, number);
    shell_play_sound(ctx->shell, SOUND_CLICK);
    open(ctx);
}

/* The magnitude of `signed_value` is the card's value, and its sign is the direction of the
 * step. */
static void step_tag(void *context, int32_t signed_value)
{
    PanelContext *ctx = context;
    BjCountSystem system = counter_system(ctx->shell);
    int16_t *tag = &system.tags[signed_value < 0 ? -signed_value : signed_value];
    *tag = (int16_t)(*tag + (signed_value < 0 ? -TAG_STEP : TAG_STEP));
    choose(ctx, &system);
}

static void choose_typed(void *context, int32_t unused)
{
    (void)unused;
    PanelContext *ctx = context;
    Chooser *chooser = ctx->state;
    BjCountSystem system;
    if (chooser->typed.overflowed)
        chooser->fault = (BjMessage){.text = "That is too long for ten tags."};
    else if (chooser->typed.edits != chooser->edits_shown &&
             bj_system_parse(stage_field_text(&chooser->typed), &system, &chooser->fault))
        choose(ctx, &system);
}

static void draw_names(Column *column)
{
    enum { ACROSS = 4 };
    const int32_t chosen = shell_setting(column->ctx->shell, SETTING_SYSTEM);
    StageRect row = {0};
    for (int32_t i = 0; i <= OWN_SYSTEM; i++) {
        const BjNamedSystem *named = bj_builtin_system((size_t)i);
        if (i % ACROSS == 0)
            row = column_row(column, 48);
        widget_button(column->frame, part_of(row, i % ACROSS, ACROSS),
                      (Button){stage_name("System %s", named ? named->name : "own").text,
                               named ? named->title : "Own tags", .text_size = 18,
                               .style = i == chosen ? BUTTON_CHOSEN : BUTTON_PLAIN,
                               .handler = choose_by_number, .value = i, .is_default = i == chosen});
    }
}

static void draw_tags(Column *column, const BjCountSystem *system)
{
    Frame *frame = column->frame;
    const StageRect row = column_row(column, 128);
    for (int32_t value = 1; value <= BJ_VALUES; value++) {
        const StageRect strip = part_of(row, value - 1, BJ_VALUES);
        const Words card = words_of_card_value(value);
        const double tag = (double)system->tags[value] / BJ_TAG_UNIT;
        const float x = stage_centre(strip).x;
        stage_text(frame->picture, card.text, (StagePoint){x, strip.y + 12},
                   centred(bold_text(20, COLOR_GOLD)));
        widget_button(frame, (StageRect){strip.x, strip.y + 28, strip.w, 34},
                      (Button){stage_name("Raise %s", card.text).text, .icon = "up",
                               .style = BUTTON_BARE, .handler = step_tag, .value = value});
        stage_text(frame->picture, words_of_running(tag).text, (StagePoint){x, strip.y + 78},
                   centred(bold_text(system->tags[value] % 10 ? 14 : 18, color_of_sign(tag))));
        widget_button(frame, (StageRect){strip.x, strip.y + 94, strip.w, 34},
                      (Button){stage_name("Lower %s", card.text).text, .icon = "down",
                               .style = BUTTON_BARE, .handler = step_tag, .value = -value});
    }
}

static void draw_ratings(Column *column, const BjCountSystem *system)
{
    /* The ratings do not depend on the cut card, so pretend that there is one if there is not. */
    BjRules rules = column->ctx->facts.view->rules;
    if (!bj_worth_counting(&rules, NULL))
        rules.penetration = BJ_MAX_PENETRATION;
    const Derived *derived = counter_derive(column->ctx->shell, &rules, system).answer;
    const BjSystemRatings ratings = derived ? derived->ratings : (BjSystemRatings){0};
    const struct {
        const char *label;
        double figure;
    } rows[] = {{"Betting correlation", ratings.betting_correlation},
                {"Playing efficiency", ratings.playing_efficiency},
                {"Insurance correlation", ratings.insurance_correlation}};
    column_heading(column, "At this table, where 1 is perfect");
    for (int32_t i = 0; i < LENGTH(rows); i++)
        column_figure(column, rows[i].label, derived ? words("%.2f", rows[i].figure).text : "…",
                      COLOR_TEXT);
    column_text(
        column,
        bj_system_is_balanced(system)
            ? "Balanced: divide by the decks left, and round down."
            : words(
                  "Unbalanced: start at %s here, and go by the running count itself.",
                  words_of_running((double)bj_system_start(system, rules.decks) / BJ_TAG_UNIT).text)
                  .text,
        COLOR_DIM);
}

static void draw(Column *column)
{
    Chooser *chooser = column->ctx->state;
    const BjCountSystem system = counter_system(column->ctx->shell);
    draw_names(column);
    column_skip(column, 8);
    draw_tags(column, &system);
    widget_field(column->frame, column_labelled(column, "Or type ten", 44, 390), &chooser->typed,
                 (Button){"Tags", .handler = choose_typed, .acts_on_leaving = true});
    if (chooser->fault.text[0])
        column_text(column, chooser->fault.text, COLOR_BAD);
    else
        draw_ratings(column, &system);
}

const Panel SYSTEM_PANEL = {.title = "System",
                            .parent = &COUNTING_PANEL,
                            .state_size = sizeof(Chooser),
                            .open = open,
                            .draw = draw,
                            .release = release};
