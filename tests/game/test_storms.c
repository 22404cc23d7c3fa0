/* Any input at any moment, and a long sitting. */
#include "engine/random_play.h"
#include "game/player.h"
#include "game/sight.h"
#include "store/scratch.h"
#include "support/suite.h"

#include <malloc.h>
#include <stdlib.h>
#include <string.h>

#define ANY_OF(array, random) ((array)[rand_r(random) % LENGTH(array)])

static StagePoint any_point(const Player *player, unsigned *random)
{
    const StageUi *ui = &player->app->shell.ui;
    const StageSize size = picture_of(player)->size;
    if (rand_r(random) % 8 == 0)
        return (StagePoint){(float)(rand_r(random) % size.w), (float)(rand_r(random) % size.h)};
    return stage_centre(ui->controls[(size_t)rand_r(random) % ui->count].area);
}

static StageInput any_input(const Player *player, unsigned *random)
{
    static const StageInputKind KINDS[] = {
        STAGE_INPUT_MOVE, STAGE_INPUT_PRESS, STAGE_INPUT_RELEASE, STAGE_INPUT_WHEEL,
        STAGE_INPUT_KEY,  STAGE_INPUT_KEY,   STAGE_INPUT_KEY,     STAGE_INPUT_KEY,
        STAGE_INPUT_KEY,  STAGE_INPUT_KEY,   STAGE_INPUT_TYPED,   STAGE_INPUT_PASTED};
    static const char *const TEXTS[] = {"7", "0", "1,000", "", " ", "é", "שלום", "%n", "\xE2\x80"};
    static const char LETTERS[] = "hhhssddppryynnabcm0159";
    const StageKey named = STAGE_KEY_ENTER + rand_r(random) % (STAGE_KEY_SELECT_ALL - 255);
    const StageKey keys[] = {ANY_OF(LETTERS, random), ANY_OF(LETTERS, random), named,
                             STAGE_KEY_ENTER};
    StageInput input = {.kind = ANY_OF(KINDS, random)};
    input.at = any_point(player, random);
    input.key = ANY_OF(keys, random);
    input.repeated = rand_r(random) % 10 == 0;
    input.notches = rand_r(random) % 7 - 3;
    input.text = ANY_OF(TEXTS, random);
    return input;
}

static bool may_quit(const Player *player, StageInput input)
{
    const StageControl *quit = stage_ui_find(&player->app->shell.ui, "Quit");
    return quit &&
           (stage_contains(quit->area, input.at) ||
            (input.kind == STAGE_INPUT_KEY && stage_ui_focused(&player->app->shell.ui) == quit &&
             input.key <= STAGE_KEY_SPACE));
}

static void send_anything(Player *player, unsigned *random)
{
    const int choice = rand_r(random) % 100;
    const StageInput input = any_input(player, random);
    if (may_quit(player, input))
        return;
    if (choice == 0) {
        StageSize size = {LEAST_WIDTH + rand_r(random) % 3040, LEAST_HEIGHT};
        size.h += rand_r(random) % 1660;
        stage_offscreen_resize(player->offscreen, size);
    } else if (choice < 45) {
        send_click_at(player, input.at);
    } else {
        send_input(player, input);
    }
}

static void expect_chips_conserved(const Player *player)
{
    const BjView view = view_of(player);
    Statistics figures = statistics_of(app_session(player->app), SCOPE_ALL_TIME);
    BjTenths at_stake = view.phase == BJ_PHASE_BETTING ? 0 : view.insurance;
    for (uint8_t i = 0; i < view.hand_count && view.phase != BJ_PHASE_BETTING; i++)
        at_stake += view.hands[i].bet;
    if (view.funds < BJ_FUNDS_CAP / 2)
        ck_assert_int_eq(view.funds + at_stake,
                         strtoll(figures.bought, NULL, 10) * BJ_TENTHS_PER_CHIP +
                             figures.results.net);
    statistics_free(&figures);
}

static bool is_same_position(const BjView *a, const BjView *b)
{
    return a->phase == b->phase && a->shoe == b->shoe && a->active == b->active;
}

START_TEST(no_storm_of_input_plays_a_move_twice_or_loses_a_chip)
{
    Player *player =
        sit_down((Seating){.rules = {"decks=1", "penetration=90", "max_hands=4", "surrender=yes"},
                           "100",
                           .threaded = _i == 0});
    unsigned random = (unsigned)_i;
    int moves = 0;
    for (int frame = 0; frame < 2500; frame++) {
        const BjView before = view_of(player);
        const bool was_calm = app_is_calm(player->app) && app_front(player->app)->id == MODE_FREE;
        send_anything(player, &random);
        next_frame(player);

        /* Another table, or a new game, has no cards on it. */
        const BjView after = view_of(player);
        if (after.hand_count > 0 && !is_same_position(&before, &after)) {
            ENSURE(was_calm && !app_is_calm(player->app));
            moves++;
            expect_chips_conserved(player);
        }
        if (!scene_is_behind(&app_live(player->app)->top.scene))
            expect_scene_is(&app_live(player->app)->top.scene, &after);
        if (frame % 1000 == 0)
            stage_offscreen_pixels(player->offscreen);
    }
    ck_assert_int_gt(moves, 10);
    come_to_rest(player);
    expect_chips_conserved(player);
    leave(player);
}
END_TEST

static size_t bytes_allocated(void)
{
#ifdef __SANITIZE_ADDRESS__
    size_t __sanitizer_get_current_allocated_bytes(void);
    return __sanitizer_get_current_allocated_bytes();
#else
    return mallinfo2().uordblks + mallinfo2().hblkhd;
#endif
}

/* Returns the least memory that was in use after any of them, since the caches come and go. */
static size_t play_rounds(Player *player, int count)
{
    size_t least = SIZE_MAX;
    for (int round = 0; round < count; round++) {
        press(player, "\n");
        while (view_of(player).phase != BJ_PHASE_BETTING)
            press(player, view_of(player).phase == BJ_PHASE_INSURANCE ? "n" : "h");
        stage_offscreen_pixels(player->offscreen);
        if (bytes_allocated() < least)
            least = bytes_allocated();
    }
    return least;
}

START_TEST(memory_is_flat_over_many_rounds)
{
    enum { ROUNDS = 200, BYTES_A_ROUND = 500 }; /* an unsaved game keeps its history in memory */
    Player *player = sit_down((Seating){.rules = {"decks=1", "penetration=90", "max_hands=1"},
                                        "100000",
                                        .frames_per_second = 10,
                                        .instant = true});
    play_rounds(player, ROUNDS);
    const size_t before = play_rounds(player, 50);
    play_rounds(player, ROUNDS);
    ck_assert_uint_lt(play_rounds(player, 50), before + ROUNDS * BYTES_A_ROUND);
    leave(player);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, no_storm_of_input_plays_a_move_twice_or_loses_a_chip, 0, 3);
    tcase_add_test(tests, memory_is_flat_over_many_rounds);
}
