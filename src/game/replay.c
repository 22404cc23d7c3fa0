#include "game/replay.h"

static const double THINKING_SECONDS = 0.7;
static const double READING_SECONDS = 2.2;

static void replay_command(Game *game, BjCommand command)
{
    BjResponse response;
    bj_table_apply(game->replay.table, command, &response);
    game_animate_aside(game, &response);
    game->replay.has_paused = false;
}

void replay_start(Game *game, const PastRound *round)
{
    BjTable *table = bj_table_for_replay(&round->table.rules, &round->record);
    if (!table)
        return;
    bj_table_free(game->replay.table);
    game->replay = (Replay){.round = *round, .table = table, .moment = ++game->moments};
    game_enter(game, MODE_REPLAY);
    const BjView empty = bj_table_view(table);
    scene_show(&game->aside, &empty);
    replay_command(game, (BjCommand){BJ_BET, words("%d", game->replay.round.record.bet).text});
}

bool replay_is_over(const Game *game)
{
    return game->replay.moves_played == game->replay.round.record.move_count;
}

void replay_attend(Game *game)
{
    Replay *replay = &game->replay;
    if (replay_is_over(game))
        return;
    if (replay->has_paused) {
        const BjRecordedMove move = replay->round.record.moves[replay->moves_played++];
        replay_command(game, (BjCommand){.kind = move.move});
    } else {
        replay->has_paused = true;
        game_pause(game, replay_remark(game).text[0] ? READING_SECONDS
                                                     : THINKING_SECONDS / game_pace(game));
    }
}

Words replay_remark(Game *game)
{
    const Replay *replay = &game->replay;
    const PastRound *round = &replay->round;
    const ReviewJob job = {round->number, round->table.rules, round->before, round->record};
    const BjReview *review =
        round->mistakes > 0 ? oracle_review(game->oracle, replay->moment, &job) : NULL;
    const BjDecision *last =
        review && replay->moves_played > 0 ? &review->decisions[replay->moves_played - 1] : NULL;
    return last && last->mistake ? words_of_mistake(last->move, last->best, last->price)
                                 : (Words){{0}};
}

Words replay_caption(const Game *game)
{
    const Replay *replay = &game->replay;
    Words caption = words("Round %s again", words_of_count(replay->round.number).text);
    words_join(&caption, ": ", words_of_moves(&replay->round.record, replay->moves_played).text);
    return caption;
}
