/* A disk that fills at any byte, and a folder that may not be written. */
#include "store/history.h"
#include "store/mishap.h"
#include "store/scratch.h"
#include "support/play.h"
#include "support/suite.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

/* No file can be written past this size. Check writes to one too, so assert nothing meanwhile. */
static void limit_files(rlim_t bytes)
{
    signal(SIGXFSZ, SIG_IGN);
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = bytes < limit.rlim_max ? bytes : limit.rlim_max;
    setrlimit(RLIMIT_FSIZE, &limit);
}

START_TEST(a_command_that_is_not_saved_is_not_played)
{
    Session *twin = open_stacked(NULL, "A");
    Session *session = open_stacked(FOLDER, "A");
    unsigned random = 2;
    unsigned failures = 0;
    for (int i = 0; i < 400; i++) {
        const BjView view = session_view(twin);
        const BjCommand command = random_command(&view, &random);
        BjResponse response;
        limit_files((rlim_t)rand_r(&random) % 100000);
        const bool accepted = session_apply(session, command, &response);
        limit_files(RLIM_INFINITY);
        if (response.error == BJ_ERROR_NOT_SAVED) {
            failures++;
            ck_assert(!accepted && response.event_count == 0 && response.view.phase == view.phase);
            ck_assert_str_eq(response.view.chips, view.chips);
            ck_assert_ptr_nonnull(strstr(response.message.text, SAVE_FILE));
        } else {
            ck_assert(session_apply(twin, command, &response) == accepted);
        }
        expect_same_table(session_table(session), session_table(twin));
    }
    ck_assert(failures > 50 && failures < 350);
    limit_files(0);
    session_close(session);
    limit_files(RLIM_INFINITY);

    session = resume();
    expect_same_table(session_table(session), session_table(twin));
    Statistics saved = statistics_of(session, SCOPE_ALL_TIME);
    Statistics expected = statistics_of(twin, SCOPE_ALL_TIME);
    ck_assert_mem_eq(&saved.results, &expected.results, sizeof(Results));
    ck_assert_str_eq(saved.buy_ins, expected.buy_ins);
    statistics_free(&saved);
    statistics_free(&expected);
    session_close(session);
    session_close(twin);
}
END_TEST

START_TEST(a_start_that_cannot_be_saved_leaves_no_game)
{
    const SessionSetup setup = {.folder = FOLDER, .seed_given = true, .buyin = "10"};
    Session *session = NULL;
    unsigned failures = 0;
    for (rlim_t room = 0; !session; room += 3000) {
        Failure failure;
        limit_files(room);
        session = session_open(&setup, &failure);
        limit_files(RLIM_INFINITY);
        failures += !session;
        ck_assert_msg(session || failure.kind == FAILURE_DISK, "%s", failure.text);
    }
    ck_assert_uint_gt(failures, 5);
    ck_assert_str_eq(session_view(session).chips, "10");
    session_close(session);
}
END_TEST

START_TEST(a_new_game_or_table_that_cannot_be_saved_does_not_begin)
{
    Session *session = open_stacked(FOLDER, "T 9 T 8");
    play_in(session, "bet 10; stand");
    const BjRules rules = rules_with("decks=1");
    Path kept;
    Failure failure;
    limit_files(5000);
    const bool moved = session_set_table(session, "One", &rules, NULL);
    const bool began = session_new_game(session, bj_seed(2), &kept, &failure);
    limit_files(RLIM_INFINITY);
    ck_assert(!moved && !began && failure.kind == FAILURE_DISK);
    ck_assert_str_eq(play_in(session, "buyin 1").view.chips, "1011");
    ck_assert_str_eq(session_table_name(session), "casino");
    session_close(session);
    ck_assert_uint_eq(count_files(FOLDER), 1);
}
END_TEST

static void check_read_only_folder(void)
{
    restrict_access(0555, 0644, 0444);
    Failure failure = {0};
    Save *save = save_open_to_read(FOLDER, SLOT_FREE, &failure);
    ck_assert_msg(save, "%s", failure.text);
    PastRound round;
    ck_assert(history_page(save, 1, 1, &round, NULL) && round.net == 100);
    save_close(save);
    expect_refusal((SessionSetup){.folder = FOLDER}, FAILURE_DISK, "read-only");
    expect_refusal((SessionSetup){.folder = FOLDER "/inner"}, FAILURE_DISK, "Permission denied");
    restore_access();
}

