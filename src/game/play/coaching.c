#include "game/play/coaching.h"

#include "game/wording/wording.h"
#include "game/worker/sums.h"

static const double WARNING_SECONDS = 0.5;

static MistakeMode mistake_mode(const LiveTable *live)
{
    return live->style.no_coach || live->style.hints_on_request
               ? MISTAKES_OFF
               : (MistakeMode)shell_setting(live->shell, SETTING_MISTAKES);
}

const BjAdvice *coaching_advice(LiveTable *live)
{
    if (live_view(live)->phase == BJ_PHASE_BETTING)
        return NULL;
    return sums_advice(live->shell->worker, live->moment, session_coach(live->session),
                       live_view(live));
}

void coaching_prepare(LiveTable *live)
{
    if (coaching_hint_is_wanted(live) || mistake_mode(live) != MISTAKES_OFF)
        coaching_advice(live);
}

bool coaching_hint_is_wanted(const LiveTable *live)
{
    const bool is_always =
        shell_setting(live->shell, SETTING_ALWAYS_HINT) && !live->style.hints_on_request;
    return !live->style.no_coach && (is_always || live->coaching.hint_moment == live->moment);
}

void coaching_ask_hint(void *table, int32_t unused)
{
    (void)unused;
    LiveTable *live = table;
    live->coaching.hint_moment = live->moment;
}

const BjAdvice *coaching_hint(LiveTable *live)
{
    return live_is_calm(live) && coaching_hint_is_wanted(live) ? coaching_advice(live) : NULL;
}

static bool was_warned_of(const LiveTable *live, uint64_t moment, BjCommandKind move)
{
    return live->coaching.warning_moment == moment && live->coaching.warned_move == move;
}

/* Advice that is not ready holds nothing back; the move is then judged afterwards. */
bool coaching_warns(LiveTable *live, BjCommandKind move)
{
    if (mistake_mode(live) != MISTAKES_WARN || was_warned_of(live, live->moment, move))
        return false;
    const BjAdvice *advice = coaching_advice(live);
    if (!advice || !bj_advice_is_mistake(advice, move))
        return false;
    live->coaching.warning_moment = live->coaching.hint_moment = live->moment;
    live->coaching.warned_move = move;
    tabletop_pause(&live->top, WARNING_SECONDS);
    return true;
}

void coaching_judge(LiveTable *live, const Decision *decision)
{
    if (mistake_mode(live) == MISTAKES_OFF || was_warned_of(live, decision->moment, decision->move))
        return;
    live->coaching.judged = *decision;
    live->coaching.verdict_moment = live->moment;
}

Words coaching_remark(LiveTable *live)
{
    const Coaching *coaching = &live->coaching;
    const bool warning = coaching->warning_moment == live->moment;
    if (!warning && coaching->verdict_moment != live->moment)
        return (Words){{0}};
    const Decision *judged = &coaching->judged;
    const BjCommandKind move = warning ? coaching->warned_move : judged->move;
    const BjAdvice *advice =
        warning ? coaching_advice(live)
                : sums_advice(live->shell->worker, judged->moment, &judged->coach, &judged->view);
    if (!advice || !bj_advice_is_mistake(advice, move))
        return (Words){{0}};

    const double price = bj_advice_price(advice, move);
    if (warning)
        return words("%s would cost %s chips on average. Press it again to play it anyway.",
                     word_for_move(move), words_of_price(price).text);
    return words_of_mistake(move, advice->odds.best, price);
}
