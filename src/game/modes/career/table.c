#include "game/modes/career/pages.h"

#include "game/modes/career/goal_view.h"
#include "game/play/controls.h"
#include "game/play/live.h"
#include "game/screen/bar.h"
#include "game/screen/page.h"
#include "game/screen/placed.h"

static const float HEADING_WIDTH = 204;
static const float GOAL_GAP = 12;
static const float LEAST_GOAL_WIDTH = 330;

/* One goal per line, for when an open panel leaves no room for three abreast. */
static void list_goals(const CareerPlay *play, Frame *frame, StageRect strip)
{
    const float pitch = (strip.h - 6) / ROOM_GOALS;
    for (int32_t i = 0; i < ROOM_GOALS; i++)
        goal_draw_line(frame, (StageRect){strip.x, 2 + pitch * (float)i, strip.w, pitch},
                       &room_in_play(play)->goals[i], &play->career.goals[play->career.room][i]);
}

void career_draw_goals(CareerPlay *play, Frame *frame)
{
    const Career *career = &play->career;
    const Room *room = room_in_play(play);
    StageRect strip = strip_begin(frame);
    if (strip.w < HEADING_WIDTH + ROOM_GOALS * LEAST_GOAL_WIDTH) {
        list_goals(play, frame, strip);
        return;
    }
    strip_heading(frame, &strip, HEADING_WIDTH, room->name,
                  career->is_hinted ? "Hinted: will not count" : room->lesson,
                  career->is_hinted ? COLOR_BAD : COLOR_DIM);
    for (int32_t i = 0; i < ROOM_GOALS; i++) {
        const StageRect place = part_of(strip, i, ROOM_GOALS);
        goal_draw(frame, (StageRect){place.x + GOAL_GAP, 5, place.w - GOAL_GAP, 0}, &room->goals[i],
                  &career->goals[career->room][i]);
    }
}

static bool is_broke(const CareerPlay *play)
{
    return live_has_landed(&play->live) && career_is_broke(live_view(&play->live));
}

bool career_is_playing(const CareerPlay *play)
{
    return play->page == CAREER_TABLE && !(award_is_due(play) && live_has_landed(&play->live)) &&
           !count_check_is_due(play) && !is_broke(play);
}

void career_draw_controls(CareerPlay *play, Frame *frame)
{
    LiveTable *live = &play->live;
    const bool waiting = !live_is_idle(live) || award_is_due(play);
    if (career_is_playing(play))
        live_draw(live, frame);
    else if (count_check_is_due(play))
        count_check_draw(play, frame);
    else if (!award_is_due(play))
        bar_main_button(
            frame, (Button){"Earn a stake", "Drill", .waiting = waiting,
                            .request = {REQUEST_OPEN_MODE, MODE_DRILL,
                                        .number = (int32_t)room_in_play(play)->drill,
                                        .answers = STAKE_ANSWERS - play->career.stake_answers}});
    bar_figure(frame, "YOUR CHIPS", scene_bankroll(&live->top.scene).text);

    const RoomId room = play->career.room;
    const bool leads_on = room + 1 < ROOM_COUNT && !play->career.is_welcomed[room + 1] &&
                          career_is_cleared(&play->career, room) && !award_is_due(play);
    bar_small_button(frame,
                     (Button){"Room", leads_on ? "Move on" : "Room", .key = 'o', .waiting = waiting,
                              .style = leads_on ? BUTTON_CHOSEN : BUTTON_PLAIN,
                              .handler = career_show_room, .value = (int32_t)room + leads_on});
}

/* After a blackjack paid at 6 to 5, says what 3 to 2 would have paid: the Neon Strip's lesson. */
static Words short_payout(const BjView *view)
{
    if (view->rules.blackjack_pays != BJ_PAYS_6_TO_5 || view->hand_count == 0 ||
        view->hands[0].outcome != BJ_OUTCOME_BLACKJACK)
        return (Words){{0}};
    return words("At 3 to 2 that blackjack would have won %s.",
                 words_of_amount(view->hands[0].bet * 3 / 2).text);
}

/* There is room for only one, and the remark wins, since the felt shows the result anyway. */
static void tell_remark_or_result(const CareerPlay *play, Message *message)
{
    if (play->remark.text[0])
        message_add(message, play->remark, COLOR_BAD);
    else
        message_add(message, words_of_result(live_view(&play->live)), COLOR_TEXT);
}

void career_speak(CareerPlay *play, Message *message)
{
    const BjView *view = live_view(&play->live);
    if (!live_has_landed(&play->live))
        return;
    if (count_check_is_due(play)) {
        if (message->count == 0)
            tell_remark_or_result(play, message);
        message_add(message, count_check_question(play), COLOR_GOLD_LIGHT);
    } else if (!award_is_due(play) && is_broke(play)) {
        if (view->hand_count > 0 && message->count == 0)
            tell_remark_or_result(play, message);
        message_add(message, words("Too few chips to bet. %s", words_of_stake(&play->career).text),
                    COLOR_GOLD_LIGHT);
    } else {
        live_speak(play, message);
        message_add(message, play->remark, COLOR_BAD);
        if (play->career.is_hinted && play->live.shell->panel)
            message_add(message, words("With help, this decision will not count for a goal."),
                        COLOR_GOLD_LIGHT);
        message_add(message, short_payout(view), COLOR_GOLD_LIGHT);
    }
}
