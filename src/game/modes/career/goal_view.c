#include "game/modes/career/goal_view.h"

static const float STAR_PITCH = 1.1F;

Decor decor_of(RoomId room)
{
    static const Decor DECORS[ROOM_COUNT] = {
        [ROOM_BACK_ROOM] = DECOR_BACK_ROOM, [ROOM_RIVERBOAT] = DECOR_RIVERBOAT,
        [ROOM_NEON] = DECOR_NEON,           [ROOM_RIVIERA] = DECOR_RIVIERA,
        [ROOM_BOARDWALK] = DECOR_BOARDWALK, [ROOM_SALON] = DECOR_SALON,
        [ROOM_VAULT] = DECOR_VAULT};
    return DECORS[room];
}

Words words_of_prize(int32_t chips)
{
    return words(PLURAL("%s chip", "%s chips", chips), words_of_count(chips).text);
}

StageNode *add_goal(StageNode *parent, const Goal *goal, const GoalProgress *progress)
{
    const bool is_won = progress->is_awarded;
    StageNode *column = add_column(parent, 0);
    column->role = STAGE_ROLE_GROUP;
    StageNode *row = add_row(column, 12);
    add_text(row, _(goal->title), bold_text(17, is_won ? COLOR_GOLD_LIGHT : COLOR_TEXT));
    StageNode *score =
        is_won ? add_icon(row, "star", 20, COLOR_GOLD)
               : add_line(row, words("%d / %d", progress->run.length, goal->length).text,
                          bold_text(17, COLOR_GOLD_LIGHT));
    const Words spoken = is_won ? words("%s", C_("a goal", "Won"))
                                : words(_("%d of %d"), progress->run.length, goal->length);
    score->label = stage_tree_keep(score->tree, spoken.text);
    score->layout.down = STAGE_MIDDLE;

    /* A goal whose run is complete cannot be lost, but is not awarded until the round ends. */
    if (!is_won && goal_is_won(goal, &progress->run))
        add_text(column, _("The goal is yours when the round ends"),
                 body_text(16, COLOR_GOLD_LIGHT));
    else
        add_text(column, _(goal->task), body_text(16, COLOR_DIM));
    stage_add(column, (StageNode){.layout = {.height = 3, .grow = 1}});
    add_meter(column, is_won ? 1 : (float)progress->run.length / (float)goal->length,
              is_won ? COLOR_GOOD : COLOR_GOLD)
        ->is_inert = true; /* the score has said it */
    return column;
}

static void paint_room(StagePicture *picture, StageRect area, const void *room)
{
    thumbnail_room(picture, area, decor_of(*(const RoomId *)room));
}

static void paint_locked_room(StagePicture *picture, StageRect area, const void *room)
{
    const StageRect badge = stage_rect_around(stage_centre(area), 68, 68);
    paint_room(picture, area, room);
    stage_box(picture, area, (StageBox){.radius = 10, .fill = 0xA8090C0BU});
    stage_box(picture, badge, (StageBox){.radius = 34, .fill = COLOR_WELL});
    stage_image(picture, art_icon("lock").text, stage_grow(badge, -16), COLOR_DIM);
}

StageNode *add_room_picture(StageNode *parent, RoomId room, bool is_open, float least_height)
{
    return stage_add(parent,
                     (StageNode){.role = is_open ? STAGE_ROLE_PLAIN : STAGE_ROLE_IMAGE,
                                 .label = is_open ? NULL : C_("a room or a reward", "Locked"),
                                 .layout = {.height = least_height, .grow = 1},
                                 STAGE_PAINT(is_open ? paint_room : paint_locked_room, room)});
}

static void paint_prize(StagePicture *picture, StageRect area, const void *data)
{
    const Reward reward = *(const Reward *)data;
    if (reward == REWARD_NONE)
        thumbnail_chips(picture, area, 0);
    else
        thumbnail_reward(picture, area, reward);
}

StageNode *add_prize_picture(StageNode *parent, Reward reward, float size)
{
    return stage_add(
        parent,
        (StageNode){
            .layout = {.width = size, .height = size, .across = STAGE_MIDDLE, .down = STAGE_MIDDLE},
            STAGE_PAINT(paint_prize, reward)});
}

typedef struct {
    int32_t won;
    float swell;
} Stars;

static void paint_stars(StagePicture *picture, StageRect area, const void *data)
{
    const Stars *stars = data;
    const StageName file = art_icon("star");
    for (int32_t i = 0; i < ROOM_GOALS; i++) {
        const StageRect place = {area.x + area.h * STAR_PITCH * (float)i, area.y, area.h, area.h};
        if (i >= stars->won - 1)
            stage_image(picture, file.text, stage_grow(place, -area.h / 6), COLOR_UNEARNED);
        const float swell = i == stars->won - 1 ? stars->swell : 1;
        if (i >= stars->won || swell <= 0)
            continue;
        StageSize recipe;
        StageDrawing star = stage_image_drawing(picture, file.text, place, &recipe);
        star.stretch = (StagePoint){swell, swell};
        star.tint = COLOR_GOLD;
        stage_draw(picture, star);
    }
}

StageNode *add_stars(StageNode *parent, float size, int32_t won, float swell)
{
    const Stars stars = {won, swell};
    return stage_add(parent,
                     (StageNode){.role = STAGE_ROLE_IMAGE,
                                 .label = words(_("Goals won: %d of %d"), won, ROOM_GOALS).text,
                                 .layout = {.width = size * (1 + STAR_PITCH * (ROOM_GOALS - 1)),
                                            .height = size,
                                            .across = STAGE_MIDDLE,
                                            .down = STAGE_MIDDLE},
                                 STAGE_PAINT(paint_stars, stars)});
}
