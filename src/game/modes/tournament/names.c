/* What the players and the table are called. */
#include "game/modes/tournament/state.h"

#include <string.h>

const CastMember *tournament_rival_at(const TournamentPlay *play, uint8_t player)
{
    const BjTournamentSettings *settings = &play->kept[play->match.kind].standings.settings;
    return player < settings->people ? NULL : cast_member(settings->rivals[player].style);
}

static Words own_name_of(const TournamentPlay *play, uint8_t player)
{
    const CastMember *rival = tournament_rival_at(play, player);
    const char *typed = play->match.names[player].text;
    if (rival)
        return words("%s", _(rival->name));
    if (play->match.kind != MATCH_FRIENDS)
        return words("%s", C_("the player, in a list of names", "You"));
    return typed[0] ? words("%s", typed) : words(_("Player %d"), player + 1);
}

Words tournament_name_of(const TournamentPlay *play, uint8_t player)
{
    const BjTournamentSettings *settings = &play->kept[play->match.kind].standings.settings;
    const Words name = own_name_of(play, player);
    for (uint8_t other = 0; player < settings->people && other < settings->players; other++)
        if (other != player && strcmp(own_name_of(play, other).text, name.text) == 0)
            /* TRANSLATORS: a name that two players share, and the number of this one's seat. */
            return words(_("%s (%d)"), name.text, player + 1);
    return name;
}

Words tournament_title(const TournamentPlay *play)
{
    const Match *match = &play->match;
    return words("%s",
                 match->kind == MATCH_FRIENDS ? _("With friends") : _(heat_name(match->heat)));
}

Words tournament_subtitle(const TournamentPlay *play)
{
    const Match *match = &play->match;
    return match->kind == MATCH_FRIENDS ? words_of_table(match->table.text)
                                        : words("%s", _(circuit_info(match->circuit)->name));
}
