/* Judging the decks left from the discard tray, and dividing a running count by them. */
#include "game/scene/drawing/tray.h"

#include "game/counting/count_words.h"
#include "game/modes/count_drill/practice.h"
#include "game/screen/page.h"
#include "game/screen/placed.h"

#include <math.h>

enum { FEW_DECKS = 2, FURTHEST_TRUE_COUNT = 7 };

typedef struct {
    int32_t left; /* in cards */
    int32_t running;
} Shoe;

/* The precision asked for, in cards: a quarter of a deck with one or two decks, otherwise a
 * half. */
static int32_t cards_in_step(const Practice *practice)
{
    return BJ_DECK_SIZE / (practice->rules.decks <= FEW_DECKS ? 4 : 2);
}

/* Picks how many cards are left: a whole number of steps, neither an empty shoe nor a full one, and
 * different from last time. */
static void choose_depth(Practice *practice)
{
    Shoe *shoe = practice->own;
    const int32_t step = cards_in_step(practice);
    const int32_t depths = practice->rules.decks * BJ_DECK_SIZE / step - 1;
    const int32_t last = (shoe->left + step / 2) / step;
    shoe->left = step * (1 + (last + practice_random(practice, depths - 1)) % depths);
}

static void draw_tray(const Practice *practice, Frame *frame, StagePoint at, float height,
                      bool marks)
{
    const Shoe *shoe = practice->own;
    const int32_t all = practice->rules.decks * BJ_DECK_SIZE;
    tray_draw(frame->picture, stage_rect_around(at, height / TRAY_ASPECT, height),
              (float)(practice->step == STEP_READY ? all / 2 : all - shoe->left), marks,
              settings_look(&frame->shell->settings));
}

static Words how_to_judge(Practice *practice)
{
    return words("This table has %s. The tray holds the cards that have been played: say how many "
                 "decks are left, to the nearest %s.",
                 words_of_things(practice->rules.decks, "deck").text,
                 practice->rules.decks <= FEW_DECKS ? "quarter" : "half");
}

static void pose_tray(Practice *practice)
{
    Shoe *shoe = practice->own;
    const int32_t step = cards_in_step(practice);
    choose_depth(practice);
    const double decks = (double)shoe->left / BJ_DECK_SIZE;
    /* Add a little noise, as a real shoe is seldom at an exact step. */
    shoe->left += practice_random(practice, step / 4 * 2 + 1) - step / 4;
    practice_ask(practice,
                 (Question){(double)shoe->left / BJ_DECK_SIZE, (double)step / 2 / BJ_DECK_SIZE,
                            words("How many decks are left, out of %d?", practice->rules.decks),
                            words("About %g played and %g left: %d cards.",
                                  practice->rules.decks - decks, decks, shoe->left)});
}

static void draw_judging(Practice *practice, Frame *frame, StageRect area)
{
    draw_tray(practice, frame, stage_centre(area), area.h, practice->step != STEP_ASKING);
}

const Exercise TRAY_EXERCISE = {sizeof(Shoe), how_to_judge, .pose = pose_tray,
                                .draw = draw_judging};

static Words how_to_divide(Practice *practice)
{
    (void)practice;
    return words(
        "Divide the running count by the decks left, and round down. So +2.9 is +2, and " MINUS
        "0.5 is " MINUS "1.");
}

static Words why_not_ready(Practice *practice)
{
    return words("%s",
                 bj_system_is_balanced(&practice->system) ? "" : "Your system has no true count.");
}

static void pose_division(Practice *practice)
{
    Shoe *shoe = practice->own;
    choose_depth(practice);
    const double decks = (double)shoe->left / BJ_DECK_SIZE;
    /* Positive counts matter most, so they come up twice as often as negative ones. */
    const int32_t reach = (int32_t)ceil(FURTHEST_TRUE_COUNT * fmin(decks, 3));
    shoe->running =
        (1 + practice_random(practice, reach)) * (practice_random(practice, 3) ? 1 : -1);
    const int32_t count = bj_count_of(shoe->running * BJ_TAG_UNIT, shoe->left, true);
    const double exact = shoe->running / decks;
    Words explanation = words("%s ÷ %g is ", words_of_running(shoe->running).text, decks);
    if (exact != count)
        words_join(&explanation, "",
                   words("%s, which rounds down to ", words_of_value(exact, 2).text).text);
    words_join(&explanation, "", words("%s.", words_of_running(count).text).text);
    practice_ask(practice,
                 (Question){count, 0, words("What is the true count, rounded down?"), explanation});
}

static void draw_division(Practice *practice, Frame *frame, StageRect area)
{
    const Shoe *shoe = practice->own;
    const StagePoint middle = stage_centre(area);
    const bool is_ready = practice->step == STEP_READY;
    draw_tray(practice, frame, (StagePoint){middle.x - 180, middle.y}, area.h, true);
    page_figure(frame, stage_rect_around((StagePoint){middle.x + 160, middle.y - 70}, 280, 124),
                is_ready ? "?" : words_of_running(shoe->running).text, "Running count");
    page_figure(frame, stage_rect_around((StagePoint){middle.x + 160, middle.y + 70}, 280, 124),
                is_ready ? "?" : words("%g", (double)shoe->left / BJ_DECK_SIZE).text,
                words("Decks left, out of %d", practice->rules.decks).text);
}

const Exercise TRUE_COUNT_EXERCISE = {sizeof(Shoe), how_to_divide, why_not_ready, pose_division,
                                      .draw = draw_division};
