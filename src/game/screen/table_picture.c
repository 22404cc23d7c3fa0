#include "game/screen/tabletop.h"

#include "game/scene/camera.h"

#include <math.h>

static Shot shot_of(const Frame *frame)
{
    return (Shot){frame_view_area(frame, roundf(frame->openness)),
                  frame_view_area(frame, frame->openness), frame_rail_height(frame),
                  frame->text_scale};
}

typedef struct {
    const Frame *frame;
    Tabletop *top;
    Look look;
} Table;

static void paint_table(StagePicture *picture, StageRect area, const void *data)
{
    const Table *table = data;
    const Frame *frame = table->frame;
    Tabletop *top = table->top;
    camera_draw(picture, &top->scene, shot_of(frame), tabletop_time(top, frame->between),
                table->look);
    const float lifted =
        stage_ease_out(stage_tween_progress(top->fade, shell_seconds(frame->shell)));
    stage_fill(picture, area, stage_fade(STAGE_BLACK, 0.7F * (1 - lifted)));
}

void table_picture_add(Frame *frame, Tabletop *top, Look look)
{
    const Table table = {frame, top, look};
    frame->root->paint = paint_table;
    frame->root->data = stage_tree_keep_bytes(frame->root->tree, &table, sizeof table);
}

StageRect table_picture_on_screen(const Frame *frame, const Scene *scene, StageRect part)
{
    return camera_on_screen(scene, shot_of(frame), part);
}
