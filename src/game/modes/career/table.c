#include "game/modes/career/pages.h"

#include "game/modes/career/goal_view.h"
#include "game/play/controls.h"
#include "game/play/live.h"
#include "game/screen/bar.h"
#include "game/screen/page.h"

void career_describe_goals(CareerPlay *play, Frame *frame)
{
    const Career *career = &play->career;
    const Room *room = room_in_play(play);
    StageNode *strip = strip_open(frame, _(room->name),
                                  /* TRANSLATORS: the decision will not count towards a goal. */
                                  career->is_hinted ? _("Hinted: will not count") : _(room->lesson),
                                  career->is_hinted ? COLOR_BAD : COLOR_DIM);
    /* The heading shrinks by itself, so that a long name or a hint takes nothing from the goals. */
    StageLayout *heading = &strip->last->layout;
    heading->width = (frame->is_tall ? 110 : 160) + 40 * frame->text_scale;
    heading->height = strip->layout.height - 2 * strip->layout.padding.y;
    heading->shrinks = true;
    StageNode *goals = add_grid(strip, 18, 1);
    goals->layout.grow = 1;
    goals->layout.down = STAGE_MIDDLE;
    for (int32_t i = 0; i < ROOM_GOALS; i++)
        add_goal(goals, &room->goals[i], &career->goals[career->room][i]);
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

void career_describe_controls(CareerPlay *play, Frame *frame)
{
    LiveTable *live = &play->live;
    const bool waiting = !live_is_idle(live) || award_is_due(play);
    if (career_is_playing(play))
        live_describe(live, frame);
    else if (count_check_is_due(play))
        count_check_describe(play, frame);
    else if (!award_is_due(play))
        bar_main_button(
            frame, (Button){"Earn a stake", C_("a button that starts a drill", "Drill"),
                            .waiting = waiting,
                            .request = {REQUEST_OPEN_MODE, MODE_DRILL,
                                        .number = (int32_t)room_in_play(play)->drill,
                                        .answers = STAKE_ANSWERS - play->career.stake_answers}});
    bar_bankroll(frame, scene_bankroll(&live->top.scene).text);

    const RoomId room = play->career.room;
    const bool leads_on = room + 1 < ROOM_COUNT && !play->career.is_welcomed[room + 1] &&
                          career_is_cleared(&play->career, room) && !award_is_due(play);
    bar_small_button(frame,
                     (Button){"Room", leads_on ? C_("to the next room", "Move on") : _("Room"),
                              .key = 'o', .waiting = waiting,
                              .style = leads_on ? BUTTON_CHOSEN : BUTTON_PLAIN,
                              .handler = career_show_room, .value = (int32_t)room + leads_on});
}

/* After a blackjack paid at 6 to 5, says what 3 to 2 would have paid: the Neon Strip's lesson. */
static Words short_payout(const BjView *view)
{
    if (view->rules.blackjack_pays != BJ_PAYS_6_TO_5 || view->hand_count == 0 ||
        view->hands[0].outcome != BJ_OUTCOME_BLACKJACK)
        return (Words){{0}};
    return words(_("At 3 to 2 that blackjack would have won %s."),
                 words_of_amount(view->hands[0].bet * 3 / 2).text);
}

static Words how_to_earn_a_stake(const Career *career)
{
    const int32_t answers = STAKE_ANSWERS - career->stake_answers;
    /* TRANSLATORS: the last is a number of chips. */
    return words(
        PLURAL("You have too few chips to bet. Give %d right answer in the drill to earn %s.",
               "You have too few chips to bet. Give %d right answers in the drill to earn %s.",
               answers),
        answers, words_of_count((int64_t)STAKE_BETS * room_rules(career->room).min_bet).text);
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
        message_add(message, how_to_earn_a_stake(&play->career), COLOR_GOLD_LIGHT);
    } else {
        live_speak(play, message);
        message_add(message, play->remark, COLOR_BAD);
        if (play->career.is_hinted && play->live.shell->panel)
            message_add(message,
                        words("%s", _("With help, this decision will not count for a goal.")),
                        COLOR_GOLD_LIGHT);
        message_add(message, short_payout(view), COLOR_GOLD_LIGHT);
    }
}
