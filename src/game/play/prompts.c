#include "game/play/prompts.h"

#include "game/play/betting.h"
#include "game/play/coaching.h"
#include "game/play/counting.h"

static Words playing_prompt(const BjView *view)
{
    Words prompt = {{0}};
    if (view->hand_count > 1)
        prompt = words("Hand %d of %d.", view->active + 1, view->hand_count);
    else if (view->insurance > 0 && view->hands[0].count == 2)
        prompt =
            words("No blackjack, so insurance loses %s.", words_of_amount(view->insurance).text);
    if (bj_moves_have(view->legal, BJ_SPLIT))
        words_join(&prompt, " ",
                   words("Split this pair into two hands, for another %s?",
                         words_of_amount(view->opening_bet).text)
                       .text);
    return prompt;
}

static Words betting_prompt(const LiveTable *live)
{
    const BjView *view = live_view(live);
    const bool can_bet = bj_moves_have(view->legal, BJ_BET);
    if (view->hand_count == 0)
        return words(can_bet ? "Place your bet, then deal." : "Buy in to play.");
    Words prompt = words_of_result(view);
    if (view->shuffle_due && view->rules.penetration > 0)
        words_join(&prompt, " ", "The cut card is out.");
    if (can_bet && view->funds < view->opening_bet &&
        live->betting.chips == view->funds / BJ_TENTHS_PER_CHIP)
        words_join(&prompt, " ",
                   words("Your bet drops to %s, all that you can cover.",
                         words_of_count(live->betting.chips).text)
                       .text);
    return prompt;
}

static Words prompt_for(const LiveTable *live)
{
    const BjView *view = live_view(live);
    if (view->phase == BJ_PHASE_INSURANCE)
        return words("Insurance, for %s? It pays 2 to 1 if the dealer has blackjack.",
                     words_of_amount(view->insurance_cost).text);
    return view->phase == BJ_PHASE_PLAYING ? playing_prompt(view) : betting_prompt(live);
}

void live_speak(void *table, Message *message)
{
    LiveTable *live = table;
    if (counting_is_quizzing(live)) {
        message_add(message, counting_question(live), COLOR_GOLD_LIGHT);
        return;
    }
    if (!live_has_landed(live))
        return;
    const Words refusal =
        live->betting.typing && live->betting.chips > 0 ? betting_why_not_deal(live) : (Words){{0}};
    if (refusal.text[0]) {
        message_add(message, refusal, COLOR_BAD);
        return;
    }
    const Words prompt = prompt_for(live);
    const Words remark = coaching_remark(live);
    const BjAdvice *advice = coaching_hint(live);
    if (!advice || !remark.text[0])
        message_add(message, prompt, COLOR_TEXT);
    message_add(message, remark, COLOR_BAD);
    if (advice)
        message_add(message, words("%s", advice->reason.text), COLOR_GOLD_LIGHT);
}
