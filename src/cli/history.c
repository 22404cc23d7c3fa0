/* blackjack history: every saved round, oldest first, in constant memory. */
#include "cli/history_format.h"
#include "cli/setup.h"
#include "cli/subcommands.h"

#include <blackjack/replay.h>

#include <stdio.h>

/* The save is locked only while a page is read, so a slow pipe never keeps a game waiting. */
enum { PAGE_ROUNDS = 64 };

static bool print_rounds(Save *save, const HistoryFormat *format, Failure *failure)
{
    int64_t count = 0;
    if (!history_count(save, &count, failure))
        return false;
    fputs(count > 0 ? format->opening : format->when_empty, stdout);
    PastRound previous = {0};
    while (previous.number < count && !ferror(stdout)) {
        const int64_t left = count - previous.number;
        const size_t size = left < PAGE_ROUNDS ? (size_t)left : PAGE_ROUNDS;
        PastRound page[PAGE_ROUNDS];
        if (!history_page(save, previous.number + (int64_t)size, size, page, failure))
            return false;
        for (size_t i = size; i-- > 0;) {
            BjView view;
            if (!bj_record_view(&page[i].table.rules, &page[i].record, &view))
                return failure_out_of_memory(failure);
            format->print_round(&page[i], &view, &previous);
            previous = page[i];
        }
    }
    fputs(count > 0 ? format->closing : "", stdout);
    return true;
}

ExitStatus run_history(const Options *options)
{
    const HistoryFormat *format = options_have(options, FLAG_JSON)  ? &HISTORY_AS_JSON
                                  : options_have(options, FLAG_CSV) ? &HISTORY_AS_CSV
                                                                    : &HISTORY_AS_TEXT;
    Failure failure;
    Save *save = setup_save_to_read(options, &failure);
    const bool printed = save && print_rounds(save, format, &failure);
    save_close(save);
    return printed ? STATUS_DONE : report_failure(&failure);
}
