#include "game/scene/art.h"

#include "game/scene/theme.h"
#include "game/scene/words.h"

StageName art_face(BjCard card, Look look)
{
    const bool recoloured = look.four_colour && bj_card_suit(card) <= BJ_DIAMONDS;
    return stage_name("cards/%s/%s.svg", recoloured ? "four-colour" : "faces",
                      bj_card_name(card).text);
}

const char *art_back_name(int32_t back)
{
    static const char *const NAMES[ART_BACKS] = {"crimson", "navy", "emerald", "onyx"};
    return NAMES[back];
}

StageName art_back(Look look)
{
    return stage_name("cards/backs/%s.svg", art_back_name(look.back));
}

StageName art_sound(Sound sound)
{
    static const char *const NAMES[SOUND_COUNT] = {"slide", "flip",      "place",   "chip",
                                                   "chips", "sweep",     "shuffle", "click",
                                                   "win",   "blackjack", "push",    "lose"};
    return stage_name("sounds/%s.wav", NAMES[sound]);
}

StageName art_icon(const char *name)
{
    return stage_name("icons/%s.svg", name);
}

static const struct {
    const char *name;
    StageColor color;
} FELTS[ART_FELTS] = {
    {"green", 0xFF14653FU}, {"blue", 0xFF184F80U}, {"wine", 0xFF772030U}, {"slate", 0xFF3F484FU}};

const char *art_felt_name(int32_t felt)
{
    return FELTS[felt].name;
}

StageColor art_felt_color(int32_t felt)
{
    return FELTS[felt].color;
}

BjTenths art_chip_value(int32_t index)
{
    static const BjTenths VALUES[ART_CHIP_VALUES] = {1,    5,    10,    50,    100,    250,
                                                     1000, 5000, 10000, 50000, 250000, 1000000};
    return VALUES[index];
}

StageName art_chip_top(BjTenths value)
{
    return stage_name("chips/top/%s.svg", bj_amount_text(value).text);
}

StageName art_chip_side(BjTenths value)
{
    return stage_name("chips/side/%s.svg", bj_amount_text(value).text);
}

void art_require_all(StageAssets *assets)
{
    static const char *const FILES[] = {
        FONT_BODY,
        FONT_BOLD,
        FONT_SERIF,
        "icon.svg",
        "table/felt.png",
        "table/rail.png",
        "table/rack.svg",
        "table/shoe-base.svg",
        "table/shoe-front.svg",
        "table/shoe-stack.svg",
        "table/shoe-wedge.svg",
        "table/tray-base.svg",
        "table/tray-front.svg",
        "table/tray-stack.svg",
    };
    for (int32_t i = 0; i < LENGTH(FILES); i++)
        stage_assets_require(assets, FILES[i]);
    for (int32_t card = 0; card < BJ_DECK_SIZE; card++) {
        stage_assets_require(assets, art_face((BjCard)card, (Look){0}).text);
        stage_assets_require(assets, art_face((BjCard)card, (Look){.four_colour = true}).text);
    }
    for (int32_t back = 0; back < ART_BACKS; back++)
        stage_assets_require(assets, art_back((Look){.back = back}).text);
    for (int32_t i = 0; i < ART_CHIP_VALUES; i++) {
        stage_assets_require(assets, art_chip_top(art_chip_value(i)).text);
        stage_assets_require(assets, art_chip_side(art_chip_value(i)).text);
    }
    for (Sound sound = 0; sound < SOUND_COUNT; sound++)
        stage_assets_require(assets, art_sound(sound).text);
}
