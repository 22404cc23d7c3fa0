#include <stage/text.h>

#include <math.h>
#include <stdio.h>
#include <string.h>

enum { LINE_BYTES = 400 };
static const float LINE_SPACING = 1.38F;
static const float HALF_CAP_HEIGHT = 0.36F;

typedef struct {
    char text[LINE_BYTES + sizeof "…"];
} Line;

static StageBitmap paint_text(StageAssets *assets, const char *text, const void *font)
{
    return stage_assets_text(assets, font, text);
}

bool stage_sprite_is_text(const StageSprite *sprite)
{
    return sprite->painter == paint_text;
}

static StageFont font_of(const StagePicture *picture, StageTextStyle style)
{
    StageFont font = {.pixels = stage_pixels(picture, style.size)};
    snprintf(font.name, sizeof font.name, "%s", style.font);
    return font;
}

float stage_text_width(const StagePicture *picture, const char *text, StageTextStyle style)
{
    const StageFont font = font_of(picture, style);
    return (float)stage_assets_measure(picture->assets, &font, text).size.w / picture->pen.scale;
}

/* The first `length` bytes, less any part of a character, and then `ending`. */
static Line line_of(const char *text, size_t length, const char *ending)
{
    if (length > LINE_BYTES)
        length = LINE_BYTES;
    while (length > 0 && (text[length] & 0xC0) == 0x80)
        length--;
    Line line;
    snprintf(line.text, sizeof line.text, "%.*s%s", (int)length, text, ending);
    return line;
}

static bool fits(const StagePicture *picture, const Line *line, StageTextStyle style)
{
    return style.width == 0 || stage_text_width(picture, line->text, style) <= style.width;
}

/* As much of the text as fits with `ending` after it. */
static Line longest_start(const StagePicture *picture, const char *text, const char *ending,
                          StageTextStyle style)
{
    size_t fitting = 0;
    size_t too_long = strnlen(text, LINE_BYTES) + 1;
    while (too_long - fitting > 1) {
        const size_t middle = (fitting + too_long) / 2;
        const Line line = line_of(text, middle, ending);
        *(fits(picture, &line, style) ? &fitting : &too_long) = middle;
    }
    return line_of(text, fitting, ending);
}

float stage_text(StagePicture *picture, const char *text, StagePoint at, StageTextStyle style)
{
    Line line = line_of(text, strnlen(text, LINE_BYTES), "");
    if (!fits(picture, &line, style))
        line = longest_start(picture, text, "…", style);

    const StageFont font = font_of(picture, style);
    const StageTextMetrics metrics = stage_assets_measure(picture->assets, &font, line.text);
    const float scale = picture->pen.scale;
    const float width = (float)metrics.size.w / scale;
    const float left = at.x - width * (float)style.align / 2;
    const float top = at.y + ((float)font.pixels * HALF_CAP_HEIGHT - (float)metrics.ascent) / scale;
    stage_draw(picture,
               (StageDrawing){.painter = paint_text,
                              .label = line.text,
                              .recipe = &font,
                              .recipe_size = sizeof font,
                              .pixels = metrics.size,
                              .centre = {left + width / 2, top + (float)metrics.size.h / scale / 2},
                              .tint = style.color});
    return width;
}

/* Takes one line off the text, breaking at a space where there is one. */
static Line wrap(const StagePicture *picture, const char **rest, StageTextStyle style)
{
    const char *text = *rest;
    const size_t paragraph = strcspn(text, "\n");
    const Line whole = line_of(text, paragraph, "");
    size_t length = strlen(whole.text);
    if (!fits(picture, &whole, style))
        length = strlen(longest_start(picture, whole.text, "", style).text);
    if (length < paragraph) {
        size_t space = length;
        while (space > 0 && text[space] != ' ')
            space--;
        length = space > 0 ? space : length > 0 ? length : paragraph;
    }
    *rest = text + length + (text[length] == ' ' || text[length] == '\n');
    return line_of(text, length, "");
}

float stage_paragraph(StagePicture *picture, const char *text, StagePoint at, StageTextStyle style)
{
    const float spacing = style.size * LINE_SPACING;
    float height = 0;
    for (int32_t lines = 1; *text; lines++) {
        if (lines == style.most_lines) {
            stage_text(picture, text, (StagePoint){at.x, at.y + height + spacing / 2}, style);
            return height + spacing;
        }
        const Line line = wrap(picture, &text, style);
        stage_text(picture, line.text, (StagePoint){at.x, at.y + height + spacing / 2}, style);
        height += spacing;
    }
    return height;
}

StagePoint stage_paragraph_size(const StagePicture *picture, const char *text, StageTextStyle style)
{
    StagePoint size = {0};
    while (*text) {
        size.x = fmaxf(size.x, stage_text_width(picture, wrap(picture, &text, style).text, style));
        size.y += style.size * LINE_SPACING;
    }
    return size;
}
