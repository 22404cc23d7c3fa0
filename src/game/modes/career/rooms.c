#include "game/modes/career/pages.h"

#include "game/modes/career/goal_view.h"
#include "game/screen/page.h"
#include "game/screen/placed.h"

static void draw_room_card(const CareerPlay *play, Frame *frame, StageRect area, RoomId id)
{
    StagePicture *picture = frame->picture;
    const Room *room = room_info(id);
    const bool is_open = career_is_open(&play->career, id);
    const Words locked =
        is_open ? (Words){{0}} : words("Win the goals of %s to open it.", room_info(id - 1)->name);
    page_card(frame, area,
              (Button){stage_name("Room %d", id + 1).text, .handler = career_show_room,
                       .value = (int32_t)id, .why_not = is_open ? NULL : locked.text,
                       .is_default = id == play->career.room});
    const StageRect view = {area.x + 10, area.y + 10, area.w - 20, 164};
    thumbnail_room(picture, view, decor_of(id));
    if (!is_open) {
        stage_box(picture, view, (StageBox){.radius = 10, .fill = SHADE_OF_LOCKED});
        stage_box(picture, stage_rect_around(stage_centre(view), 68, 68),
                  (StageBox){.radius = 34, .fill = COLOR_WELL});
        page_icon(frame, "lock", stage_centre(view), 36, COLOR_DIM);
    }
    const float line = view.y + view.h + 26;
    stage_text(picture, room->name, (StagePoint){area.x + 16, line},
               serif_text(27, is_open ? COLOR_GOLD_LIGHT : COLOR_DIM));
    stage_text(picture, room->lesson, (StagePoint){area.x + 16, line + 34},
               body_text(19, COLOR_DIM));
    stars_draw(frame, (StagePoint){area.x + area.w - 54, line + 33}, 24,
               career_goals_won(&play->career, id));
}

static void draw_record(const CareerPlay *play, Frame *frame, StageRect area)
{
    const float middle = stage_centre(area).x;
    page_card(frame, area, (Button){"Record", .handler = career_turn_to, .value = CAREER_SUMMARY});
    page_icon(frame, "trophy", (StagePoint){middle, area.y + 92}, 110,
              career_is_finished(&play->career) ? COLOR_GOLD : COLOR_FAINT);
    stage_text(frame->picture, "Your record", (StagePoint){middle, area.y + 200},
               centred(serif_text(27, COLOR_GOLD_LIGHT)));
    stage_text(frame->picture, words_of_things(play->career.tally.rounds, "round").text,
               (StagePoint){middle, area.y + 234}, centred(body_text(19, COLOR_DIM)));
}

void rooms_draw(CareerPlay *play, Frame *frame)
{
    const PageGrid grid = page_begin_grid(
        frame, "Career", "Three goals open each door. None needs luck.", ROOM_COUNT + 1);
    for (RoomId room = 0; room < ROOM_COUNT; room++)
        draw_room_card(play, frame, page_grid_place(&grid, (int32_t)room), room);
    draw_record(play, frame, page_grid_place(&grid, ROOM_COUNT));
    page_end_grid(frame, &grid);
    page_back_button(frame, (Button){"Back", "Table", .handler = career_take_seat,
                                     .value = (int32_t)play->career.room});
}
