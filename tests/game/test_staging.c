/* Results are staged in proportion, neighbours are brisk, and the furniture tells the truth. */
#include "game/player.h"
#include "game/scene/animation/choreography.h"
#include "game/scene/drawing/drawing.h"
#include "game/scene/drawing/thumbnails.h"
#include "game/scene/drawing/tray.h"
#include "game/sight.h"
#include "support/suite.h"

#include "engine/random_play.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const double TICK = 1.0 / STAGE_TICKS_PER_SECOND;
static const uint32_t CHIMES =
    1U << SOUND_WIN | 1U << SOUND_BIG_WIN | 1U << SOUND_BLACKJACK | 1U << SOUND_JACKPOT;

static Scene scene;
static StagePicture picture;

/* What a round's last response looked and sounded like. */
typedef struct {
    uint32_t sounds;
    int32_t most_glitter; /* in any one frame */
    bool glows;
    float halo; /* its width, once all is at rest */
    bool has_beams;
    bool paid_beside; /* winnings lay next to their stake */
    int32_t figures;  /* that the bankroll showed */
} Staging;

static void note_frame(Staging *staging)
{
    stage_picture_begin(&picture, picture.assets, (StageSize){1280, 800});
    scene_draw(&picture, &scene, scene.clock, (Look){0});
    int32_t glitter = 0;
    for (size_t i = 0; i < picture.count; i++)
        glitter += strncmp(picture.sprites[i].label, "icons/", strlen("icons/")) == 0;
    if (glitter > staging->most_glitter)
        staging->most_glitter = glitter;
    const StageSprite *sunburst = find_label(&picture, "sunburst");
    const StageSprite *halo = sunburst ? sunburst : find_label(&picture, "halo");
    staging->halo = halo ? halo->area.w : 0;
    staging->has_beams = sunburst != NULL;
    const SceneHand *hand = &scene.seats[MIDDLE_PLACE].hands[0];
    staging->glows |= scene_hand_glows(hand);
    staging->paid_beside |= hand->wager.stake > 0 && hand->wager.winnings > 0;
    staging->sounds |= scene_take_sounds(&scene, false);
}

/* The cards, and the commands with semicolons between them, at `casino` with side bets. */
static Staging stage_round(const char *cards, const char *commands)
{
    BjRules rules = bj_standard_table(0)->rules;
    rules.side_bets = true;
    rules.max_bet = 500;
    BjTable *table = bj_table_new(&rules, bj_seed(1));
    size_t count;
    BjCardPattern *stack = bj_cards_parse(cards, &count, NULL);
    BjResponse response;
    ck_assert(bj_table_stack(table, stack, count));
    ck_assert(bj_table_apply(table, (BjCommand){BJ_BUYIN, "1000"}, &response));
    scene_show(&scene, &response.view);
    Words lines = words("%s", commands);
    for (char *line = strtok(lines.text, ";"); line; line = strtok(NULL, ";")) {
        BjCommand command;
        ck_assert(bj_command_parse(line, strlen(line), &command, NULL) == BJ_OK);
        ck_assert(bj_table_apply(table, command, &response));
        choreography_plan(&scene, &response);
    }
    ck_assert(response.view.phase == BJ_PHASE_BETTING);

    Staging staging = {0};
    picture.assets = open_assets();
    for (BjTenths figure = -1; scene_is_moving(&scene); choreography_advance(&scene, 2 * TICK)) {
        note_frame(&staging);
        staging.figures += scene_counted_bank(&scene) != figure;
        figure = scene_counted_bank(&scene);
    }
    stage_assets_close(picture.assets);
    bj_table_free(table);
    free(stack);
    return staging;
}

START_TEST(more_is_made_of_more)
{
    const Staging loss = stage_round("T T 8 9", "bet 25;stand");
    const Staging push = stage_round("T T 9 9", "bet 25;stand");
    const Staging win = stage_round("T T K 9", "bet 25;stand");
    const Staging doubled = stage_round("6 T 5 9 K", "bet 25;double");
    const Staging blackjack = stage_round("A 9 K 9", "bet 25");
    const Staging split = stage_round("9 T 9 7 K Q", "bet 25;split;stand;stand");
    const Staging rare = stage_round("TS TD TS 9H", "bet 25 pairs=5;stand");
    ck_assert(loss.sounds & 1U << SOUND_RAKE && loss.sounds & 1U << SOUND_LOSE && !loss.glows);
    ck_assert(push.sounds & 1U << SOUND_PUSH && !(push.sounds & 1U << SOUND_RAKE) && !push.glows);
    ck_assert(!loss.paid_beside && !push.paid_beside && win.paid_beside && win.glows);
    ck_assert_int_eq(loss.most_glitter + push.most_glitter + win.most_glitter, 0);
    ck_assert(loss.halo == 0 && push.halo == 0 && win.halo > 0 && doubled.halo > win.halo);
    ck_assert(blackjack.has_beams && !doubled.has_beams && !win.has_beams);
    ck_assert_int_gt(doubled.most_glitter, 0);
    ck_assert_int_gt(blackjack.most_glitter, doubled.most_glitter);
    ck_assert_int_gt(split.most_glitter, doubled.most_glitter);
    ck_assert_int_gt(rare.most_glitter, blackjack.most_glitter);
    ck_assert_uint_eq(win.sounds & CHIMES, 1U << SOUND_WIN);
    ck_assert_uint_eq(doubled.sounds & CHIMES, 1U << SOUND_BIG_WIN);
    ck_assert_uint_eq(blackjack.sounds & CHIMES, 1U << SOUND_BLACKJACK);
    ck_assert_uint_eq(rare.sounds & CHIMES, 1U << SOUND_JACKPOT);
    ck_assert_int_gt(win.figures, 10);
    ck_assert_int_eq(loss.figures, 1);
}
END_TEST

