/* What the player can do about a saved game that cannot be used. */
#include "game/panels/parts.h"

static const char *heading_of(FailureKind kind)
{
    switch (kind) {
    case FAILURE_DAMAGED:
        /* TRANSLATORS: "it" is the saved game, here and in the next few. */
        return _("It cannot be read");
    case FAILURE_NEWER:
        return _("It needs a newer Blackjack");
    case FAILURE_REPLACED:
        return _("Another has taken its place");
    case FAILURE_LOCKED:
        return _("It is in use");
    case FAILURE_NONE:
    case FAILURE_USAGE:
    case FAILURE_DISK:
        break;
    }
    return _("It cannot be opened");
}

static void describe(PanelContext *ctx, StageNode *body)
{
    const Failure *trouble = ctx->facts.trouble;
    const bool unreadable = trouble->kind == FAILURE_DAMAGED || trouble->kind == FAILURE_NEWER;
    const bool replaced = trouble->kind == FAILURE_REPLACED;
    StageNode *story = add_section(body, heading_of(trouble->kind));
    /* It names the player's file. */
    add_prose(story, words_of_failure(trouble).text, COLOR_TEXT)->is_verbatim = true;
    if (unreadable)
        add_prose(body, _("Setting it aside only renames it. Nothing is deleted."), COLOR_DIM);
    StageNode *ways = add_column(body, WIDGET_GAP);
    ways->layout.padding.y = 10;
    if (unreadable)
        add_button(ways, (Button){"Set it aside and start afresh",
                                  _("Set it aside and start afresh"), .style = BUTTON_PRIMARY,
                                  .request.kind = REQUEST_SET_ASIDE, .is_default = true});
    add_button(ways, (Button){"Try again", replaced ? _("Play that one") : _("Try again"),
                              .style = replaced ? BUTTON_PRIMARY : BUTTON_PLAIN,
                              .request.kind = REQUEST_TRY_AGAIN, .is_default = replaced});
    add_button(ways, (Button){"Play without saving", _("Play without saving"),
                              .request.kind = REQUEST_PLAY_UNSAVED});
    add_button(ways, (Button){"Quit", _("Quit"), .request.kind = REQUEST_QUIT,
                              .is_default = !unreadable && !replaced});
    with_height(56, ways);
}

const Panel TROUBLE_PANEL = {
    .title = N_("Your saved game"), .stays_open = true, .describe = describe};
