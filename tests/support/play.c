#include "support/play.h"

#include <check.h>
#include <stdlib.h>
#include <string.h>

static BjCommandKind draw_to_17(void *context, const BjTurn *turn)
{
    (void)context;
    return bj_total(turn->cards, turn->card_count).points < 17 ? BJ_HIT : BJ_STAND;
}

const BjDriver DRAWS_TO_17 = {draw_to_17, NULL};

BjRules rules_with(const char *assignments)
{
    BjRules rules;
    BjMessage why = {0};
    ck_assert_msg(bj_rules_parse(assignments, &rules, &why), "%s", why.text);
    return rules;
}

BjTable *stacked_table(const char *assignments, const char *cards)
{
    const BjRules rules = rules_with(assignments);
    BjTable *table = bj_table_new(&rules, bj_seed(1));
    size_t count = 0;
    BjCardPattern *stack = bj_cards_parse(cards, &count, NULL);
    ck_assert(stack && bj_table_stack(table, stack, count));
    free(stack);
    play(table, "buyin 1000");
    return table;
}

BjResponse send_line(BjTable *table, const char *line)
{
    BjCommand command;
    BjResponse response = {.view = bj_table_view(table)};
    response.error = bj_command_parse(line, strlen(line), &command, &response.message);
    if (response.error == BJ_OK)
        bj_table_drive(table, command, DRAWS_TO_17, &response);
    return response;
}

BjResponse play(BjTable *table, const char *script)
{
    char *lines = strdup(script);
    BjResponse response = send_line(table, "state");
    char *rest = NULL;
    for (char *line = strtok_r(lines, ";", &rest); line; line = strtok_r(NULL, ";", &rest)) {
        response = send_line(table, line);
        ck_assert_msg(response.error == BJ_OK, "%s: %s", line, response.message.text);
    }
    free(lines);
    return response;
}
