/* Bets as text: "10 pairs=5 21+3=5 / 25". */
#include "engine/bets_private.h"

#include "base/count_of.h"
#include "base/phrase.h"
#include "base/text.h"

#include <string.h>

static const struct {
    const char *name;
    BjSideBet bet;
} OTHER_NAMES[] = {
    {"pair", BJ_SIDE_PAIRS}, {"pp", BJ_SIDE_PAIRS}, {"perfect_pairs", BJ_SIDE_PAIRS}};

static bool is_empty(const BjSpotBet *spot)
{
    return memcmp(spot, &(BjSpotBet){0}, sizeof *spot) == 0;
}

BjBetsText bj_bets_text(const BjBets *bets)
{
    BjBetsText result = {{0}};
    size_t count = bets ? BJ_MAX_SPOTS : 0;
    while (count > 0 && is_empty(&bets->spots[count - 1]))
        count--;
    for (size_t i = 0; i < count; i++) {
        const BjSpotBet *spot = &bets->spots[i];
        text_append(result.text, sizeof result.text, "%s", i > 0 ? " / " : "");
        if (spot->bet == 0)
            text_append(result.text, sizeof result.text, "-");
        else
            text_append(result.text, sizeof result.text, "%d", spot->bet);
        for (BjSideBet side = 0; side < BJ_SIDE_BETS; side++)
            if (spot->side[side] != 0)
                text_append(result.text, sizeof result.text, " %s=%d", bj_side_bet_name(side),
                            spot->side[side]);
    }
    return result;
}

static bool find_side_bet(Span name, BjSideBet *bet)
{
    for (size_t i = 0; i < COUNT_OF(OTHER_NAMES); i++)
        if (span_is(name, OTHER_NAMES[i].name)) {
            *bet = OTHER_NAMES[i].bet;
            return true;
        }
    for (*bet = 0; *bet < BJ_SIDE_BETS; (*bet)++)
        if (span_is(name, bj_side_bet_name(*bet)))
            return true;
    return false;
}

/* Removes an amount and the next side bet's name from `rest`. An amount may contain spaces, so it
 * runs up to the word before the next "=". The name is empty if there is no "=". */
static Span take_amount(Span *rest, Span *next_name)
{
    const bool has_name = span_has(*rest, '=');
    Span amount = span_cut(rest, '=');
    *next_name = (Span){amount.start, 0};
    if (!has_name)
        return amount;
    Span words = amount;
    for (Span word = span_next_word(&words, ""); word.length; word = span_next_word(&words, ""))
        *next_name = word;
    if (next_name->length == 0)
        *next_name = span_of("=");
    else
        amount.length = (size_t)(next_name->start - amount.start);
    /* Allow a comma after the amount, as in "10, pairs=5". */
    amount = span_trim(amount);
    span_take_suffix(&amount, ",");
    return amount;
}

static bool read_amount(Span typed, int32_t *amount, BjMessage *why)
{
    Span rest = typed;
    BjSideBet side = 0;
    for (Span word = span_next_word(&rest, ":"); word.length; word = span_next_word(&rest, ":"))
        if (find_side_bet(word, &side))
            return refuse(why, "Write a side bet after its spot's bet, as in \"10 %s=5\".",
                          bj_side_bet_name(side));
    uint64_t chips = 0;
    if (!stake_read(typed, &chips, why))
        return false;
    *amount = chips > BJ_MAX_BET ? BJ_MAX_BET + 1 : (int32_t)chips;
    return true;
}

static bool read_spot(Span text, bool may_be_empty, BjSpotBet *spot, BjMessage *why)
{
    Span name;
    const Span bet = take_amount(&text, &name);
    if (may_be_empty && span_is(span_trim(bet), "-"))
        return name.length == 0 || refuse(why, N_("A side bet needs a bet on its spot."));
    if (!read_amount(bet, &spot->bet, why))
        return false;
    while (name.length > 0) {
        BjSideBet side = 0;
        if (!find_side_bet(name, &side))
            return refuse(why, "\"%s\" is not a side bet. Write pairs=N or 21+3=N.",
                          span_excerpt(name).text);
        if (spot->side[side] != 0)
            return refuse(why, "%s is given twice. Give it once.", bj_side_bet_name(side));
        BjMessage fault;
        if (!read_amount(take_amount(&text, &name), &spot->side[side], &fault))
            return refuse(why, "%s: %s", bj_side_bet_name(side), phrase_of_message(&fault));
    }
    return true;
}

BjError bets_read(const char *text, BjBets *bets, BjMessage *why)
{
    Span rest = span_of(text);
    const bool are_several = span_has(rest, '/');
    *bets = (BjBets){0};
    for (size_t spot = 0; spot < BJ_MAX_SPOTS; spot++) {
        const bool is_last = !span_has(rest, '/');
        BjMessage fault;
        if (!read_spot(span_cut(&rest, '/'), are_several, &bets->spots[spot], &fault)) {
            refuse_with(why, bets_at_spot(spot, are_several, phrase_of_message(&fault)));
            return BJ_ERROR_BAD_AMOUNT;
        }
        if (is_last)
            return BJ_OK;
    }
    refuse(why, "Fourth spot: No table has more than %d spots for you.", BJ_MAX_SPOTS);
    return BJ_ERROR_NOT_AT_THIS_TABLE;
}

bool bj_bets_parse(const char *text, BjBets *bets, BjMessage *why)
{
    BjBets read;
    if (bets_read(text, &read, why) != BJ_OK || !bets_suit_some_table(&read, why))
        return false;
    if (bets)
        *bets = read;
    return true;
}
