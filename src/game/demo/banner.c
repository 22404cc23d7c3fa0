#include "game/demo/banner.h"

#include "game/screen/page.h"

#include <string.h>

static const float FADE_PER_TICK = 1 / (0.25F * STAGE_TICKS_PER_SECOND);

void banner_update(Banner *banner, const Caption *wanted)
{
    if (banner->opacity <= 0)
        banner->shown = *wanted;
    const bool stays = wanted->title.text[0] &&
                       strcmp(banner->shown.title.text, wanted->title.text) == 0 &&
                       strcmp(banner->shown.text.text, wanted->text.text) == 0;
    banner->opacity = stage_clamp(banner->opacity + (stays ? 1 : -1) * FADE_PER_TICK, 0, 1);
}

/* The strip stays between captions, so that the table does not shift. */
static void add_caption(const Banner *banner, Frame *frame)
{
    StageNode *strip = strip_open(frame, NULL, NULL, COLOR_DIM);
    StageNode *caption = add_row(strip, 20);
    caption->id = "caption";
    caption->role = STAGE_ROLE_STATUS;
    caption->faded = 1 - stage_ease_in_out(banner->opacity);
    caption->layout.grow = 1;
    caption->layout.justify = STAGE_MIDDLE;
    add_line(caption, banner->shown.title.text, serif_text(32, COLOR_GOLD_LIGHT));
    add_text(caption, banner->shown.text.text, body_text(21, COLOR_TEXT));
    /* TRANSLATORS: a small sign that the game is playing by itself. */
    add_line(strip, _("DEMO"), bold_text(15, COLOR_DIM));
}

void banner_add(void *context, Frame *frame)
{
    Banner *banner = context;
    if (frame->is_page)
        banner->opacity = 0;
    else
        add_caption(banner, frame);
    if (!frame->shell->host->wake) /* a recording or a test */
        return;
    StageNode *hint =
        add_line(frame->root, _("Any key or click ends the demo"), body_text(13, COLOR_DIM));
    hint->layout =
        (StageLayout){.padding = {10, 1}, .across = STAGE_END, .down = STAGE_END, .floats = true};
}
