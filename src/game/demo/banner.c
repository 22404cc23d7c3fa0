#include "game/demo/banner.h"

#include "game/screen/frame.h"

#include <math.h>
#include <string.h>

static const float FADE_PER_TICK = 1 / (0.25F * STAGE_TICKS_PER_SECOND);
static const float PADDING = 16;
static const float TEXT_SIZE = 18;
/* The empty felt in a window of the least size: below the discard tray, or beside it where the
 * hands come up that far. */
static const StageRect BELOW_TRAY = {16, 224, 276, 0};
static const StageRect BESIDE_TRAY = {166, 130, 262, 0};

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
    const StageRect area = stage_on_screen(picture, plate);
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

static Layout on_felt(const StagePicture *picture, const Caption *caption, StagePoint screen,
                      Surroundings around)
{
    const StageRect place = around.is_crowded ? BESIDE_TRAY : BELOW_TRAY;
    Layout layout = {.plate = place,
                     .title = serif_text(28, COLOR_GOLD_LIGHT),
                     .text = within(place.w - 2 * PADDING, body_text(TEXT_SIZE, COLOR_TEXT))};
    layout.plate.x += (screen.x - SCREEN_LEAST_WIDTH) / 2;
    layout.plate.y += screen.y - SCREEN_LEAST_HEIGHT + around.headroom;
    layout.plate.h = 52 + stage_paragraph_size(picture, caption->text.text, layout.text).y;
    layout.title_at = (StagePoint){layout.plate.x + PADDING, layout.plate.y + 23};
    layout.text_at = (StagePoint){layout.plate.x + PADDING, layout.plate.y + 42};
    return layout;
}

/* The table has drawn back from an open drawer, and left the floor above it bare. */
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

void banner_draw(Banner *banner, StagePicture *picture, Surroundings around)
{
    if (around.is_page)
        banner->opacity = 0;
    if (banner->opacity <= 0)
        return;
    const Caption *caption = &banner->shown;
    const StagePen pen = picture->pen;
    const StagePoint screen = screen_of(picture);
    const Layout layout = around.drawer > 0.5F ? above_table(picture, caption, screen)
                                               : on_felt(picture, caption, screen, around);
    if (covers_a_card(picture, layout.plate)) {
        banner->opacity = 0;
        return;
    }
    /* It changes places unseen, while the drawer is half open. */
    picture->pen.opacity = stage_ease_in_out(banner->opacity) * fabsf(1 - 2 * around.drawer);
    stage_box(picture, layout.plate,
              (StageBox){.radius = 14,
                         .fill = COLOR_PLATE,
                         .line = stage_fade(COLOR_GOLD, 0.45F),
                         .line_width = 1});
    stage_text(picture, caption->title.text, layout.title_at, layout.title);
    stage_paragraph(picture, caption->text.text, layout.text_at, layout.text);
    picture->pen = pen;
}

void banner_draw_way_out(StagePicture *picture)
{
    const StagePoint screen = screen_of(picture);
    stage_text(picture, "Any click or key ends the demo",
               (StagePoint){screen.x - 10, screen.y - 11}, flush_right(body_text(13, COLOR_DIM)));
}
