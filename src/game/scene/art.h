/* The names of the artwork and the sounds in assets/. */
#pragma once

#include <blackjack/card.h>
#include <blackjack/chips.h>

#include <stage/ui.h>

enum { ART_BACKS = 4, ART_FELTS = 4, ART_CHIP_VALUES = 12 };

typedef enum {
    SOUND_SLIDE,
    SOUND_FLIP,
    SOUND_PLACE,
    SOUND_CHIP,
    SOUND_CHIPS,
    SOUND_SWEEP,
    SOUND_SHUFFLE,
    SOUND_CLICK,
    SOUND_WIN,
    SOUND_BLACKJACK,
    SOUND_PUSH,
    SOUND_LOSE,
    SOUND_COUNT
} Sound;

/* What the player has chosen the table to look like. */
typedef struct {
    int32_t felt;
    int32_t back;
    bool four_colour;
} Look;

StageName art_face(BjCard card, Look look);
StageName art_back(Look look);
StageName art_sound(Sound sound);
StageName art_icon(const char *name);

const char *art_back_name(int32_t back);
const char *art_felt_name(int32_t felt);
StageColor art_felt_color(int32_t felt);

/* The values that chips come in, the least first. */
BjTenths art_chip_value(int32_t index);
StageName art_chip_top(BjTenths value);
StageName art_chip_side(BjTenths value);

/* Notes any missing file in the assets' error, so that it is reported before a round needs it. */
void art_require_all(StageAssets *assets);
