#include "game/scene/camera.h"

#include "game/scene/backdrop/felt.h"
#include "game/scene/drawing/drawing.h"
#include "game/scene/theme.h"

#include <math.h>

static const float RAIL_ROOM = 62;     /* from the rail's inner edge to the bar */
static const float MESSAGE_ROOM = 110; /* under the table, when zoomed out */
static const float SMALL_SCALE = 0.8F; /* pixels per screen unit */

/* From table units to screen units. */
typedef struct {
    float scale;
    StagePoint origin;
} Camera;

static StagePoint window_of(const StagePicture *picture)
{
    return (StagePoint){(float)picture->size.w / picture->pen.scale,
                        (float)picture->size.h / picture->pen.scale};
}

static Camera whole_window(const Layout *layout, StagePoint window, Shot shot)
{
    return (Camera){layout->scale,
                    {window.x / 2, window.y - shot.footroom - BAR_HEIGHT - RAIL_ROOM -
                                       layout->depth * layout->scale}};
}

static Camera beside_drawer(const Layout *layout, StagePoint window, Shot shot)
{
    const StageRect room = {0, shot.headroom, window.x - DRAWER_WIDTH,
                            window.y - shot.headroom - shot.footroom - BAR_HEIGHT - MESSAGE_ROOM};
    const float scale =
        fminf(room.w / 2 / layout->half_width, room.h / (layout->depth + RAIL_THICKNESS));
    const StagePoint middle = stage_centre(room);
    return (Camera){scale, {middle.x, middle.y - (layout->depth + RAIL_THICKNESS / 2) / 2 * scale}};
}

static Camera camera_for(const Layout *layout, StagePoint window, Shot shot)
{
    const Camera near = whole_window(layout, window, shot);
    const Camera far = beside_drawer(layout, window, shot);
    return (Camera){stage_mix(near.scale, far.scale, shot.drawer),
                    stage_mix_points(near.origin, far.origin, shot.drawer)};
}

/* The part of the table that the window shows, with some to spare for rounding. */
static StageRect field_of_view(Camera camera, StagePoint window)
{
    const float spare = 2;
    return (StageRect){
        (-camera.origin.x - spare) / camera.scale, (-camera.origin.y - spare) / camera.scale,
        (window.x + 2 * spare) / camera.scale, (window.y + 2 * spare) / camera.scale};
}

static StageRect enclosing(StageRect a, StageRect b)
{
    const float x = fminf(a.x, b.x);
    const float y = fminf(a.y, b.y);
    return (StageRect){x, y, fmaxf(a.x + a.w, b.x + b.w) - x, fmaxf(a.y + a.h, b.y + b.h) - y};
}

void camera_draw(StagePicture *picture, Scene *scene, Shot shot, double now, Look look)
{
    const StagePen screen = picture->pen;
    const StagePoint window = window_of(picture);
    scene_fit(scene,
              (Space){roundf(window.x),
                      roundf(window.y - shot.headroom - shot.footroom - BAR_HEIGHT - RAIL_ROOM),
                      screen.scale < SMALL_SCALE, 1});
    const Layout *layout = &scene->layout;
    const Camera near = whole_window(layout, window, shot);
    const Camera far = beside_drawer(layout, window, shot);
    StageRect felt = field_of_view(near, window);

    /* While zooming, the zoomed-out bitmaps are stretched, so no size in between is painted. */
    const Camera painted = shot.drawer > 0 ? far : near;
    picture->pen.scale = painted.scale * screen.scale;
    picture->pen.origin =
        (StagePoint){painted.origin.x * screen.scale, painted.origin.y * screen.scale};
    if (shot.drawer > 0)
        felt = enclosing(felt, field_of_view(far, window));
    if (shot.drawer > 0 && shot.drawer < 1) {
        const Camera between = camera_for(layout, window, shot);
        const float zoom = between.scale / far.scale;
        picture->pen.zoom = zoom;
        picture->pen.zoom_shift =
            (StagePoint){(between.origin.x - far.origin.x * zoom) * screen.scale,
                         (between.origin.y - far.origin.y * zoom) * screen.scale};
    }
    felt_draw(picture, felt, 0, layout, &scene->view.rules, look);
    scene_draw(picture, scene, now, look);
    picture->pen = screen;
}

StageRect camera_circle(const StagePicture *picture, const Scene *scene, Shot shot,
                        BettingCircle circle)
{
    const Layout *layout = &scene->layout;
    const Camera camera = camera_for(layout, window_of(picture), shot);
    const Ring ring = layout_betting_circle(layout, &scene->view.rules, circle);
    const StagePoint at = {camera.origin.x + ring.site.at.x * camera.scale,
                           camera.origin.y + ring.site.at.y * camera.scale};
    return stage_rect_around(at, 2 * ring.radius * camera.scale, 2 * ring.radius * camera.scale);
}
