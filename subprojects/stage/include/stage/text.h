/* Lines and paragraphs of UTF-8 text in a picture. */
#pragma once

#include <stage/picture.h>

typedef enum { STAGE_LEFT, STAGE_CENTRE, STAGE_RIGHT } StageAlign;

typedef struct {
    const char *font;
    float size;
    StageColor color;
    StageAlign align;
    float width; /* a line is cut short to it and a paragraph wraps at it; left out: no limit */
    int32_t most_lines; /* a paragraph is cut short there; left out: no limit */
} StageTextStyle;

/* `at.y` is the middle of the capitals. Returns the width. */
float stage_text(StagePicture *picture, const char *text, StagePoint at, StageTextStyle style);
float stage_text_width(const StagePicture *picture, const char *text, StageTextStyle style);

/* Lines break where Unicode allows. `at.y` is the top. Returns the height. */
float stage_paragraph(StagePicture *picture, const char *text, StagePoint at, StageTextStyle style);

typedef struct {
    StagePoint size;    /* the width of its longest line, and its height */
    float longest_word; /* the least width that it can be wrapped to */
    bool is_cut;        /* it is cut short, or broken within a word */
} StageParagraph;

StageParagraph stage_paragraph_measure(const StagePicture *picture, const char *text,
                                       StageTextStyle style);

/* Whether the sprite's label is text that it shows. */
bool stage_sprite_is_text(const StageSprite *sprite);
