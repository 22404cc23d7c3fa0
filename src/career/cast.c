/* tests/analysis/tournament/test_rivals.c holds each style to its tell. */
#include "career/cast.h"

#include "base/translate.h"

#include <assert.h>

static const CastMember CAST[CAST_SIZE] = {
    [BJ_STYLE_TIMID] = {"mouse", NC_("a rival's name", "Miss Mouse"),
                        NC_("Miss Mouse's way of betting", "Timid"),
                        N_("She bets the least, but the most in the last round if she is behind.")},
    [BJ_STYLE_RECKLESS] = {"blaze", NC_("a rival's name", "Captain Blaze"),
                           NC_("Captain Blaze's way of betting", "Reckless"),
                           N_("He bets a third of his stack from the very first round.")},
    [BJ_STYLE_SHADOW] = {"shadow", NC_("a rival's name", "The Shadow"),
                         NC_("The Shadow's way of betting", "Copycat"),
                         N_("The Shadow copies the richest player who has already bet.")},
    [BJ_STYLE_PATIENT] = {"owl", NC_("a rival's name", "Professor Owl"),
                          NC_("Professor Owl's way of betting", "Patient"),
                          N_("He bets the least, but strikes in the last three rounds if behind.")},
    [BJ_STYLE_STEADY] = {"duchess", NC_("a rival's name", "The Duchess"),
                         NC_("The Duchess's way of betting", "Steady"),
                         N_("She bets a tenth of her stack, win or lose.")},
    [BJ_STYLE_PRESSING] = {"magpie", NC_("a rival's name", "Magpie"),
                           NC_("Magpie's way of betting", "Greedy"),
                           N_("Magpie presses after a win, and pulls back after a loss.")},
    [BJ_STYLE_CHASING] = {"bull", NC_("a rival's name", "Baron Bull"),
                          NC_("Baron Bull's way of betting", "Stubborn"),
                          N_("After a loss he bets twice what he lost, to win it back.")},
    [BJ_STYLE_CONTRARY] = {"fox", NC_("a rival's name", "Madame Fox"),
                           NC_("Madame Fox's way of betting", "Contrary"),
                           N_("She bets large only when the bets before hers are small.")},
};

const CastMember *cast_member(uint8_t style)
{
    return &CAST[style % CAST_SIZE];
}

const char *strength_name(uint8_t strength)
{
    static const char *const NAMES[BJ_MAX_STRENGTH] = {NC_("a rival's strength", "Novice"),
                                                       NC_("a rival's strength", "Regular"),
                                                       NC_("a rival's strength", "Expert")};
    assert(strength >= 1 && strength <= BJ_MAX_STRENGTH);
    return NAMES[strength - 1];
}
