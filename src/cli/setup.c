#include "cli/setup.h"

ExitStatus setup_rules(const Options *options, BjRules *rules)
{
    const BjNamedRules *table =
        options->table ? bj_builtin_table_named(options->table) : bj_builtin_table(0);
    if (!table)
        return report(STATUS_USAGE, "There is no such table. Choose casino, shoe or classic.");
    *rules = table->rules;
    BjMessage why;
    for (size_t i = 0; i < options->assignment_count; i++)
        bj_rules_assign(rules, options->assignments[i], NULL);
    return bj_rules_check(rules, &why) ? STATUS_DONE : report(STATUS_USAGE, "%s", why.text);
}
