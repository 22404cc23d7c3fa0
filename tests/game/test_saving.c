/* The window and its saved game. */
#include "game/player.h"
#include "game/sight.h"
#include "store/scratch.h"
#include "store/settings.h"
#include "support/suite.h"

#include <glob.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

static Player *start_saved(const char *cards)
{
    return sit_down((Seating){cards, .rules = {"decks=1"}, "100", FOLDER});
}

static Player *come_back(void)
{
    return sit_down((Seating){.folder = FOLDER});
}

START_TEST(a_game_closed_while_a_card_moves_goes_on_from_after_it)
{
    Player *player = start_saved("8 6 8 T 3 T 9 K");
    press(player, "10\n");
    send_key(player, 'p');
    next_frame(player);
    ck_assert(!is_at_rest(player));
    leave(player);

    player = come_back();
    const BjView view = view_of(player);
    expect_scene_is(&app_live(player->app)->top.scene, &view);
    press(player, "ds");
    expect_chips(player, "130");
    leave(player);

    player = come_back();
    ck_assert_int_eq(bets_of(player).spots[0].bet, 10);
    leave(player);
}
END_TEST

START_TEST(settings_are_remembered)
{
    Player *player = start_saved(NULL);
    const Settings usual = *app_settings(player->app);
    stage_offscreen_resize(player->offscreen, (StageSize){1000, 700});
    come_to_rest(player);
    click(player, "Menu; speed Fast; volume Faint; muted; fullscreen; Open Appearance; felt wine; "
                  "back navy; four_colour; Back; Open Coach; always_hint; mistakes Warn me first; "
                  "show_running; show_true; show_decks; show_edge; count_quiz; Back; Open Tables; "
                  "classic");
    const Settings chosen = *app_settings(player->app);
    leave(player);

    player = come_back();
    int32_t changed = 0;
    for (SettingId id = 0; id < SETTING_COUNT; id++) {
        ck_assert_msg(shell_setting(&player->app->shell, id) == chosen.of[id], "%s",
                      setting_key(id));
        changed += chosen.of[id] != usual.of[id];
    }
    ck_assert_int_ge(changed, 16);
    ck_assert_str_eq(session_table_name(app_session(player->app)), "classic");
    ck_assert_ptr_nonnull(find_label(picture_of(player), "cards/backs/navy.svg"));
    leave(player);
}
END_TEST

START_TEST(the_window_comes_back_as_it_lay_and_keeps_its_plain_size)
{
    const StagePlacement placement = {{900, 600}, .maximised = _i == 0, .fullscreen = _i == 1};
    Player *player = start_saved(NULL);
    send_input(player, (StageInput){.kind = STAGE_INPUT_PLACEMENT_CHANGED, .placement = placement});
    come_to_rest(player);
    leave(player);

    player = come_back();
    const int32_t *settings = app_settings(player->app)->of;
    ck_assert(settings[SETTING_WIDTH] == 900 && settings[SETTING_HEIGHT] == 600);
    ck_assert_int_eq(settings[SETTING_MAXIMISED], placement.maximised);
    ck_assert_int_eq(settings[SETTING_FULLSCREEN], placement.fullscreen);
    press_key(player, STAGE_KEY_F11);
    ck_assert_int_eq(settings[SETTING_FULLSCREEN], !placement.fullscreen);
    leave(player);
}
END_TEST

START_TEST(a_setting_out_of_range_is_the_usual_one)
{
    Player *player = start_saved(NULL);
    const Settings usual = *app_settings(player->app);
    for (SettingId id = 0; id < SETTING_COUNT; id++)
        ck_assert(settings_put(session_save(app_session(player->app)),
                               &(Setting){setting_key(id), id % 2 ? -BJ_MAX_TAG - 1 : INT64_MAX}, 1,
                               NULL));
    leave(player);
    player = come_back();
    ck_assert_mem_eq(app_settings(player->app)->of, usual.of, sizeof usual.of);
    leave(player);
}
END_TEST

/* The one file in the folder that is not the game in play. */
static Path kept_file(void)
{
    glob_t files;
    ck_assert(glob(FOLDER "/*[0-9]*.db", 0, NULL, &files) == 0 && files.gl_pathc == 1);
    Path path = {{0}};
    strncat(path.text, files.gl_pathv[0], sizeof path.text - 1);
    globfree(&files);
    return path;
}

START_TEST(a_damaged_save_is_left_alone_or_set_aside)
{
    leave(start_saved(NULL));
    Contents damaged = read_file(SAVE_FILE);
    damaged.size /= 3;
    write_file(SAVE_FILE, damaged);

    Player *player = come_back();
    expect_said(picture_of(player), "blackjack.db");
    press(player, "b5h");
    press_key(player, STAGE_KEY_ESCAPE);
    click(player, "Play without saving; Buy 100; Deal; Menu; New game");
    ck_assert_msg(!says(picture_of(player), "file is kept"), "An unsaved game has no file to keep");
    leave(player);
    expect_contents(SAVE_FILE, damaged);

    player = come_back();
    click(player, "Set it aside and start afresh; Buy 500");
    leave(player);
    expect_contents(kept_file().text, damaged);
    player = come_back();
    expect_chips(player, "500");
    leave(player);
    free(damaged.bytes);
}
END_TEST

