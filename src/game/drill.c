#include "game/drill.h"

#include "game/panels/panel.h"
#include "store/settings.h"

static const double VERDICT_SECONDS = 0.3;

void drill_start(void *context, int32_t kind)
{
    Game *game = context;
    bj_table_free(game->drill.table);
    game->drill = (Drill){.kind = (BjDrillKind)kind, .random = game->drill.random};
    game_enter(game, MODE_DRILL);
    const BjView empty = {.rules = game->live.view.rules,
                          .shoe = (uint16_t)(game->live.view.rules.decks * BJ_DECK_SIZE)};
    scene_show(&game->aside, &empty);
    panels_close(game, 0);
}

static void deal(Game *game, BjChartPlace place, const BjStrategy *strategy)
{
    Drill *drill = &game->drill;
    const BjRules *rules = &game->live.view.rules;
    const BjDrillQuestion question = bj_drill_question(rules, strategy, place, &drill->random);
    BjTable *table = bj_drill_table(&question, &drill->random);
    if (!table)
        return;
    bj_table_free(drill->table);
    drill->table = table;
    drill->question = question;
    drill->moment = ++game->moments;
    drill->answered = false;

    /* Every hand comes from a full shoe, so the tray must not fill. */
    game->aside.shoe += game->aside.discards;
    game->aside.discards = 0;
    BjResponse response;
    bj_table_apply(table, (BjCommand){BJ_BET, words("%d", rules->min_bet).text}, &response);
    response.view.rules = *rules; /* the felt is lettered for the real table */
    game_animate_aside(game, &response);
    stage_ui_reset_focus(&game->ui);
}

void drill_next(void *context, int32_t unused)
{
    (void)unused;
    Game *game = context;
    Drill *drill = &game->drill;
    BjDrillProgress progress;
    Failure failure;
    const BjStrategy *strategy = oracle_strategy(game->oracle, &game->live.view.rules);
    if (!strategy)
        return;
    BjChartPlace place;
    drill->exhausted =
        !game_check(game, drills_read(game_save(game), &progress, &failure), &failure) ||
        !bj_drill_choose(&progress, drill->kind, drill->table ? &drill->question.place : NULL,
                         &drill->random, &place);
    if (!drill->exhausted)
        deal(game, place, strategy);
}

void drill_attend(Game *game)
{
    if (!game->drill.table && !game->drill.exhausted)
        drill_next(game, 0);
    else /* keeps the chart at hand for the next */
        oracle_strategy(game->oracle, &game->live.view.rules);
}

void drill_answer(void *context, int32_t move)
{
    Game *game = context;
    Drill *drill = &game->drill;
    const bool right = (BjCommandKind)move == drill->question.answer;
    Failure failure;
    game_check(game, drills_note(game_save(game), drill->question.place, right, &failure),
               &failure);
    drill->answered = true;
    drill->given = (BjCommandKind)move;
    drill->asked++;
    drill->right += right;
    game->panels.stale = true;
    game_play_sound(game, right ? SOUND_WIN : SOUND_LOSE);
    game_pause(game, VERDICT_SECONDS);
    stage_ui_reset_focus(&game->ui);
}

const char *drill_name(BjDrillKind kind)
{
    static const char *const NAMES[] = {[BJ_DRILL_HARD] = "Hard totals",
                                        [BJ_DRILL_SOFT] = "Soft totals",
                                        [BJ_DRILL_PAIRS] = "Pairs",
                                        [BJ_DRILL_MISTAKES] = "My mistakes"};
    return NAMES[kind];
}

Words drill_score(const Game *game)
{
    const Drill *drill = &game->drill;
    return drill->asked ? words("%d of %d right", drill->right, drill->asked)
                        : words("%s", drill_name(drill->kind));
}

Words drill_caption(const Game *game)
{
    const Drill *drill = &game->drill;
    if (drill->exhausted)
        return words("No mistakes are left to practise. Well played.");
    if (!drill->answered)
        return words("What does basic strategy do here?");
    const char *answer = bj_command_name(drill->question.answer);
    if (drill->given == drill->question.answer)
        return words("Right: %s.", answer);
    return words("Not %s: the play is to %s.", bj_command_name(drill->given), answer);
}

Words drill_reason(Game *game)
{
    const Drill *drill = &game->drill;
    const BjReason *reason =
        drill->answered && !drill->exhausted
            ? oracle_drill_reason(game->oracle, drill->moment, &drill->question)
            : NULL;
    return words("%s", reason ? reason->text : "");
}
