#include "cli/protocol.h"

#include "base/text.h"

#include <blackjack/judge.h>

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static bool gets_reply(const Line *line)
{
    const Span text = span_trim((Span){line->text, line->length});
    if (text.length == 0)
        return line->is_cut;
    /* A script whose lines end in CR alone must not pass for one long comment. */
    return text.start[0] != '#' || span_is_several_lines(text);
}

/* A running count is written as a whole number whenever it is one. */
static json_t *json_of_count(BjShoeCount count)
{
    const json_int_t whole = (json_int_t)count.running;
    return json_pack("{so sf}", "running",
                     (double)whole == count.running ? json_integer(whole)
                                                    : json_real(count.running),
                     "true", count.true_count);
}

void protocol_add_odds(json_t *reply, const BjCoach *coach, const BjView *view,
                       const BjCountSystem *system)
{
    BjAdvice advice;
    const bool has_values = bj_judge_advise(NULL, coach, view, NULL, &advice);
    const BjCardCounts unseen = bj_coach_next_shoe(coach, &view->rules);
    json_object_set_new(reply, "odds", has_values ? json_of_odds(&advice.odds) : json_object());
    json_object_set_new(reply, "count",
                        json_of_count(bj_shoe_count(system, view->rules.decks, &unseen)));
    BjRoundEdge edge;
    const bool has_edge =
        view->phase == BJ_PHASE_BETTING && bj_coach_next_edge(coach, &view->rules, &edge);
    if (has_edge)
        json_object_set_new(reply, "edge", json_real(edge.value));
    if ((has_values && advice.approximate) || (has_edge && edge.approximate))
        json_object_set_new(reply, "approximate", json_true());
}

static ExitStatus serve(const Server *server, Line *line)
{
    while (line_read(line, stdin)) {
        if (!gets_reply(line))
            continue;
        if (!json_print_line(server->answer(server->context, line)) || fflush(stdout) != 0)
            return report_unwritten_output();
        if (server->after_reply)
            server->after_reply(server->context);
    }
    if (ferror(stdin))
        return report(STATUS_FAILED, "Cannot read standard input: %s.", strerror(errno));
    return STATUS_DONE;
}

ExitStatus protocol_serve(const Server *server)
{
    Line *line = calloc(1, sizeof *line);
    const ExitStatus status =
        line ? serve(server, line) : report(STATUS_FAILED, "There is not enough memory.");
    free(line);
    return status;
}
