/* The lobby, the lesson, the career and the daily shoe, in every setup. */
#include "career/lesson.h"
#include "game/screens.h"
#include "game/visitor.h"
#include "support/suite.h"

static Player *arrive_in(int setup)
{
    Player *player = sit_down_in(setup, (Seating){.folder = FOLDER, .opens_on_last_mode = true});
    player->app->shell.fixed_today = date_of(2020, 3, 9);
    return player;
}

START_TEST(the_lobby)
{
    Player *player = arrive_in(_i);
    expect_screen(player, "lobby");
    uint8_t rubbish[] = "This is not a saved game.";
    write_file(FOLDER "/daily.db", (Contents){rubbish, sizeof rubbish});
    click(player, "Free play; Lobby; Learn; Deal; Lobby; Career; Lobby");
    expect_screen(player, "lobby with games begun");
    click(player, "Daily shoe");
    expect_screen(player, "damaged save");
    leave(player);
}
END_TEST

START_TEST(the_lesson)
{
    Player *player = arrive_in(_i);
    click(player, "Learn");
    for (int32_t i = 0; i < lesson_length(); i++) {
        const LessonStep *step = lesson_step(i);
        expect_screen(player, "lesson");
        if (step->objections[BJ_STAND]) {
            make_move(player, BJ_STAND, true);
            expect_screen(player, "objection");
        }
        make_move(player, step->move == BJ_STATE ? BJ_BET : step->move, true);
    }
    expect_screen(player, "lesson's end");
    leave(player);
}
END_TEST

void add_tests(TCase *tests)
{
    use_scratch_folder(tests);
    tcase_add_loop_test(tests, the_lobby, 0, SETUPS);
    tcase_add_loop_test(tests, the_lesson, 0, SETUPS);
}
