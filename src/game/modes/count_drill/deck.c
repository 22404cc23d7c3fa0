/* Counting down a deck. Two cards are held back, or a balanced count would always end on 0. */
#include "game/counting/count_words.h"
#include "game/modes/count_drill/practice.h"
#include "game/scene/drawing/card_sprite.h"
#include "game/screen/bar.h"
#include "game/screen/page.h"
#include "game/screen/placed.h"

enum { HELD_BACK = 2, SHOWN = BJ_DECK_SIZE - HELD_BACK };

/* Seconds for the whole deck. 0 means that the player turns the cards. */
static const int32_t PACE_SECONDS[COUNTDOWN_PACES] = {0, 60, 40, 30, 25, 20, 15};
static const float CARD = 230;

typedef struct {
    BjCard cards[BJ_DECK_SIZE];
    int32_t first; /* the index of the first card on show */
    int32_t at_once;
    int32_t seconds;
    double started; /* on the clock of shell_seconds */
} Deck;

static Words how(Practice *practice)
{
    return words("Count from 0 as all but two of the cards go by. %s",
                 shell_setting(practice->shell, SETTING_COUNTDOWN_PACE) == 0
                     ? "Turn them with Enter, the space bar or a click."
                     : "They turn by themselves.");
}

static void pose(Practice *practice)
{
    Deck *deck = practice->own;
    *deck = (Deck){.at_once = 1 + shell_setting(practice->shell, SETTING_COUNTDOWN_PAIRS),
                   .seconds = PACE_SECONDS[shell_setting(practice->shell, SETTING_COUNTDOWN_PACE)],
                   .started = shell_seconds(practice->shell)};
    for (int32_t i = 0; i < BJ_DECK_SIZE; i++) {
        const int32_t other = practice_random(practice, i + 1);
        deck->cards[i] = deck->cards[other];
        deck->cards[other] = (BjCard)i;
    }
    practice->is_moving = deck->seconds > 0;
}

static void ask(Practice *practice)
{
    const Deck *deck = practice->own;
    BjCardCounts unseen = {0};
    for (int32_t i = SHOWN; i < BJ_DECK_SIZE; i++)
        unseen.of[bj_card_value(deck->cards[i])]++;
    const double running = bj_shoe_count(&practice->system, 1, &unseen).running;
    practice_stop_clock(practice);
    if (deck->seconds > 0)
        practice->spent = deck->seconds * STAGE_SECOND;
    practice->is_moving = false;
    practice_ask(practice, (Question){running, 0, words("What is the running count?"),
                                      words("It is %s, with these two still to come.",
                                            words_of_running(running).text)});
}

static void turn(void *context, int32_t unused)
{
    (void)unused;
    Practice *practice = context;
    Deck *deck = practice->own;
    deck->first += deck->at_once;
    shell_play_sound(practice->shell, SOUND_FLIP);
    if (deck->first >= SHOWN)
        ask(practice);
}

static void advance(Practice *practice)
{
    const Deck *deck = practice->own;
    const double due = (double)deck->seconds * (deck->first + deck->at_once) / SHOWN;
    if (deck->seconds > 0 && shell_seconds(practice->shell) - deck->started >= due)
        turn(practice, 0);
}

/* After a pause, the cards on show get their full time again. */
static void resume(Practice *practice)
{
    Deck *deck = practice->own;
    deck->started = shell_seconds(practice->shell) - (double)deck->seconds * deck->first / SHOWN;
}

static void draw_options(Frame *frame, StageRect area)
{
    const StagePoint middle = stage_centre(area);
    Choice paces = {.options = {"My own"}};
    StageName names[COUNTDOWN_PACES];
    for (int32_t i = 1; i < COUNTDOWN_PACES; i++) {
        names[i] = stage_name("%d s", PACE_SECONDS[i]);
        paces.options[i] = names[i].text;
    }
    const StageTextStyle style = centred(bold_text(20, COLOR_GOLD));
    stage_text(frame->picture, "Turn the cards", (StagePoint){middle.x, middle.y - 120}, style);
    widget_setting(frame, stage_rect_around((StagePoint){middle.x, middle.y - 66}, 400, 56),
                   SETTING_COUNTDOWN_PAIRS, 0, (Choice){.options = {"Singly", "In pairs"}});
    stage_text(frame->picture, "Pace, for the whole deck", (StagePoint){middle.x, middle.y + 26},
               style);
    widget_setting(frame, stage_rect_around((StagePoint){middle.x, middle.y + 80}, 800, 56),
                   SETTING_COUNTDOWN_PACE, 0, paces);
}

/* With NULL for `cards`, draws them face down. */
static void draw_cards(Frame *frame, StagePoint middle, const BjCard *cards, int32_t count)
{
    for (int32_t i = 0; i < count; i++)
        card_draw_flat(
            frame->picture, cards ? cards[i] : BJ_FACE_DOWN,
            (StagePoint){middle.x + ((float)i - (float)(count - 1) / 2) * (CARD + 24), middle.y},
            CARD, settings_look(&frame->shell->settings));
}

static void draw_turning(const Deck *deck, Frame *frame, StageRect area)
{
    const StagePoint middle = stage_centre(area);
    draw_cards(frame, middle, deck->cards + deck->first, deck->at_once);
    for (int32_t i = deck->at_once; i < 3 * deck->at_once && deck->first + i < BJ_DECK_SIZE; i++)
        card_prefetch(frame->picture, deck->cards[deck->first + i],
                      settings_look(&frame->shell->settings));
    page_meter(frame,
               stage_rect_around((StagePoint){middle.x, area.y + area.h + 30}, 2 * CARD + 24, 6),
               (float)(deck->first + deck->at_once) / SHOWN, COLOR_GOLD);
    bar_figure(frame, "CARDS", words("%d of %d", deck->first + deck->at_once, SHOWN).text);
    if (deck->seconds > 0)
        return;
    widget_control(frame, stage_rect_around(middle, 2 * CARD + 24, area.h),
                   &(Button){"Cards", .handler = turn});
    bar_main_button(frame, (Button){"Turn", "Turn", .handler = turn});
}

static void draw(Practice *practice, Frame *frame, StageRect area)
{
    const Deck *deck = practice->own;
    if (practice->step == STEP_READY)
        draw_options(frame, area);
    else if (practice->step == STEP_SHOWING)
        draw_turning(deck, frame, area);
    else
        draw_cards(frame, stage_centre(area),
                   practice->step == STEP_JUDGED ? deck->cards + SHOWN : NULL, HELD_BACK);
}

const Exercise DECK_EXERCISE = {sizeof(Deck),     how,         .pose = pose, .advance = advance,
                                .resume = resume, .draw = draw};
