#include "game/modes/career/pages.h"

#include "game/modes/career/goal_view.h"
#include "game/screen/bar.h"
#include "game/screen/page.h"
#include "game/screen/placed.h"

static const float GAP = 16;
/* In a box less tall than this, the reward goes beside the goal and not under it. */
static const float GOAL_HEIGHT = 140;

static void draw_tips(Frame *frame, StageRect area, const Room *room)
{
    StagePicture *picture = frame->picture;
    const float pitch = (area.h - 86) / ROOM_TIPS;
    page_box(frame, area);
    stage_text(picture, room->lesson, (StagePoint){area.x + 28, area.y + 42},
               serif_text(34, COLOR_GOLD_LIGHT));
    for (int32_t i = 0; i < ROOM_TIPS; i++) {
        const StageTextStyle style =
            within(area.w - 84, body_text(pitch < 100 ? 21 : 27, COLOR_TEXT));
        const float middle = area.y + 74 + pitch * ((float)i + 0.5F);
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
    page_box(frame, area);
    if (area.h >= GOAL_HEIGHT) {
        goal_draw(frame, (StageRect){area.x + 20, area.y + 14, area.w - 40, 0}, goal, progress);
        draw_reward(frame, (StageRect){area.x + 20, area.y + 76, area.w - 40, 52}, goal->reward,
                    prize.text);
        return;
    }
    const StageRect row = stage_rect_around(stage_centre(area), area.w - 40, 52);
    goal_draw(frame, (StageRect){row.x, row.y, row.w / 2 - GAP, 0}, goal, progress);
    draw_reward(frame, part_of(row, 1, 2), goal->reward, prize.text);
}

typedef struct {
    StageRect view, tips;
    StageRect goals; /* in a row if this area is low, otherwise in a column */
} Places;

static Places places_on(const Page *page)
{
    const StageRect body = page->body;
    if (page->shape == PAGE_TALL)
        return (Places){{body.x, body.y, body.w, 340},
                        {body.x, body.y + 340 + GAP, body.w, 314},
                        {body.x, body.y + 654 + 2 * GAP, body.w, 296}};
    if (page->shape == PAGE_WIDE)
        return (Places){{body.x, body.y, 720, 470},
                        {body.x + 720 + GAP, body.y, body.w - 1180 - 2 * GAP, 470},
                        {body.x + body.w - 460, body.y, 460, 470}};
    return (Places){{body.x, body.y, 500, 314},
                    {body.x + 500 + GAP, body.y, body.w - 500 - GAP, 314},
                    {body.x, body.y + 314 + GAP, body.w, GOAL_HEIGHT}};
}

static StageRect place_of_goal(StageRect goals, int32_t goal)
{
    const float pitch = (goals.h + GAP / 2) / ROOM_GOALS;
    return goals.h <= GOAL_HEIGHT
               ? part_of(goals, goal, ROOM_GOALS)
               : (StageRect){goals.x, goals.y + pitch * (float)goal, goals.w, pitch - GAP / 2};
}

static Words terms_of(RoomId id)
{
    const Words beyond = id == ROOM_FINAL      ? words(" and finish the career")
                         : id + 1 < ROOM_COUNT ? words(" and open %s", room_info(id + 1)->name)
                                               : (Words){{0}};
    return words("%s. All three goals earn the %s%s. A decision made with a hint or the chart does "
                 "not count.",
                 words_of_bets(id).text, words_of_reward(room_info(id)->felt).text, beyond.text);
}

static void draw_page(const CareerPlay *play, Frame *frame, RoomId id)
{
    const Room *room = room_info(id);
    const Page page = page_begin_shaped(frame, room->name, room->welcome);
    const Places places = places_on(&page);
    thumbnail_room(frame->picture, places.view, decor_of(id));
    draw_tips(frame, places.tips, room);
    for (int32_t i = 0; i < ROOM_GOALS; i++)
        draw_goal(frame, place_of_goal(places.goals, i), room, &room->goals[i],
                  &play->career.goals[id][i]);
    stage_paragraph(frame->picture, terms_of(id).text,
                    (StagePoint){stage_centre(page.body).x, places.goals.y + places.goals.h + GAP},
                    centred(within(page.body.w, body_text(18, COLOR_DIM))));
    page_end_shaped(frame, &page);
}

void room_draw(CareerPlay *play, Frame *frame)
{
    const RoomId id = play->room_on_show;
    draw_page(play, frame, id);
    const bool is_here = id == play->career.room;
    const bool is_held = !is_here && live_view(&play->live)->phase != BJ_PHASE_BETTING;
    page_back_button(frame,
                     (Button){"Rooms", "Rooms", .handler = career_turn_to, .value = CAREER_ROOMS});
    const StageRect seat = bar_row(frame, 280);
    if (room_info(id)->counts)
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
    BjIndices indices;
    const bool is_ready = career_find_indices(frame->shell, play->room_on_show, &indices);
    const Page page = page_begin_shaped(
        frame, "Index plays",
        is_ready ? "The true count, rounded down, at which to leave the chart. T is any ten."
                 : "Working them out for this table.");
    const int32_t columns = page.shape == PAGE_TALL ? 2 : 3, rows = BJ_TOP_INDICES / columns;
    const float pitch = (page.body.h - 36) / (float)rows;
    for (int32_t i = 0; i < (int32_t)indices.count; i++) {
        const StageRect row = {page.body.x, page.body.y + 20 + pitch * (float)(i % rows),
                               page.body.w, pitch - GAP / 2};
        const StageRect place = part_of(row, i / rows, columns);
        page_box(frame, place);
        stage_text(frame->picture, bj_index_text(&indices.all[i]).text,
                   (StagePoint){place.x + 20, stage_centre(place).y},
                   within(place.w - 30, body_text(20, COLOR_TEXT)));
    }
    page_end_shaped(frame, &page);
    page_back_button(frame, (Button){"Back", "Back", .handler = career_turn_to,
                                     .value = CAREER_ROOM, .is_default = true});
}
