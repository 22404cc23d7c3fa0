/* blackjack engine: commands on standard input, a line of JSON for each on standard output. */
#include "base/text.h"
#include "cli/json.h"
#include "cli/lines.h"
#include "cli/setup.h"
#include "cli/subcommands.h"
#include "store/reviews.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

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

static void add_odds(json_t *reply, const BjCoach *coach, const BjView *view,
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

static json_t *answer(Session *session, const BjCountSystem *system, const Line *line)
{
    BjCommand command;
    BjMessage why;
    const BjError error = bj_command_parse(line->text, line->length, &command, &why);
    if (error != BJ_OK)
        return json_of_response(
            &(BjResponse){.error = error, .message = why, .view = session_view(session)});

    BjResponse response;
    session_apply(session, command, &response);
    json_t *reply = json_of_response(&response);
    if (command.kind == BJ_ODDS)
        add_odds(reply, session_coach(session), &response.view, system);
    return reply;
}

static ExitStatus serve(Session *session, const BjCountSystem *system, Line *line)
{
    BjBaseline baseline = {0};
    while (line_read(line, stdin)) {
        if (!gets_reply(line))
            continue;
        if (!json_print_line(answer(session, system, line)) || fflush(stdout) != 0)
            return report_unwritten_output();
        /* A failed review can be ignored: the round stays unreviewed, and is tried again later. */
        if (session_save(session) && session_view(session).phase == BJ_PHASE_BETTING)
            reviews_catch_up(session_save(session), &baseline, NULL);
    }
    if (ferror(stdin))
        return report(STATUS_FAILED, "Cannot read standard input: %s.", strerror(errno));
    return STATUS_DONE;
}

ExitStatus run_engine(const Options *options)
{
    /* If standard output is closed, the next file opened would get its descriptor, and the
     * replies. */
    if (fcntl(STDOUT_FILENO, F_GETFD) < 0)
        return report(STATUS_FAILED, "Standard output is closed, so no reply could be read.");
    /* Make a closed pipe an ordinary write error, so that the save is still closed properly. */
    signal(SIGPIPE, SIG_IGN);

    Path folder;
    SessionSetup setup;
    Failure failure;
    Session *session =
        setup_session(options, &folder, &setup, &failure) ? session_open(&setup, &failure) : NULL;
    if (!session)
        return report_failure(&failure);
    Line *line = calloc(1, sizeof *line);
    const ExitStatus status = line ? serve(session, &options->system, line)
                                   : report(STATUS_FAILED, "There is not enough memory.");
    free(line);
    session_close(session);
    return status;
}
