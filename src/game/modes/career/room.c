#include "game/modes/career/room.h"

#include "game/modes/career/goal_view.h"
#include "game/screen/bar.h"
#include "game/screen/page.h"

static const float GAP = 16;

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
    const StageRect swatch = {area.x, area.y, area.h, area.h};
    const float left = area.x + area.h + 10;
    prize_draw(frame, swatch, reward);
    stage_text(frame->picture, line, (StagePoint){left, middle},
               within(area.x + area.w - left, body_text(18, COLOR_GOLD_LIGHT)));
}

static void draw_goal(Frame *frame, StageRect area, const Room *room, const Goal *goal,
                      const GoalProgress *progress)
{
    Words prize = words("%s chips", words_of_count(room->prize).text);
    if (goal->reward != REWARD_NONE)
        words_join(&prize, ", ", words_of_reward(goal->reward).text);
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
    const StageRect seat = bar_row(frame, 280);
    if (room->counts)
        widget_button(frame, (StageRect){seat.x + seat.w + GAP, seat.y, 190, seat.h},
                      (Button){"Index plays", "Index plays", .handler = career_turn_to,
                               .value = CAREER_INDICES});
    widget_button(
        frame, seat,
        (Button){"Take a seat",
                 is_here && play->career.is_welcomed[id] ? "Back to the table" : "Take a seat",
                 .style = BUTTON_PRIMARY, .text_size = 23, .is_default = true,
                 .handler = career_take_seat, .value = (int32_t)id,
                 .why_not = is_held ? "Finish the round in play first." : NULL});
}

void indices_draw(CareerPlay *play, Frame *frame)
{
    enum { COLUMNS = 3, ROWS = BJ_TOP_INDICES / COLUMNS };
    BjIndices indices;
    const bool is_ready = career_find_indices(frame->shell, play->room_on_show, &indices);
    const StageRect body = page_begin(frame, "Index plays",
                                      is_ready ? "The true counts, rounded down, at which to leave "
                                                 "the chart. The first are worth the most."
                                               : "Working them out for this table.");
    for (int32_t i = 0; i < (int32_t)indices.count; i++) {
        const StageRect row = {body.x, body.y + 20 + 84 * (float)(i % ROWS), body.w, 76};
        const StageRect place = part_of(row, i / ROWS, COLUMNS);
        page_well(frame, place);
        stage_text(frame->picture, bj_index_text(&indices.all[i]).text,
                   (StagePoint){place.x + 20, stage_centre(place).y},
                   within(place.w - 30, body_text(20, COLOR_TEXT)));
    }
    page_back_button(frame, (Button){"Back", "Back", .handler = career_turn_to,
                                     .value = CAREER_ROOM, .is_default = true});
}
