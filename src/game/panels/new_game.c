#include "game/panels/panel.h"

#include <unistd.h>

static void start_again(void *context, int32_t unused)
{
    (void)unused;
    Game *game = context;
    /* The run's own seed would deal the old game's cards over again. */
    BjSeed seed = bj_seed(game->setup->seed.words[0] + game->tick);
    if (!game->setup->seed_given)
        (void)!getentropy(&seed, sizeof seed);
    Path kept;
    Failure failure;
    if (!game_check(game, session_new_game(game->session, seed, &kept, &failure), &failure))
        return;
    game_resync(game);
    panels_close(game, 0);
    if (kept.text[0])
        game_notify(game, words("Your old game is kept as %s", kept.text).text, COLOR_TEXT);
}

static void draw(Column *column)
{
    column_text(column, "Start again, with no chips, no history and no statistics?", COLOR_TEXT);
    column_text(column,
                "Your settings, your own tables and your progress in the drills carry over.",
                COLOR_DIM);
    if (session_is_saved(column->frame->game->session))
        column_text(column, "The old game's file is kept beside the new one.", COLOR_DIM);
    column_skip(column, 12);
    const StageRect row = column_row(column, 56);
    widget_button(column->frame, part_of(row, 0, 2),
                  (Button){.label = "Keep playing",
                           .style = BUTTON_PRIMARY,
                           .handler = panels_close,
                           .is_default = true});
    widget_button(column->frame, part_of(row, 1, 2),
                  (Button){.label = "Start again", .handler = start_again});
}

const Panel NEW_GAME_PANEL = {.title = "New game", .draw = draw};
