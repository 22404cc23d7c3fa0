/* blackjack edge: the value of a round. */
#include "cli/json.h"
#include "cli/setup.h"
#include "cli/subcommands.h"
#include "cli/unseen.h"

#include <math.h>
#include <stdio.h>

ExitStatus run_edge(const Options *options)
{
    BjRules rules;
    const ExitStatus status = setup_rules(options, &rules);
    if (status != STATUS_DONE)
        return status;

    BjMessage why;
    BjCardCounts shoe;
    double value = 0;
    if (!unseen_cards(options, rules.decks, &shoe, &why) || !bj_edge(&rules, &shoe, &value, &why))
        return report(STATUS_USAGE, "%s", why.text);

    if (options_have(options, FLAG_JSON))
        return json_print_result(json_pack("{sf}", "ev", value));
    printf("%+.6f per chip bet, from %u cards: the %s has an edge of %.4f%%.\n", value,
           bj_counts_size(&shoe), value < 0 ? "house" : "player", 100 * fabs(value));
    return STATUS_DONE;
}
