#include "game/modes/tournament/table_private.h"

/* What comes back from one hand. A hand that is bust, surrendered or a blackjack is not open. */
static BjTenths return_of(const Scene *scene, HandId id, Result result)
{
    const SceneHand *hand = &scene->seats[id.place].hands[id.hand];
    const BjRules *rules = &scene->view.rules;
    const BjTenths stake = hand->wager.stake;
    if (scene_hand_total(hand).bust)
        return 0;
    if (scene_hand_is_surrendered(scene, id))
        return stake / 2;
    if (!hand->is_blackjack || hand->count < 2)
        return stake * (BjTenths)result;
    const bool may_be_tied = result != RESULT_WIN && rules->dealer_blackjack != BJ_DEALER_PEEKS;
    const BjTenths pay = rules->blackjack_pays == BJ_PAYS_3_TO_2 ? stake * 3 / 2 : stake * 6 / 5;
    return stake + (may_be_tied ? 0 : pay);
}

static BjTenths chips_after(const Scene *scene, uint8_t player, Result result)
{
    const int32_t place = contest_place(&scene->contest, player);
    BjTenths chips = scene->contest.seats[place].stack;
    for (HandId id = {place, 0}; id.hand < scene->seats[place].hand_count; id.hand++)
        chips += return_of(scene, id, result);
    return chips;
}

/* With equal chips: more before the round, and then the earlier bet. */
static bool wins_tie(const BjStandings *standings, int32_t player, int32_t other)
{
    const int32_t players = standings->settings.players;
    const BjTenths lead =
        standings->players[player].opening_chips - standings->players[other].opening_chips;
    return lead != 0 ? lead > 0
                     : (player - standings->button + players) % players <
                           (other - standings->button + players) % players;
}

/* How a round might end: one result for all the other players, but for one of them. */
typedef struct {
    Result own, others;
    int32_t odd_player; /* or BJ_NOBODY */
    Result odd;
} Ending;

static Prospect prospect_after(const Scene *scene, uint8_t player, BjTenths bet, Ending ending)
{
    const BjStandings *standings = &scene->contest.shown;
    const BjTenths gain = bet * ((BjTenths)ending.own - RESULT_PUSH);
    Prospect prospect = {chips_after(scene, player, ending.own) + gain, 1};
    for (uint8_t other = 0; other < standings->settings.players; other++) {
        if (other == player || standings->players[other].out_round)
            continue;
        const BjTenths theirs =
            chips_after(scene, other, other == ending.odd_player ? ending.odd : ending.others);
        prospect.rank += theirs > prospect.chips ||
                         (theirs == prospect.chips && wins_tie(standings, other, player));
    }
    return prospect;
}

Prospect prospect_of(const Scene *scene, uint8_t player, BjTenths bet, Result own, Result others)
{
    return prospect_after(scene, player, bet, (Ending){own, others, .odd_player = BJ_NOBODY});
}

/* Before a cut, it is enough to have chips left and not to be last. */
static bool survives_with(const Scene *scene, uint8_t player, Ending ending)
{
    const BjStandings *standings = &scene->contest.shown;
    const BjTenths least = (BjTenths)scene->view.rules.min_bet * BJ_TENTHS_PER_CHIP;
    const Prospect prospect = prospect_after(scene, player, 0, ending);
    if (standings->round == standings->settings.rounds)
        return prospect.rank <= standings->settings.advance;
    return prospect.chips >= least && prospect.rank < standings_survivors(standings);
}

static bool survives(const Scene *scene, uint8_t player, Result own, Result others)
{
    return survives_with(scene, player, (Ending){own, others, .odd_player = BJ_NOBODY});
}

/* The best ranked of those whose odd result has this effect, or BJ_NOBODY. */
static int32_t find_odd_player(const Scene *scene, uint8_t player, Ending ending, bool saves)
{
    for (int32_t rank = 1; rank <= scene->contest.company.players; rank++) {
        ending.odd_player = standings_ranked(&scene->contest.shown, rank);
        if (survives_with(scene, player, ending) == saves)
            return ending.odd_player;
    }
    return BJ_NOBODY;
}

Need need_of(const Scene *scene, uint8_t player, int32_t *threat)
{
    *threat = BJ_NOBODY;
    if (survives(scene, player, RESULT_LOSS, RESULT_WIN))
        return NEED_NOTHING;
    if (survives(scene, player, RESULT_PUSH, RESULT_WIN))
        return NEED_PUSH;
    if (survives(scene, player, RESULT_WIN, RESULT_WIN))
        return NEED_WIN;
    if (!survives(scene, player, RESULT_WIN, RESULT_LOSS))
        return NEED_MORE;
    if (survives(scene, player, RESULT_PUSH, RESULT_LOSS)) {
        *threat = find_odd_player(scene, player,
                                  (Ending){RESULT_WIN, RESULT_WIN, .odd = RESULT_PUSH}, true);
        return NEED_LUCK;
    }
    *threat =
        find_odd_player(scene, player, (Ending){RESULT_WIN, RESULT_LOSS, .odd = RESULT_WIN}, false);
    return NEED_WIN_AND_LUCK;
}
