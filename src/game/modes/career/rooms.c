#include "game/modes/career/rooms.h"

#include "game/modes/career/goal_view.h"
#include "game/screen/bar.h"
#include "game/screen/page.h"

enum { ACROSS = 4 };

static const float GAP = 16;

static StageRect place_of(StageRect body, int32_t index)
{
    const float across = (body.w + GAP) / ACROSS;
    const float down = (body.h + GAP) / 2;
    const int32_t row = index / ACROSS;
    return (StageRect){body.x + across * (float)(index % ACROSS), body.y + down * (float)row,
                       across - GAP, down - GAP};
}

static void draw_door(const CareerPlay *play, Frame *frame, StageRect area, RoomId id)
{
    StagePicture *picture = frame->picture;
    const Room *room = room_info(id);
    const bool is_open = career_is_open(&play->career, id);
    const Words locked =
        is_open ? words(" ") : words("Win the goals of %s to open it.", room_info(id - 1)->name);
    page_card(frame, area,
              (Button){stage_name("Room %d", id + 1).text, .handler = career_show_room,
                       .value = (int32_t)id, .why_not = is_open ? NULL : locked.text,
                       .is_default = id == play->career.room});
    const StageRect view = {area.x + 10, area.y + 10, area.w - 20, 164};
    vignette_room(picture, view, decor_of(id));
    if (!is_open) {
        stage_box(picture, view, (StageBox){.radius = 10, .fill = 0xA8090C0BU});
        page_icon(frame, "lock", stage_centre(view), 48, COLOR_TEXT);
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
    const StageRect body =
        page_begin(frame, "Career", "Three goals open each door. None needs luck.");
    for (RoomId room = 0; room < ROOM_COUNT; room++)
        draw_door(play, frame, place_of(body, (int32_t)room), room);
    draw_record(play, frame, place_of(body, ROOM_COUNT));
    page_back_button(frame, (Button){"Back", "Table", .handler = career_take_seat,
                                     .value = (int32_t)play->career.room});
}

static void draw_tips(Frame *frame, StageRect area, const Room *room)
{
    StagePicture *picture = frame->picture;
    page_well(frame, area);
    stage_text(picture, room->lesson, (StagePoint){area.x + 28, area.y + 42},
               serif_text(34, COLOR_GOLD_LIGHT));
    for (int32_t i = 0; i < ROOM_TIPS; i++) {
        const StageTextStyle style = within(area.w - 84, body_text(21, COLOR_TEXT));
        const float middle = area.y + 112 + 76 * (float)i;
        const float height = stage_paragraph_size(picture, room->tips[i], style).y;
        page_icon(frame, "spades", (StagePoint){area.x + 36, middle}, 16, COLOR_GOLD_DARK);
        stage_paragraph(picture, room->tips[i], (StagePoint){area.x + 58, middle - height / 2},
                        style);
    }
}

static void draw_reward(Frame *frame, StageRect area, Reward reward, const char *line)
{
    const float middle = stage_centre(area).y;
    float left = area.x;
    if (reward != REWARD_NONE) {
        vignette_reward(frame->picture, (StageRect){area.x, area.y, area.h, area.h}, reward);
        left += area.h + 12;
    }
    stage_text(frame->picture, line, (StagePoint){left, middle},
               within(area.x + area.w - left, body_text(18, COLOR_GOLD_LIGHT)));
}

static void draw_goal(Frame *frame, StageRect area, const Room *room, const Goal *goal,
                      const GoalProgress *progress)
{
    Words prize = words("%s chips", words_of_count(room->prize).text);
    if (goal->reward != REWARD_NONE)
        words_join(&prize, " and ", words_of_reward(goal->reward).text);
    page_well(frame, area);
    goal_draw(frame, (StageRect){area.x + 20, area.y + 14, area.w - 40, 0}, goal, progress);
    draw_reward(frame, (StageRect){area.x + 20, area.y + 76, area.w - 40, 52}, goal->reward,
                prize.text);
}

void room_draw(CareerPlay *play, Frame *frame)
{
    const RoomId id = play->room_on_show;
    const Room *room = room_info(id);
    const StageRect body = page_begin(frame, room->name, room->welcome);
    const StageRect view = {body.x, body.y, 500, 314};
    vignette_room(frame->picture, view, decor_of(id));
    draw_tips(frame, (StageRect){view.x + view.w + GAP, body.y, body.w - view.w - GAP, view.h},
              room);
    const StageRect goals = {body.x, view.y + view.h + GAP, body.w, 140};
    for (int32_t i = 0; i < ROOM_GOALS; i++)
        draw_goal(frame, part_of(goals, i, ROOM_GOALS), room, &room->goals[i],
                  &play->career.goals[id][i]);
    const Words beyond = id == ROOM_FINAL      ? words(" and finish the career")
                         : id + 1 < ROOM_COUNT ? words(" and open %s", room_info(id + 1)->name)
                                               : (Words){{0}};
    stage_text(frame->picture,
               words("%s. All three goals earn the %s%s. A hinted decision does not count.",
                     words_of_bets(id).text, words_of_reward(room->felt).text, beyond.text)
                   .text,
               (StagePoint){stage_centre(body).x, goals.y + goals.h + 32},
               centred(within(body.w, body_text(19, COLOR_DIM))));

    const bool is_here = id == play->career.room;
    const bool is_held = !is_here && live_view(&play->live)->phase != BJ_PHASE_BETTING;
    page_back_button(frame,
                     (Button){"Rooms", "Rooms", .handler = career_turn_to, .value = CAREER_ROOMS});
    widget_button(
        frame, bar_row(frame, 280),
        (Button){"Take a seat",
                 is_here && play->career.is_welcomed[id] ? "Back to the table" : "Take a seat",
                 .style = BUTTON_PRIMARY, .text_size = 23, .is_default = true,
                 .handler = career_take_seat, .value = (int32_t)id,
                 .why_not = is_held ? "Finish the round in play first." : NULL});
}
