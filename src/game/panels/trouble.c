/* What the player can do about a saved game that cannot be used. */
#include "game/panels/column.h"
#include "game/screen/placed.h"

static const char *heading_of(FailureKind kind)
{
    switch (kind) {
    case FAILURE_DAMAGED:
        return "It cannot be read";
    case FAILURE_NEWER:
        return "It needs a newer Blackjack";
    case FAILURE_REPLACED:
        return "Another has taken its place";
    case FAILURE_LOCKED:
        return "It is in use";
    case FAILURE_NONE:
    case FAILURE_USAGE:
    case FAILURE_DISK:
        break;
    }
    return "It cannot be opened";
}

static void draw(Column *column)
{
    Frame *frame = column->frame;
    const Failure *trouble = column->ctx->facts.trouble;
    const bool unreadable = trouble->kind == FAILURE_DAMAGED || trouble->kind == FAILURE_NEWER;
    const bool replaced = trouble->kind == FAILURE_REPLACED;
    column_heading(column, heading_of(trouble->kind));
    column_text(column, trouble->text, COLOR_TEXT);
    if (unreadable)
        column_text(column, "Setting it aside only renames it. Nothing is deleted.", COLOR_DIM);
    column_skip(column, 12);
    if (unreadable)
        widget_button(frame, column_row(column, 56),
                      (Button){"Set it aside and start afresh", "Set it aside and start afresh",
                               .style = BUTTON_PRIMARY, .request.kind = REQUEST_SET_ASIDE,
                               .is_default = true});
    widget_button(frame, column_row(column, 56),
                  (Button){"Try again", replaced ? "Play that one" : "Try again",
                           .style = replaced ? BUTTON_PRIMARY : BUTTON_PLAIN,
                           .request.kind = REQUEST_TRY_AGAIN, .is_default = replaced});
    widget_button(frame, column_row(column, 56),
                  (Button){"Play without saving", "Play without saving",
                           .request.kind = REQUEST_PLAY_UNSAVED});
    widget_button(frame, column_row(column, 56),
                  (Button){"Quit", "Quit", .request.kind = REQUEST_QUIT,
                           .is_default = !unreadable && !replaced});
}

const Panel TROUBLE_PANEL = {.title = "Your saved game", .stays_open = true, .draw = draw};
