#include "game/panels/panel.h"

#include "game/panels/column.h"
#include "game/screen/placed.h"

typedef struct {
    StageField amount;
    Words fault;
    uint32_t fault_edits; /* amount.edits at the fault, which shows until the next edit */
} BuyIn;

static StageField *amount_of(const PanelContext *ctx)
{
    return &((BuyIn *)ctx->state)->amount;
}

static void release(void *state)
{
    stage_field_free(&((BuyIn *)state)->amount);
}

Words buy_in_usual(const BjRules *rules)
{
    return words_of_count((int64_t)rules->max_bet * 20);
}

static void open(PanelContext *ctx)
{
    StageField *amount = amount_of(ctx);
    amount->limit = BJ_MAX_INPUT_BYTES;
    stage_field_set(amount, buy_in_usual(&ctx->facts.view->rules).text);
    amount->selected = true;
}

static void buy(PanelContext *ctx, const char *amount)
{
    BuyIn *panel = ctx->state;
    const BjCommand command = {BJ_BUYIN, amount};
    BjMessage why;
    if (bj_table_check(ctx->facts.table, command, &why) != BJ_OK) {
        panel->fault = words_of_refusal(&why);
        panel->fault_edits = panel->amount.edits;
    } else if (shell_request(ctx->shell, (Request){REQUEST_BUY_IN, .text = amount})) {
        shell_play_sound(ctx->shell, SOUND_CHIPS);
        shell_request(ctx->shell, (Request){.kind = REQUEST_CLOSE_PANEL});
    }
}

static void buy_typed(void *context, int32_t unused)
{
    (void)unused;
    PanelContext *ctx = context;
    /* After a refused paste the field holds the old amount, which is not what was meant. */
    if (!amount_of(ctx)->overflowed)
        buy(ctx, stage_field_text(amount_of(ctx)));
}

static void buy_quickly(void *context, int32_t chips)
{
    buy(context, words("%d", chips).text);
}

static void press_pad(void *context, int32_t key)
{
    PanelContext *ctx = context;
    StageField *amount = amount_of(ctx);
    if (!stage_field_key(amount, key))
        stage_field_insert(amount, (char[]){(char)key, '\0'});
}

static void paste(void *context, int32_t unused)
{
    (void)unused;
    PanelContext *ctx = context;
    stage_ui_reset_focus(&ctx->shell->ui); /* moves the focus to the field */
    amount_of(ctx)->selected = true;
    ctx->shell->host->ask_for_paste(ctx->shell->host->context);
}

/* A keypad, so that any number can be entered with the mouse alone. */
static void draw_pad(Column *column)
{
    static const char DIGITS[][4] = {"123", "456", "789"};
    const Button others[] = {
        {"Paste", "Paste", .text_size = 18, .handler = paste},
        {"Erase", .icon = "backspace", .handler = press_pad, .value = STAGE_KEY_BACKSPACE},
        {"0", "0", .handler = press_pad, .value = '0'}};
    for (int32_t y = 0; y < LENGTH(DIGITS); y++) {
        const StageRect row = column_row(column, 52);
        for (int32_t x = 0; DIGITS[y][x]; x++)
            widget_button(column->frame, part_of(row, x, 4),
                          (Button){stage_name("%c", DIGITS[y][x]).text,
                                   (char[]){DIGITS[y][x], '\0'}, .handler = press_pad,
                                   .value = DIGITS[y][x]});
        widget_button(column->frame, part_of(row, 3, 4), others[y]);
    }
}

static void draw_quick_amounts(Column *column)
{
    static const int32_t AMOUNTS[] = {100, 500, 1000, 10000};
    const int32_t least = column->ctx->facts.view->rules.min_bet;
    int32_t scale = 1;
    while (scale * 10 <= least && scale < 100000)
        scale *= 10;
    const StageRect row = column_row(column, 60);
    for (int32_t i = 0; i < LENGTH(AMOUNTS); i++) {
        const int32_t chips = AMOUNTS[i] * scale;
        widget_button(column->frame, part_of(row, i, LENGTH(AMOUNTS)),
                      (Button){.name = stage_name("Buy %d", chips).text,
                               .label = words_of_count(chips).text,
                               .text_size = scale < 1000 ? 23 : 15,
                               .handler = buy_quickly,
                               .value = chips});
    }
}

static void draw(Column *column)
{
    Frame *frame = column->frame;
    BuyIn *panel = column->ctx->state;
    const BjView *view = column->ctx->facts.view;
    const bool broke = view->phase == BJ_PHASE_BETTING && !bj_moves_have(view->legal, BJ_BET) &&
                       !column->ctx->facts.is_behind;
    column_text(column,
                !broke                 ? "Chips are free, and have no money value."
                : view->hand_count > 0 ? "You are out of chips. More are free."
                                       : "Welcome. Chips are free, and have no money value.",
                COLOR_TEXT);
    column_heading(column, "Take a stack");
    draw_quick_amounts(column);
    column_heading(column, "Or name any amount");
    widget_field(frame, column_row(column, 60), &panel->amount,
                 (Button){"Amount", .handler = buy_typed, .is_default = true});
    draw_pad(column);
    column_skip(column, 4);
    if (panel->amount.overflowed)
        column_text(column,
                    "That is more than 1 MiB of text. An amount may have up to a million digits.",
                    COLOR_BAD);
    else if (panel->fault_edits == panel->amount.edits)
        column_text(column, panel->fault.text, COLOR_BAD);
    widget_button(
        frame, column_last_row(column, 58),
        (Button){"Buy", "Buy in", .style = BUTTON_PRIMARY, .text_size = 23, .handler = buy_typed});
}

const Panel BUY_IN_PANEL = {
    .title = "Buy in", .state_size = sizeof(BuyIn), .release = release, .open = open, .draw = draw};
