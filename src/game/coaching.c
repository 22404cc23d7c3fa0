#include "game/coaching.h"

#include "game/scene/theme.h"

enum { ROUNDS_BETWEEN_QUIZZES = 5 };
static const double WARNING_SECONDS = 0.5;

static const BjAdvice *advice_now(Game *game)
{
    if (game->live.view.phase == BJ_PHASE_BETTING)
        return NULL;
    return oracle_advice(game->oracle, game->moment, session_coach(game->session),
                         &game->live.view);
}

void coaching_prepare(Game *game)
{
    if (game_setting(game, SETTING_ALWAYS_HINT) || game_setting(game, SETTING_MISTAKES))
        advice_now(game);
}

/* One review at a time, each begun when the one before it has been saved. */
static void save_reviews(Game *game)
{
    Reviewing *reviewing = &game->reviewing;
    Failure failure;
    while (reviewing->may_be_waiting) {
        if (reviewing->job.number == 0) {
            reviewing->moment = ++game->moments;
            reviewing->may_be_waiting =
                reviews_next(game_save(game), &reviewing->job, &failure) && reviewing->job.number;
            continue;
        }
        const BjReview *review = oracle_review(game->oracle, reviewing->moment, &reviewing->job);
        if (!review)
            return;
        reviewing->may_be_waiting = game_check(
            game, reviews_put(game_save(game), &reviewing->job, review, &failure), &failure);
        reviewing->job.number = 0;
        game->panels.stale = true;
    }
}

void coaching_attend(Game *game)
{
    game->coaching.shown = *session_coach(game->session);
    coaching_prepare(game);
    if (game->live.view.phase == BJ_PHASE_BETTING) {
        game->coaching.at_bet = game->coaching.shown;
        game->coaching.bet_moment = game->moment;
    } else if (game->coaching.bet_moment == 0) { /* resumed in mid-round */
        game->coaching.at_bet = bj_coach_before_round(&game->coaching.shown);
    }
    save_reviews(game);
}

bool coaching_hint_is_wanted(const Game *game)
{
    return game_setting(game, SETTING_ALWAYS_HINT) || game->coaching.hint_moment == game->moment;
}

void coaching_ask_hint(void *context, int32_t unused)
{
    (void)unused;
    Game *game = context;
    game->coaching.hint_moment = game->moment;
}

const BjAdvice *coaching_hint(Game *game)
{
    const bool shown =
        game->mode == MODE_LIVE && game_is_calm(game) && coaching_hint_is_wanted(game);
    return shown ? advice_now(game) : NULL;
}

static bool was_warned_of(const Game *game, uint64_t moment, BjCommandKind move)
{
    return game->coaching.warning_moment == moment && game->coaching.warned_move == move;
}

/* Advice that is not ready holds nothing back; the move is then judged afterwards. */
bool coaching_warns(Game *game, BjCommandKind move)
{
    if (game_setting(game, SETTING_MISTAKES) != MISTAKES_WARN ||
        was_warned_of(game, game->moment, move))
        return false;
    const BjAdvice *advice = advice_now(game);
    if (!advice || !bj_advice_is_mistake(advice, move))
        return false;
    game->coaching.warning_moment = game->coaching.hint_moment = game->moment;
    game->coaching.warned_move = move;
    game_pause(game, WARNING_SECONDS);
    return true;
}

void coaching_judge(Game *game, const Decision *decision)
{
    if (game_setting(game, SETTING_MISTAKES) == MISTAKES_OFF ||
        was_warned_of(game, decision->moment, decision->move))
        return;
    game->coaching.judged = *decision;
    game->coaching.verdict_moment = game->moment;
}

Words coaching_remark(Game *game)
{
    const Coaching *coaching = &game->coaching;
    const bool warning = coaching->warning_moment == game->moment;
    if (!warning && coaching->verdict_moment != game->moment)
        return (Words){{0}};
    const Decision *judged = &coaching->judged;
    const BjCommandKind move = warning ? coaching->warned_move : judged->move;
    const BjAdvice *advice =
        warning ? advice_now(game)
                : oracle_advice(game->oracle, judged->moment, &judged->coach, &judged->view);
    if (!advice || !bj_advice_is_mistake(advice, move))
        return (Words){{0}};

    const double price = bj_advice_price(advice, move);
    if (warning)
        return words("%s would cost %s chips on average. Press it again to play it anyway.",
                     word_for_move(move), words_of_price(price).text);
    return words_of_mistake(move, advice->odds.best, price);
}

bool coaching_is_quizzing(const Game *game)
{
    return game->coaching.quiz_moment == game->moment;
}

static int32_t running_count(const Game *game)
{
    return bj_coach_count(session_coach(game->session), &game->live.view.rules).running;
}

static bool can_quiz(const Game *game)
{
    return game_setting(game, SETTING_COUNT_QUIZ) && !game->live.view.shuffle_due;
}

bool coaching_hides_count(const Game *game)
{
    return coaching_is_quizzing(game) ||
           (can_quiz(game) && game->coaching.rounds_since_quiz + 1 >= ROUNDS_BETWEEN_QUIZZES);
}

bool coaching_starts_quiz(Game *game)
{
    Coaching *coaching = &game->coaching;
    if (!can_quiz(game) || coaching_is_quizzing(game) ||
        ++coaching->rounds_since_quiz < ROUNDS_BETWEEN_QUIZZES)
        return false;
    coaching->rounds_since_quiz = 0;
    coaching->quiz_moment = game->moment;
    /* Where the right answer stands among the others must give nothing away. */
    coaching->quiz_lowest =
        running_count(game) - (int32_t)(bj_seed(game->tick).words[0] % QUIZ_ANSWERS);
    game_pause(game, WARNING_SECONDS);
    return true;
}

void coaching_answer_quiz(void *context, int32_t count)
{
    Game *game = context;
    const int32_t truth = running_count(game);
    game->coaching.quiz_moment = 0;
    game_notify(game,
                words("%s the running count is %s.", count == truth ? "Right:" : "No,",
                      words_of_value(truth, 0).text)
                    .text,
                count == truth ? COLOR_GOOD : COLOR_BAD);
    game_pause(game, WARNING_SECONDS);
}
