#include "game/modes/count_drill/practice.h"

#include "game/scene/drawing/card_sprite.h"

static const float SHORTEST = 150;

static float width_in_cards(const CardRow *row)
{
    return 1 + row->pitch * (float)(row->count - 1);
}

typedef struct {
    CardRow row;
    Look look;
} Drawn;

static void paint_cards(StagePicture *picture, StageRect area, const void *data)
{
    const Drawn *drawn = data;
    const CardRow *row = &drawn->row;
    const float width = area.w / width_in_cards(row);
    for (int32_t i = 0; i < row->count; i++)
        card_draw_flat(
            picture, row->cards ? row->cards[i] : BJ_FACE_DOWN,
            (StagePoint){area.x + width * (0.5F + row->pitch * (float)i), stage_centre(area).y},
            width, drawn->look);
    for (int32_t i = row->count; row->cards && i < row->count + row->coming; i++)
        stage_assets_prefetch(picture->assets, art_face(row->cards[i], false, drawn->look).text,
                              stage_pixels(picture, width));
}

StageNode *add_card_row(StageNode *parent, const char *id, CardRow row)
{
    const Drawn drawn = {row, settings_look(&frame_of(parent)->shell->settings)};
    Words names = {{0}};
    for (int32_t i = 0; row.cards && i < row.count; i++)
        words_list(&names, words_of_card(row.cards[i]).text);
    return stage_add(
        parent,
        (StageNode){
            id, row.cards ? STAGE_ROLE_STATUS : STAGE_ROLE_PLAIN, names.text,
            .layout = {.height = SHORTEST, .grow = 1, .aspect = width_in_cards(&row) / CARD_ASPECT},
            STAGE_PAINT(paint_cards, drawn)});
}
