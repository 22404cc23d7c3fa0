#include "game/demo/banner.h"

#include "game/screen/frame.h"
#include "game/screen/placed.h"

#include <math.h>
#include <string.h>

static const float FADE_PER_TICK = 1 / (0.25F * STAGE_TICKS_PER_SECOND);
static const float PADDING = 16;
static const float TEXT_SIZE = 18;
/* The empty felt below the discard tray, in a window of the least size. */
static const StageRect BELOW_TRAY = {16, 224, 276, 0};
static const StagePoint LETTERING = {456, 115};
static const float LETTERING_RISE = 12; /* how far its ends are above its middle */
static const float CARD_SHADE = 8;      /* the shadow around a card, within its sprite */

void banner_update(Banner *banner, const Caption *wanted)
{
    if (banner->opacity <= 0)
        banner->shown = *wanted;
    const bool stays = wanted->title.text[0] &&
                       strcmp(banner->shown.title.text, wanted->title.text) == 0 &&
                       strcmp(banner->shown.text.text, wanted->text.text) == 0;
    banner->opacity = stage_clamp(banner->opacity + (stays ? 1 : -1) * FADE_PER_TICK, 0, 1);
}

static bool covers_a_card(const StagePicture *picture, StageRect plate)
{
    const StageRect area = stage_on_screen(picture, stage_grow(plate, -CARD_SHADE));
    for (const StageSprite *sprite = picture->sprites; sprite < picture->sprites + picture->count;
         sprite++)
        if (sprite->label && strstr(sprite->label, "cards/") &&
            stage_overlap(area, stage_sprite_bounds(sprite)))
            return true;
    return false;
}

static StagePoint screen_of(const StagePicture *picture)
{
    const float scale = picture->pen.scale;
    return (StagePoint){(float)picture->size.w / scale, (float)picture->size.h / scale};
}

typedef struct {
    StageRect plate;
    StagePoint title_at, text_at;
    StageTextStyle title, text;
} Layout;

/* The table is centred in a wider window, and at the bottom of a taller one. */
static Layout below_tray(const StagePicture *picture, const Caption *caption, StagePoint screen,
                         float headroom)
{
    StageRect plate = BELOW_TRAY;
    plate.x += (screen.x - SCREEN_LEAST_WIDTH) / 2;
    plate.y += screen.y - SCREEN_LEAST_HEIGHT + headroom;
    const StageTextStyle text = within(plate.w - 2 * PADDING, body_text(TEXT_SIZE, COLOR_TEXT));
    plate.h = 52 + stage_paragraph_size(picture, caption->text.text, text).y;
    return (Layout){plate,
                    {plate.x + PADDING, plate.y + 23},
                    {plate.x + PADDING, plate.y + 42},
                    serif_text(28, COLOR_GOLD_LIGHT),
                    text};
}

static Layout over_lettering(const StagePicture *picture, const Caption *caption, StageRect plate)
{
    const StageTextStyle text =
        centred(within(plate.w - 2 * PADDING, body_text(TEXT_SIZE, COLOR_TEXT)));
    const StagePoint middle = stage_centre(plate);
    const float top = middle.y - stage_paragraph_size(picture, caption->text.text, text).y / 2;
    return (Layout){plate,
                    {middle.x, top - 4},
                    {middle.x, top + 20},
                    centred(serif_text(32, COLOR_GOLD_LIGHT)),
                    text};
}

/* With the drawer open the table is zoomed out, which leaves room above it. */
static Layout above_table(const StagePicture *picture, const Caption *caption, StagePoint screen)
{
    const float middle = (screen.x - DRAWER_WIDTH) / 2;
    Layout layout = {.title_at = {middle, 23},
                     .text_at = {middle, 39},
                     .title = centred(serif_text(26, COLOR_GOLD_LIGHT)),
                     .text = centred(body_text(TEXT_SIZE, COLOR_TEXT))};
    const float width = stage_text_width(picture, caption->text.text, layout.text) + 3 * PADDING;
    layout.plate = (StageRect){middle - width / 2, 5, width, 62};
    return layout;
}

static Layout lay_out(const StagePicture *picture, const Caption *caption, Surroundings around)
{
    const StagePoint screen = screen_of(picture);
    if (around.drawer > 0.5F)
        return above_table(picture, caption, screen);
    const StageRect lettering = {(screen.x - LETTERING.x) / 2, around.lettering - LETTERING_RISE,
                                 LETTERING.x, LETTERING.y};
    return around.lettering > 0 ? over_lettering(picture, caption, lettering)
                                : below_tray(picture, caption, screen, around.headroom);
}

void banner_draw(Banner *banner, StagePicture *picture, Surroundings around)
{
    if (around.is_page)
        banner->opacity = 0;
    if (banner->opacity <= 0)
        return;
    const Caption *caption = &banner->shown;
    const StagePen pen = picture->pen;
    const Layout layout = lay_out(picture, caption, around);
    if (covers_a_card(picture, layout.plate)) {
        banner->opacity = 0;
        return;
    }
    /* Fade out as the drawer passes half open, which is when the banner changes position. */
    picture->pen.opacity = stage_ease_in_out(banner->opacity) * fabsf(1 - 2 * around.drawer);
    stage_box(picture, layout.plate,
              (StageBox){.radius = 14,
                         .fill = around.lettering > 0 ? COLOR_WELL : COLOR_PLATE,
                         .line = stage_fade(COLOR_GOLD, 0.45F),
                         .line_width = 1});
    stage_text(picture, caption->title.text, layout.title_at, layout.title);
    stage_paragraph(picture, caption->text.text, layout.text_at, layout.text);
    picture->pen = pen;
}

void banner_draw_exit_hint(StagePicture *picture)
{
    const StagePoint screen = screen_of(picture);
    stage_text(picture, "Any key ends the demo", (StagePoint){screen.x - 10, screen.y - 11},
               flush_right(body_text(13, COLOR_DIM)));
}
