#include "game/screen/table_picture.h"

#include "game/scene/drawing.h"
#include "game/scene/felt.h"

#include <math.h>

static const float MESSAGE_ROOM = 110; /* under the table, when it has drawn back */
static const float NARROWEST_VIEW = 1240;

typedef struct {
    float scale;
    StagePoint origin;
} Camera;

static Camera whole_window(const Frame *frame)
{
    const float scale = frame->picture->pen.scale;
    return (Camera){
        scale,
        {(frame->width - TABLE_WIDTH) / 2 * scale, (frame->height - SCREEN_LEAST_HEIGHT) * scale}};
}

static Camera beside_drawer(const Frame *frame)
{
    const float scale = frame->picture->pen.scale;
    const StageRect room = {0, 0, frame->width - DRAWER_WIDTH,
                            frame->height - BAR_HEIGHT - MESSAGE_ROOM};
    const float shrink = fminf(room.w / NARROWEST_VIEW, room.h / (RAIL_Y + RAIL_THICKNESS));
    const StagePoint middle = stage_centre(room);
    return (Camera){scale * shrink,
                    {(middle.x - (TABLE_MIDDLE + 12) * shrink) * scale,
                     (middle.y - (RAIL_Y + RAIL_THICKNESS / 2) / 2 * shrink) * scale}};
}

/* The part of the table that the window shows, with a pixel to spare for rounding. */
static StageRect field_of_view(Camera camera, StageSize window)
{
    return (StageRect){(-camera.origin.x - 1) / camera.scale, (-camera.origin.y - 1) / camera.scale,
                       (float)(window.w + 2) / camera.scale, (float)(window.h + 2) / camera.scale};
}

static StageRect enclosing(StageRect a, StageRect b)
{
    const float x = fminf(a.x, b.x);
    const float y = fminf(a.y, b.y);
    return (StageRect){x, y, fmaxf(a.x + a.w, b.x + b.w) - x, fmaxf(a.y + a.h, b.y + b.h) - y};
}

void table_picture_draw(Frame *frame, const Tabletop *top, Look look)
{
    StagePicture *picture = frame->picture;
    const StagePen screen_pen = picture->pen;
    const Camera near = whole_window(frame);
    const Camera far = beside_drawer(frame);
    StageRect felt = field_of_view(near, picture->size);

    /* On the way, the far view's bitmaps are magnified: nothing is painted for sizes between. */
    const Camera painted = frame->drawer > 0 ? far : near;
    picture->pen.scale = painted.scale;
    picture->pen.origin = painted.origin;
    if (frame->drawer > 0)
        felt = enclosing(felt, field_of_view(far, picture->size));
    if (frame->drawer > 0 && frame->drawer < 1) {
        const float zoom = stage_mix(near.scale, far.scale, frame->drawer) / far.scale;
        const StagePoint origin = stage_mix_points(near.origin, far.origin, frame->drawer);
        picture->pen.zoom = zoom;
        picture->pen.zoom_shift =
            (StagePoint){origin.x - far.origin.x * zoom, origin.y - far.origin.y * zoom};
    }

    const Scene *scene = &top->scene;
    felt_draw(picture, felt, &scene->view.rules, look);
    scene_draw(picture, scene, tabletop_time(top, frame->between), look);
    picture->pen = screen_pen;

    const float lifted =
        stage_ease_out(stage_tween_progress(top->veil, shell_seconds(frame->shell)));
    stage_fill(picture, (StageRect){0, 0, frame->width, frame->height},
               stage_fade(STAGE_BLACK, 0.7F * (1 - lifted)));
}

StageRect table_picture_circle(const Frame *frame, const Tabletop *top, int32_t spot, int32_t side)
{
    const Camera near = whole_window(frame);
    const Camera far = beside_drawer(frame);
    const float units = frame->picture->pen.scale;
    const float scale = stage_mix(near.scale, far.scale, frame->drawer) / units;
    const StagePoint origin = stage_mix_points(near.origin, far.origin, frame->drawer);
    const StagePoint at = layout_spot(spot, bj_rules_spots(&top->scene.view.rules));
    const float aside = side < 0 ? 0 : (float)(2 * side - 1) * 76;
    const float size = (side < 0 ? 96.0F : 44.0F) * scale;
    return stage_rect_around(
        (StagePoint){origin.x / units + (at.x + aside) * scale, origin.y / units + at.y * scale},
        size, size);
}
