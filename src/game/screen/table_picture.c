#include "game/screen/tabletop.h"

#include "game/scene/camera.h"

static Shot shot_of(const Frame *frame)
{
    return (Shot){frame->headroom, frame->footroom, frame->drawer};
}

void table_picture_draw(Frame *frame, Tabletop *top, Look look)
{
    camera_draw(frame->picture, &top->scene, shot_of(frame), tabletop_time(top, frame->between),
                look);
    const float lifted =
        stage_ease_out(stage_tween_progress(top->fade, shell_seconds(frame->shell)));
    stage_fill(frame->picture, (StageRect){0, 0, frame->width, frame->height},
               stage_fade(STAGE_BLACK, 0.7F * (1 - lifted)));
}

StageRect table_picture_circle(const Frame *frame, const Tabletop *top, int32_t spot, int32_t side)
{
    return camera_circle(frame->picture, &top->scene, shot_of(frame), (BettingCircle){spot, side});
}
