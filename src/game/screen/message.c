#include "game/screen/message.h"

#include <math.h>

enum { MOST_SHRINK = 3 };
static const float WIDEST = 960;
static const float SIDE_ROOM = 160; /* for the count and the Hint button */
static const StagePoint PADDING = {20, 5};

void message_add(Message *message, Words text, StageColor color)
{
    if (text.text[0] && message->count < MESSAGE_PARTS) {
        message->text[message->count] = text;
        message->color[message->count++] = color;
    }
}

static StagePoint size_of(const Frame *frame, const Message *message, int32_t parts,
                          StageTextStyle style)
{
    StagePoint size = {0};
    for (int32_t i = 0; i < parts; i++) {
        const StagePoint part = stage_paragraph_size(frame->picture, message->text[i].text, style);
        size = (StagePoint){fmaxf(size.x, part.x), size.y + part.y};
    }
    return size;
}

MessageLayout message_lay_out(const Frame *frame, const Message *message)
{
    /* Beside an open panel the plate is narrow, but may be taller as the table has zoomed out. */
    const bool squeezed = frame->drawer > 0.5F;
    const float room = squeezed ? frame->width - DRAWER_WIDTH - 24 : frame->width - 2 * SIDE_ROOM;
    const StageTextStyle usual = centred(
        within(fminf(room, WIDEST) - 2 * PADDING.x, body_text(message->is_large ? 24 : 19, 0)));
    const float tallest = squeezed || message->is_large ? INFINITY : MESSAGE_TALLEST_TEXT;
    for (int32_t parts = message->count; parts > 0; parts--) {
        for (int32_t shrink = 0; shrink <= MOST_SHRINK; shrink++) {
            StageTextStyle style = usual;
            style.size -= (float)shrink;
            const StagePoint size = size_of(frame, message, parts, style);
            if (size.y <= tallest)
                return (MessageLayout){parts, style, size};
        }
    }
    return (MessageLayout){1, usual, size_of(frame, message, 1, usual)};
}

void message_draw(Frame *frame, const Message *message, float opacity)
{
    if (message->count == 0)
        return;
    const MessageLayout layout = message_lay_out(frame, message);
    const StagePoint size = layout.size;
    StageTextStyle style = layout.style;
    const StagePen pen = frame->picture->pen;
    frame->picture->pen.opacity = opacity;
    const float bottom = frame_floor(frame) - stage_mix(1, 54, frame->drawer);
    StagePoint at = {frame->table_width / 2, bottom - size.y - PADDING.y};
    stage_box(frame->picture,
              (StageRect){at.x - size.x / 2 - PADDING.x, at.y - PADDING.y, size.x + 2 * PADDING.x,
                          size.y + 2 * PADDING.y},
              (StageBox){.radius = 20,
                         .fill = 0xF20E100FU,
                         .line = stage_fade(COLOR_GOLD, 0.45F),
                         .line_width = 1});
    for (int32_t i = 0; i < layout.parts; i++) {
        style.color = message->color[i];
        at.y += stage_paragraph(frame->picture, message->text[i].text, at, style);
    }
    frame->picture->pen = pen;
}
