#include "game/modes/career/pages.h"

#include "game/modes/career/goal_view.h"
#include "game/screen/bar.h"
#include "game/screen/page.h"
#include "game/screen/placed.h"

static const float CUP_ROOM = 240;

static void draw_figures(const CareerPlay *play, Frame *frame, StageRect row)
{
    const CareerTally *tally = &play->career.tally;
    const int64_t right = tally->decisions - tally->mistakes;
    /* Rounded down, so that only a perfect record reads 100. */
    const int64_t per_mille = tally->decisions ? right * 1000 / tally->decisions : 0;
    const struct {
        Words figure;
        const char *caption;
    } figures[] = {
        {words_of_count(tally->rounds), "rounds"},
        {tally->decisions ? words("%s%%", words_of_amount(per_mille).text) : words("–"),
         "decisions right"},
        {words_of_amount(tally->mistake_cost), "cost of mistakes"},
        {words_of_count(tally->hints), "hints"},
        {words_of_count(tally->stakes), "times broke"},
        {words_of_digits(session_view(play->live.session).chips), "chips in hand"},
    };
    for (int32_t i = 0; i < LENGTH(figures); i++)
        page_figure(frame, part_of(row, i, LENGTH(figures)), figures[i].figure.text,
                    figures[i].caption);
}

static void draw_rewards(Frame *frame, StageRect area, RewardSet earned)
{
    page_box(frame, area);
    stage_text(frame->picture, "What you earn is yours at every table, under Menu and Appearance.",
               (StagePoint){stage_centre(area).x, area.y + 28}, centred(body_text(19, COLOR_DIM)));
    const StageRect row = {area.x + 24, area.y + 54, area.w - 48, 74};
    for (Reward reward = REWARD_NONE + 1; reward < REWARD_COUNT; reward++) {
        const StageRect place = part_of(row, (int32_t)reward - 1, REWARD_COUNT - 1);
        if (rewards_have(earned, reward))
            thumbnail_reward(frame->picture, place, reward);
        else
            page_icon(frame, "lock", stage_centre(place), 28, 0xFF3C423FU);
    }
}

/* Three rooms on either side of the cup. */
static void draw_journey(const Career *career, Frame *frame, StageRect row)
{
    enum { ON_A_SIDE = (ROOM_FINAL + 1) / 2 };
    const float side = (row.w - CUP_ROOM) / 2;
    for (RoomId room = 0; room <= ROOM_FINAL; room++) {
        const StageRect half = {room < (RoomId)ON_A_SIDE ? row.x : row.x + row.w - side, row.y,
                                side, row.h};
        const StageRect view = part_of(half, (int32_t)room % ON_A_SIDE, ON_A_SIDE);
        const float middle = stage_centre(view).x;
        thumbnail_room(frame->picture, view, decor_of(room));
        if (!career_is_open(career, room))
            stage_box(frame->picture, view, (StageBox){.radius = 10, .fill = SHADE_OF_LOCKED});
        stage_text(frame->picture, room_info(room)->name,
                   (StagePoint){middle, view.y + view.h + 20}, centred(body_text(18, COLOR_DIM)));
        stars_draw(frame, (StagePoint){middle, view.y + view.h + 48}, 24,
                   career_goals_won(career, room));
    }
}

static Words headline_of(const Career *career)
{
    if (career_is_cleared(career, ROOM_VAULT))
        return words("Every room is yours, and so is the edge.");
    if (career_is_finished(career))
        return words("From the Back Room to the Salon, by skill alone. One door is left, for those "
                     "who count.");
    return words("%d of %d rooms cleared", career_rooms_cleared(career), ROOM_FINAL + 1);
}

void summary_draw(CareerPlay *play, Frame *frame)
{
    const Career *career = &play->career;
    const bool is_finished = career_is_finished(career);
    const StageRect body = page_begin(frame, is_finished ? "Career complete" : "Your record",
                                      headline_of(career).text);
    const StagePoint cup = {stage_centre(body).x, body.y + 104};
    if (is_finished)
        stage_box(frame->picture, stage_rect_around(cup, 120, 120),
                  (StageBox){.radius = 60, .fill = 0x70E2C275U, .blur = 48});
    page_icon(frame, "trophy", cup, 190, is_finished ? COLOR_GOLD_LIGHT : 0xFF3C423FU);
    draw_journey(career, frame, (StageRect){body.x, body.y + 24, body.w, 112});
    if (career->finishes > 0)
        stage_text(frame->picture,
                   words("Careers finished: %s. Quickest: %s.",
                         words_of_count(career->finishes).text,
                         words_of_things(career->fewest_rounds, "round").text)
                       .text,
                   (StagePoint){cup.x, body.y + 226}, centred(bold_text(19, COLOR_GOLD_LIGHT)));
    draw_figures(play, frame, (StageRect){body.x, body.y + 258, body.w, 116});
    draw_rewards(frame, (StageRect){body.x, body.y + 386, body.w, 150}, career->rewards);

    const bool has_encore = is_finished && !career_is_cleared(career, ROOM_VAULT);
    const int32_t count = 1 + has_encore;
    const StageRect row = bar_row(frame, 240 * (float)count);
    page_back_button(frame, (Button){"Rooms", "Rooms", .handler = career_turn_to,
                                     .value = CAREER_ROOMS, .is_default = true});
    widget_button(frame, part_of(row, 0, count),
                  (Button){"Begin again", "Begin again", .handler = career_turn_to,
                           .value = CAREER_BEGIN_AGAIN});
    if (has_encore)
        widget_button(frame, part_of(row, 1, count),
                      (Button){"Next room", room_info(ROOM_VAULT)->name, .style = BUTTON_PRIMARY,
                               .handler = career_show_room, .value = ROOM_VAULT,
                               .is_default = true});
    confetti_draw(frame, play->celebration, cup, 160);
}

void begin_again_draw(Frame *frame)
{
    const StageRect body = page_begin(frame, "Begin again?", "This cannot be undone.");
    const StagePoint middle = stage_centre(body);
    thumbnail_room(frame->picture,
                   stage_rect_around((StagePoint){middle.x, middle.y - 80}, 500, 314),
                   decor_of(ROOM_BACK_ROOM));
    stage_paragraph(frame->picture,
                    words("You go back to the Back Room with %d chips, and every goal to win "
                          "again. You keep the felts, "
                          "card backs and chips that you have earned.",
                          CAREER_FIRST_CHIPS)
                        .text,
                    (StagePoint){middle.x, middle.y + 110},
                    centred(within(880, body_text(22, COLOR_TEXT))));
    page_back_button(frame, (Button){"Back", "Keep going", .handler = career_turn_to,
                                     .value = CAREER_SUMMARY, .is_default = true});
    /* Not where the button that led here was, so that a double click cannot reach it. */
    widget_button(frame, stage_rect_around((StagePoint){middle.x, body.y + body.h - 30}, 280, 56),
                  (Button){"Yes, begin again", "Yes, begin again", .handler = career_begin_again});
}
