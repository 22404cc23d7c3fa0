/* blackjack chart: basic strategy for a table. */
#include "cli/counter_options.h"
#include "cli/json.h"
#include "cli/setup.h"
#include "cli/subcommands.h"

#include <blackjack/strategy.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* The up cards, in the order of every printed chart. */
static const struct {
    uint8_t value;
    const char *name;
} COLUMNS[BJ_VALUES] = {{2, "2"}, {3, "3"}, {4, "4"}, {5, "5"},  {6, "6"},
                        {7, "7"}, {8, "8"}, {9, "9"}, {10, "T"}, {1, "A"}};

/* Black on a background that suits light and dark terminals alike. */
static const char *const COLOURS[BJ_MOVE_KINDS] = {[BJ_HIT] = "30;107",
                                                   [BJ_STAND] = "30;103",
                                                   [BJ_DOUBLE] = "30;102",
                                                   [BJ_SPLIT] = "30;106",
                                                   [BJ_SURRENDER] = "30;101"};

static bool wants_colour(void)
{
    const char *no_color = getenv("NO_COLOR");
    const char *terminal = getenv("TERM");
    return isatty(STDOUT_FILENO) && !(no_color && no_color[0]) &&
           !(terminal && strcmp(terminal, "dumb") == 0);
}

static BjChartPlace place_at(BjChartSection section, uint8_t row, int column)
{
    return (BjChartPlace){section, row, COLUMNS[column].value};
}

static void print_section(const BjStrategy *strategy, BjChartSection section, bool coloured)
{
    printf("\n%-6s", bj_chart_section_name(section));
    for (int column = 0; column < BJ_VALUES; column++)
        printf(column + 1 < BJ_VALUES ? " %-3s" : " %s\n", COLUMNS[column].name);

    const BjChartRows rows = bj_chart_rows(section);
    for (uint8_t row = rows.first; row <= rows.last; row++) {
        printf("%-6s", bj_chart_row_name(section, row).text);
        for (int column = 0; column < BJ_VALUES; column++) {
            const BjChartPlace place = place_at(section, row, column);
            const BjChartCell cell = bj_strategy_cell(strategy, place);
            const BjChartText letters = bj_strategy_letters(strategy, place);
            if (coloured)
                printf("\033[%sm %-3s\033[0m", COLOURS[cell.choices[0]], letters.text);
            else
                printf(column + 1 < BJ_VALUES ? " %-3s" : " %s", letters.text);
        }
        putchar('\n');
    }
}

static void print_indices(const BjIndices *indices, const BjCountSystem *system)
{
    printf("\nBy the count (%s):\n", bj_system_text(system).text);
    for (uint32_t i = 0; i < indices->count; i++)
        printf("  %s\n", bj_index_text(&indices->all[i]).text);
    print_index_count(indices);
}

static void print_chart(const BjRules *rules, const BjStrategy *strategy)
{
    puts("Basic strategy: your hand down the side, the dealer's card along the top.");
    const bool coloured = wants_colour();
    for (BjChartSection section = BJ_CHART_HARD; section <= BJ_CHART_PAIRS; section++)
        print_section(strategy, section, coloured);

    const bool doubles = bj_rules_offer(rules, BJ_DOUBLE);
    printf("\nH hit, S stand%s%s%s.\n", doubles ? ", D double" : "",
           bj_rules_offer(rules, BJ_SPLIT) ? ", P split" : "",
           rules->surrender ? ", R surrender" : "");
    if (doubles || rules->surrender)
        puts("A small letter is the move to make where the first is not allowed.");
    if (rules->charlie > 0)
        puts("A number: with that many cards or more, hit instead, to try for a Charlie.");
    if (rules->insurance)
        puts("Decline insurance.");
}

static json_t *json_of_section(const BjStrategy *strategy, BjChartSection section)
{
    json_t *by_row = json_object();
    const BjChartRows rows = bj_chart_rows(section);
    for (uint8_t row = rows.first; row <= rows.last; row++) {
        json_t *by_up = json_object();
        for (int column = 0; column < BJ_VALUES; column++) {
            const BjChartText letters =
                bj_strategy_letters(strategy, place_at(section, row, column));
            json_object_set_new(by_up, COLUMNS[column].name, json_string(letters.text));
        }
        json_object_set_new(by_row, bj_chart_row_name(section, row).text, by_up);
    }
    return by_row;
}

static json_t *json_of_chart(const BjStrategy *strategy)
{
    json_t *chart = json_object();
    for (BjChartSection section = BJ_CHART_HARD; section <= BJ_CHART_PAIRS; section++)
        json_object_set_new(chart, bj_chart_section_name(section),
                            json_of_section(strategy, section));
    return chart;
}

ExitStatus run_chart(const Options *options)
{
    if (options_have(options, FLAG_JSON) && options_have(options, FLAG_INDICES))
        return report(STATUS_USAGE,
                      "The chart's JSON has no indices. Use blackjack indices --json.");
    BjRules rules;
    BjIndices indices;
    ExitStatus status = setup_rules(options, &rules);
    if (status == STATUS_DONE)
        status = indices_for(options, &rules, &indices);
    if (status != STATUS_DONE)
        return status;

    BjMessage why;
    BjStrategy strategy;
    if (!bj_strategy(&rules, &strategy, &why))
        return report(STATUS_FAILED, "%s", why.text);
    if (options_have(options, FLAG_JSON))
        return json_print_result(json_of_chart(&strategy));
    print_chart(&rules, &strategy);
    if (indices.count > 0)
        print_indices(&indices, &options->system);
    print_rule_notes(&rules);
    return STATUS_DONE;
}