static const char *const LOST_OVERALL[][2] = {
    {"TS TD TS AH", "bet 100 pairs=1"},                    /* a perfect pair */
    {"AS 9D KH 9C", "bet 10 pairs=10 21+3=10"},            /* a blackjack */
    {"9 T 9 8 K 2 3", "bet 10;split;stand;double"},        /* one hand of a split */
    {"6S TD 5H 9C KD", "bet 10 pairs=10 21+3=10;double"}}; /* a double, for nothing in all */

START_TEST(a_round_that_is_not_won_is_not_celebrated)
{
    const Staging staging = stage_round(LOST_OVERALL[_i][0], LOST_OVERALL[_i][1]);
    ck_assert(scene.view.net <= 0);
    ck_assert(staging.most_glitter == 0 && !staging.glows && !(staging.sounds & CHIMES));
}
END_TEST

/* They split whenever they can, and hit at random. */
START_TEST(neighbours_never_take_more_than_a_second)
{
    Random random = bj_seed(5);
    double longest = 0;
    for (int tables = 0; tables < 40; tables++) {
        BjTable *table = random_full_table(&random);
        BjResponse response = {.view = bj_table_view(table)};
        scene_show(&scene, &response.view);
        for (int commands = 0; commands < 20; commands++) {
            BjBetsText amount;
            ENSURE(bj_table_drive(table, random_full_command(&random, table, &amount),
                                  random_driver(&random), &response));
            choreography_plan(&scene, &response);
            double wait = 0;
            for (bool was_before = false; scene_is_behind(&scene);
                 choreography_advance(&scene, TICK)) {
                const int32_t place = scene.active.place;
                const bool is_theirs = place != NO_PLACE && !place_is_own(&scene.layout, place);
                wait = is_theirs && was_before == (place < MIDDLE_PLACE) ? wait + TICK : 0;
                was_before = place < MIDDLE_PLACE;
                longest = fmax(longest, wait);
            }
        }
        bj_table_free(table);
    }
    ck_assert_msg(longest > 0.9 && longest <= 1 + TICK, "The longest wait was %.2f s", longest);
}
END_TEST

START_TEST(the_tray_is_true_to_scale)
{
    stage_picture_begin(&picture, NULL, (StageSize){600, 1000});
    tray_draw(&picture, (StageRect){0, 0, 500, 500 * TRAY_ASPECT}, (float)(_i * BJ_DECK_SIZE),
              false, (Look){0});
    const StageRect pile = find_label(&picture, "table/tray-stack.svg")->clip;
    const float millimetres = 63.5F * pile.h / pile.w;
    ck_assert_float_eq_tol(millimetres, 15.6F * (float)_i, 0.3F);
}
END_TEST

/* By their felts and by their rails, in the pixels. */
START_TEST(no_two_rooms_look_alike)
{
    static const StagePoint SAMPLES[] = {{60, 120}, {240, 322}};
    StageColor colors[DECOR_COUNT][LENGTH(SAMPLES)];
    picture.assets = open_assets();
    StageOffscreen *offscreen = stage_offscreen_new(picture.assets, (StageSize){480, 360}, 60);
    const StageHost *host = stage_offscreen_host(offscreen);
    for (Decor room = 0; room < DECOR_COUNT; room++) {
        stage_picture_begin(&picture, picture.assets, (StageSize){480, 360});
        thumbnail_room(&picture, (StageRect){0, 0, 480, 360}, room);
        host->present(host->context, &picture);
        for (int32_t i = 0; i < LENGTH(SAMPLES); i++)
            colors[room][i] = *stage_pixel(stage_offscreen_pixels(offscreen), (int32_t)SAMPLES[i].x,
                                           (int32_t)SAMPLES[i].y);
        for (Decor other = 0; other < room; other++) {
            int32_t apart = 0;
            for (int32_t i = 0; i < LENGTH(SAMPLES); i++)
                for (int32_t shift = 0; shift < 24; shift += 8)
                    apart += abs((int32_t)(colors[room][i] >> shift & 0xFF) -
                                 (int32_t)(colors[other][i] >> shift & 0xFF));
            ck_assert_msg(apart > 70, "Rooms %d and %d are %d apart", other, room, apart);
        }
    }
    art_require_all(picture.assets);
    ck_assert_ptr_null(stage_assets_error(picture.assets));
    stage_offscreen_free(offscreen);
    stage_assets_close(picture.assets);
}
END_TEST

START_TEST(a_look_is_locked_until_it_is_earned)
{
    Player *player = sit_down((Seating){"T 9 6 8", .buyin = "100"});
    click(player, "Menu; Open Appearance; felt slate; back onyx");
    ck_assert(!can_click(player, "felt violet") && !can_click(player, "chips brass"));
    send_click(player, "back neon");
    come_to_rest(player);
    expect_said(picture_of(player), "The Neon Strip");
    player->app->shell.earned = reward_bit(REWARD_CHIPS_BRASS);
    click(player, "four_colour; chips brass; Close");
    ck_assert_ptr_nonnull(find_label(picture_of(player), "chips/brass/top/25.svg"));
    leave(player);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, more_is_made_of_more);
    tcase_add_loop_test(tests, a_round_that_is_not_won_is_not_celebrated, 0, LENGTH(LOST_OVERALL));
    tcase_add_test(tests, neighbours_never_take_more_than_a_second);
    tcase_add_loop_test(tests, the_tray_is_true_to_scale, 1, BJ_MAX_DECKS + 1);
    tcase_add_test(tests, no_two_rooms_look_alike);
    tcase_add_test(tests, a_look_is_locked_until_it_is_earned);
}
