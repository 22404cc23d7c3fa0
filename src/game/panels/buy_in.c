#include "game/panels/parts.h"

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
    return words_for_field((int64_t)rules->max_bet * 20);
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
static void add_pad(StageNode *parent)
{
    static const char DIGITS[][4] = {"123", "456", "789"};
    const Button others[] = {{"Paste", _("Paste"), .text_size = 18, .handler = paste},
                             {"Erase", .icon = "backspace", .spoken = _("Erase"),
                              .handler = press_pad, .value = STAGE_KEY_BACKSPACE},
                             {"0", "0", .handler = press_pad, .value = '0'}};
    StageNode *pad = add_grid(parent, WIDGET_GAP, 1);
    pad->layout.columns = 4;
    for (int32_t y = 0; y < LENGTH(DIGITS); y++) {
        for (const char *digit = DIGITS[y]; *digit; digit++) {
            const char name[] = {*digit, '\0'};
            add_button(pad, (Button){name, name, .handler = press_pad, .value = *digit});
        }
        add_button(pad, others[y]);
    }
    with_height(52, pad);
}

static void add_quick_amounts(StageNode *parent, int32_t least_bet)
{
    static const int32_t AMOUNTS[] = {100, 500, 1000, 10000};
    int32_t scale = 1;
    while (scale * 10 <= least_bet && scale < 100000)
        scale *= 10;
    StageNode *grid = add_grid(parent, WIDGET_GAP, 0);
    for (int32_t i = 0; i < LENGTH(AMOUNTS); i++) {
        const int32_t chips = AMOUNTS[i] * scale;
        add_button(grid, (Button){.name = stage_name("Buy %d", chips).text,
                                  .label = words_of_count(chips).text,
                                  .text_size = scale < 1000 ? 23 : 15,
                                  .handler = buy_quickly,
                                  .value = chips});
    }
    with_height(60, grid);
}

static void describe(PanelContext *ctx, StageNode *body)
{
    BuyIn *panel = ctx->state;
    const BjView *view = ctx->facts.view;
    const bool broke = view->phase == BJ_PHASE_BETTING && !bj_moves_have(view->legal, BJ_BET) &&
                       !ctx->facts.is_behind;
    add_prose(body,
              !broke                 ? _("Chips are free, and have no money value.")
              : view->hand_count > 0 ? _("You are out of chips. More are free.")
                                     : _("Welcome. Chips are free, and have no money value."),
              COLOR_TEXT);
    /* TRANSLATORS: a stack of chips. */
    add_quick_amounts(add_section(body, _("Take a stack")), view->rules.min_bet);
    StageNode *typed = add_section(body, _("Or name any amount"));
    add_field(typed, &panel->amount,
              (Button){"Amount", .spoken = _("Amount"), .handler = buy_typed, .text_size = 27,
                       .is_default = true});
    add_pad(typed);
    StageNode *room =
        stage_add(ctx->foot, (StageNode){.layout = {.most_height = 72, .shrinks = true}});
    if (panel->amount.overflowed)
        add_fault(room,
                  _("That is more than 1 MiB of text. An amount may have up to a million digits."));
    else if (panel->fault_edits == panel->amount.edits)
        add_fault(room, panel->fault.text);
    add_button(ctx->foot, (Button){"Buy", _("Buy in"), .style = BUTTON_PRIMARY, .text_size = 23,
                                   .handler = buy_typed})
        ->layout.height = 58;
}

const Panel BUY_IN_PANEL = {.title = N_("Buy in"),
                            .state_size = sizeof(BuyIn),
                            .release = release,
                            .open = open,
                            .describe = describe};