START_TEST(a_read_only_folder_can_be_read_but_not_played_in)
{
    Session *session = open_stacked(FOLDER, "T 9 T 8");
    play_in(session, "bet 10; stand");
    const char *const paths[] = {SAVE_FILE, SAVE_FILE "-journal"};
    const Contents in_play[] = {read_file(paths[0]), read_file(paths[1])};
    session_close(session);
    check_read_only_folder();

    /* The same, as a crash would have left it. */
    for (size_t i = 0; i < 2; i++) {
        write_file(paths[i], in_play[i]);
        free(in_play[i].bytes);
    }
    check_read_only_folder();
}
END_TEST

static Session *running;

static void stand(void)
{
    BjResponse response;
    session_apply(running, (BjCommand){BJ_STAND, NULL}, &response);
}

/* Undoing half a move takes write access to the file, its journal and the folder. */
START_TEST(half_a_move_is_never_read_from_a_read_only_folder)
{
    const SaveSlot slot = (SaveSlot)_i;
    unsigned refusals = 0;
    bool finished = false;
    for (unsigned kills = 0; !finished; kills++) {
        running = open_stacked(FOLDER, "T 9 T 8");
        play_in(running, "bet 10");
        finished = kill_at_write(kills, stand);
        const Contents left[] = {read_file(SAVE_FILE), read_file(SAVE_FILE "-journal")};
        session_close(running);
        const Path file = folder_save_file(FOLDER, slot);
        write_file(file.text, left[0]);
        write_file(folder_companion(&file, "-journal").text, left[1]);

        restrict_access(0555, _i & 1 ? 0666 : 0444, _i & 2 ? 0666 : 0444);
        Failure failure;
        Save *save = save_open_to_read(FOLDER, slot, &failure);
        Statistics all = {0};
        int64_t rounds = -1;
        if (save) {
            ck_assert(statistics_read(save, SCOPE_ALL_TIME, &all, NULL) &&
                      history_count(save, &rounds, NULL));
            ck_assert(rounds == finished && all.results.rounds == finished);
            ck_assert_str_eq(all.chips, finished ? "1010" : "990");
        } else {
            refusals++;
            ck_assert_msg(failure.kind == FAILURE_DISK && strstr(failure.text, "allow access"),
                          "%s", failure.text);
        }
        statistics_free(&all);
        save_close(save);
        restore_access();
        remove_tree(FOLDER);
        free(left[0].bytes);
        free(left[1].bytes);
    }
    ck_assert_uint_gt(refusals, 3);
}
END_TEST

/* Creating, migrating, rewriting after a deletion and New game each rename a file. */
START_TEST(a_folder_that_cannot_be_synced_is_played_in)
{
    fail_syncs(S_IFDIR, _i & 1 ? EINVAL : EIO);
    if (_i & 2)
        put_saves(FIXTURES "/version-1.db");
    Session *session = resume();
    Path kept;
    ck_assert(session_new_game(session, bj_seed(2), &kept, NULL));
    ck_assert_int_eq(unlink(SAVE_FILE), 0);
    play_in(session, "buyin 7");
    session_close(session);
    session = resume();
    ck_assert_str_eq(session_view(session).chips, "7");
    session_close(session);
}
END_TEST

START_TEST(a_file_that_cannot_be_synced_is_not)
{
    fail_syncs(S_IFREG, EIO);
    expect_refusal((SessionSetup){.folder = FOLDER}, FAILURE_DISK, FOLDER);
    ck_assert_uint_eq(count_files(FOLDER), 0);
}
END_TEST

void add_tests(TCase *tests)
{
    use_scratch_folder(tests);
    tcase_add_loop_test(tests, half_a_move_is_never_read_from_a_read_only_folder, 0, 4);
    tcase_add_loop_test(tests, a_folder_that_cannot_be_synced_is_played_in, 0, 4);
    tcase_add_test(tests, a_file_that_cannot_be_synced_is_not);
    tcase_add_test(tests, a_command_that_is_not_saved_is_not_played);
    tcase_add_test(tests, a_start_that_cannot_be_saved_leaves_no_game);
    tcase_add_test(tests, a_new_game_or_table_that_cannot_be_saved_does_not_begin);
    tcase_add_test(tests, a_read_only_folder_can_be_read_but_not_played_in);
}