START_TEST(damage_in_mid_game_has_the_same_ways_on)
{
    Player *player = start_saved("T 9 T 8");
    click(player, "Menu; speed Fast; Close; Deal");
    Contents damaged = read_file(SAVE_FILE);
    memset(damaged.bytes, 'x', damaged.size);
    write_file(SAVE_FILE, damaged);
    click(player, "Stand");
    expect_said(picture_of(player), "blackjack.db");
    ck_assert(can_click(player, "Play without saving") && !can_click(player, "Stand"));

    click(player, "Try again; Set it aside and start afresh; Deal");
    leave(player);
    expect_contents(kept_file().text, damaged);
    player = come_back();
    ck_assert_int_gt(view_of(player).hand_count, 0);
    ck_assert_int_eq(shell_setting(&player->app->shell, SETTING_SPEED), SPEED_FAST);
    leave(player);
    free(damaged.bytes);
}
END_TEST

START_TEST(a_backup_put_back_in_mid_game_can_be_played_on)
{
    Player *player = start_saved("T 9 T 8  T 9 T 8");
    click(player, "Deal; Stand");
    const Contents backup = read_file(SAVE_FILE);
    click(player, "Deal; Stand");
    write_file(FOLDER "/backup", backup);
    ck_assert_int_eq(rename(FOLDER "/backup", SAVE_FILE), 0);
    click(player, "Deal; Try again");
    expect_chips(player, "101");
    leave(player);
    free(backup.bytes);
}
END_TEST

/* Check writes to a file too, so nothing may be asserted meanwhile. */
static void click_on_a_full_disk(Player *player, const char *name)
{
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    send_click(player, name);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){0, usual.rlim_max});
    stage_loop_frame(player->loop);
    setrlimit(RLIMIT_FSIZE, &usual);
    ck_assert_msg(!scene_is_behind(&app_live(player->app)->top.scene), "%s is being shown", name);
    come_to_rest(player);
    expect_said(picture_of(player), "blackjack.db");
}

START_TEST(a_move_that_is_not_saved_is_not_shown)
{
    Player *player = start_saved("T 9 6 8 5S");
    click_on_a_full_disk(player, "Deal");
    expect_chips(player, "100");
    click(player, "Deal");
    click_on_a_full_disk(player, "Hit");
    ck_assert_ptr_null(find_label(picture_of(player), "cards/faces/5S.svg"));
    click(player, "Buy in");
    click_on_a_full_disk(player, "Buy 100");
    expect_chips(player, "99");

    click(player, "Close; Hit");
    expect_chips(player, "101");
    ck_assert(!says(picture_of(player), "blackjack.db"));
    leave(player);
}
END_TEST

START_TEST(a_setting_that_is_not_saved_is_told_of_and_tried_again)
{
    Player *player = start_saved(NULL);
    click_on_a_full_disk(player, "Mute");
    expect_said(picture_of(player), "A setting could not be saved");
    leave(player);
    player = come_back();
    ck_assert(shell_setting(&player->app->shell, SETTING_MUTED));
    leave(player);
}
END_TEST

START_TEST(a_new_game_asks_first_and_keeps_the_old_file)
{
    Player *player = start_saved("T 9 T 8");
    click(player, "Deal; Stand; Menu; Open History; Back; New game");
    press(player, "\n");
    expect_chips(player, "101");

    click(player, "Menu; New game; Start again");
    expect_chips(player, "0");
    click(player, "Buy 500; Menu; Open History");
    ck_assert(!can_click(player, "Round 1"));
    leave(player);

    ck_assert_int_eq(rename(kept_file().text, SAVE_FILE), 0);
    player = come_back();
    expect_chips(player, "101");
    leave(player);
}
END_TEST

void add_tests(TCase *tests)
{
    use_scratch_folder(tests);
    tcase_add_test(tests, a_game_closed_while_a_card_moves_goes_on_from_after_it);
    tcase_add_test(tests, settings_are_remembered);
    tcase_add_test(tests, a_setting_out_of_range_is_the_usual_one);
    tcase_add_test(tests, a_damaged_save_is_left_alone_or_set_aside);
    tcase_add_loop_test(tests, the_window_comes_back_as_it_lay_and_keeps_its_plain_size, 0, 2);
    tcase_add_test(tests, damage_in_mid_game_has_the_same_ways_on);
    tcase_add_test(tests, a_backup_put_back_in_mid_game_can_be_played_on);
    tcase_add_test(tests, a_setting_that_is_not_saved_is_told_of_and_tried_again);
    tcase_add_test(tests, a_move_that_is_not_saved_is_not_shown);
    tcase_add_test(tests, a_new_game_asks_first_and_keeps_the_old_file);
}
