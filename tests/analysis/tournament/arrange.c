#include "arrange.h"

#include "support/play.h"
#include "support/suite.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

BjTournamentSettings settings_with(const char *assignments)
{
    BjTournamentSettings settings = bj_tournament_defaults();
    BjMessage why;
    ck_assert_msg(bj_tournament_assign(&settings, assignments, &why), "%s", why.text);
    return settings;
}

BjTournament *arrange(const char *rules, BjTournamentSettings settings, const char *cards)
{
    char text[256];
    snprintf(text, sizeof text, "max_bet=500 min_bet=10 %s", rules);
    const BjRules parsed = rules_with(text);
    BjTournament *tournament = bj_tournament_new(&parsed, &settings, bj_seed(1));
    ck_assert_ptr_nonnull(tournament);
    if (cards[0]) {
        size_t count = 0;
        BjCardPattern *patterns = bj_cards_parse(cards, &count, NULL);
        ck_assert(patterns && bj_tournament_stack(tournament, patterns, count));
        free(patterns);
    }
    return tournament;
}

void play_script(BjTournament *tournament, const char *script)
{
    char *lines = strdup(script), *rest = NULL;
    for (char *line = strtok_r(lines, ";", &rest); line; line = strtok_r(NULL, ";", &rest)) {
        BjCommand command;
        ck_assert_int_eq(bj_command_parse(line, strlen(line), &command, NULL), BJ_OK);
        ck_assert_msg(bj_tournament_apply(tournament, command, 0, NULL), "%s is refused", line);
    }
    free(lines);
}

BjTournamentView view_of_turn(const BjTournament *tournament)
{
    ck_assert_int_ne(bj_tournament_turn(tournament), BJ_NOBODY);
    return bj_tournament_view(tournament, (uint8_t)bj_tournament_turn(tournament));
}

const BjRivals *rivals_for(const BjTournamentView *view)
{
    static BjRivals rivals;
    ck_assert(bj_rivals_prepare(&rivals, &view->table.rules));
    return &rivals;
}

BjChances chances_at(const BjTournament *tournament, uint32_t samples)
{
    const BjTournamentView view = view_of_turn(tournament);
    const BjChanceQuestion question = {
        .view = &view, .rivals = rivals_for(&view), .samples = samples, .threads = 1};
    BjChances chances;
    ck_assert(bj_chances(&question, &chances, NULL));
    return chances;
}

double chance_of(const BjChances *chances, BjCommandKind move, int32_t bet)
{
    const BjOption *option = bj_chances_find(chances, (BjAction){move, bet});
    ck_assert_ptr_nonnull(option);
    return option->chance;
}
