/* blackjack simulate: many rounds of basic strategy, beside the exact edge. */
#include "cli/json.h"
#include "cli/setup.h"
#include "cli/subcommands.h"

#include <blackjack/simulate.h>

#include <inttypes.h>
#include <signal.h>
#include <stdio.h>
#include <sys/ioctl.h>
#include <time.h>
#include <unistd.h>

enum { MINUTE = 60, HOUR = 60 * MINUTE, DAY = 24 * HOUR, BAR_CELLS = 30 };

static const double BAR_DELAY = 0.5; /* seconds; a shorter run shows no bar */
static const double BAR_PERIOD = 0.1;
static const double ERRORS_FOR_95_PERCENT = 1.959964;

typedef struct {
    uint64_t rounds;
    double start;
    double next_bar; /* seconds from the start */
    int columns;     /* of standard error; 0 where it is no terminal */
} Progress;

typedef struct {
    BjEstimate estimate;
    double seconds;
    double edge;
    bool interrupted;
} Result;

typedef struct {
    char text[32];
} ShortText;

static double now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

static int terminal_columns(void)
{
    struct winsize size;
    if (ioctl(STDERR_FILENO, TIOCGWINSZ, &size) != 0)
        return 0;
    return size.ws_col > 0 ? size.ws_col : 80;
}

static ShortText time_text(double duration)
{
    const uint64_t seconds = (uint64_t)duration + 1;
    ShortText out;
    if (seconds < MINUTE)
        snprintf(out.text, sizeof out.text, "%d s", (int)seconds);
    else if (seconds < HOUR)
        snprintf(out.text, sizeof out.text, "%d min %02d s", (int)(seconds / MINUTE),
                 (int)(seconds % MINUTE));
    else if (seconds < 2 * (uint64_t)DAY)
        snprintf(out.text, sizeof out.text, "%d h %02d min", (int)(seconds / HOUR),
                 (int)(seconds % HOUR / MINUTE));
    else
        snprintf(out.text, sizeof out.text, "%" PRIu64 " days", seconds / DAY);
    return out;
}

static void draw_bar(const Progress *progress, const BjEstimate *so_far, double elapsed)
{
    const double share = (double)so_far->rounds / (double)progress->rounds;
    char cells[BAR_CELLS + 1] = {0};
    for (int i = 0; i < BAR_CELLS; i++)
        cells[i] = i + 1 <= share * BAR_CELLS ? '#' : '-';
    char line[128];
    snprintf(line, sizeof line, "[%s] %3d%%  %s left  mean %+.5f", cells, (int)(100 * share),
             time_text(elapsed / share - elapsed).text, so_far->mean);
    fprintf(stderr, "\r%.*s\033[K", progress->columns - 1, line);
}

/* Ctrl-C is held back, in every thread, and looked for between blocks. That needs no handler. */
static void hold_interrupts(void)
{
    sigset_t held;
    sigemptyset(&held);
    sigaddset(&held, SIGINT);
    pthread_sigmask(SIG_BLOCK, &held, NULL);
}

static bool is_interrupted(void)
{
    sigset_t pending;
    return sigpending(&pending) == 0 && sigismember(&pending, SIGINT) == 1;
}

static bool show_progress(void *context, const BjEstimate *so_far)
{
    Progress *progress = context;
    const double elapsed = now() - progress->start;
    if (progress->columns > 0 && elapsed >= progress->next_bar) {
        draw_bar(progress, so_far, elapsed);
        progress->next_bar = elapsed + BAR_PERIOD;
    }
    return !is_interrupted();
}

static bool simulate(const Options *options, const BjRules *rules, Result *result, BjMessage *why)
{
    const BjCardCounts shoe = bj_counts_full(rules->decks);
    BjStrategy strategy;
    if (!bj_strategy(rules, &strategy, why) || !bj_edge(rules, &shoe, &result->edge, why))
        return false;

    Progress progress = {options->rounds, now(), BAR_DELAY, terminal_columns()};
    const BjSimulation simulation = {
        .rules = *rules,
        .strategy = &strategy,
        .seed = options->seed,
        .rounds = options->rounds,
        .threads = options->threads,
        .progress = show_progress,
        .context = &progress,
    };
    if (!bj_simulate(&simulation, &result->estimate, why))
        return false;
    result->seconds = now() - progress.start;
    result->interrupted = result->estimate.rounds < options->rounds;
    if (progress.next_bar > BAR_DELAY)
        fputs("\r\033[K", stderr);
    return true;
}

static void print_with_commas(uint64_t number)
{
    if (number < 1000) {
        printf("%" PRIu64, number);
        return;
    }
    print_with_commas(number / 1000);
    printf(",%03" PRIu64, number % 1000);
}

static void print_text(const Result *result, const BjRules *rules)
{
    const BjEstimate *estimate = &result->estimate;
    printf("Rounds      ");
    print_with_commas(estimate->rounds);
    printf(" in %.2f s%s\n", result->seconds, result->interrupted ? ", then interrupted" : "");
    printf("Mean        %+.6f per chip bet", estimate->mean);
    if (estimate->rounds > 1) {
        const double margin = ERRORS_FOR_95_PERCENT * estimate->standard_error;
        printf("; 95%% confidence interval %+.6f to %+.6f", estimate->mean - margin,
               estimate->mean + margin);
    }
    printf("\nExact edge  %+.6f with perfect play from a full shoe%s\n", result->edge,
           rules->penetration > 0 ? "; a cut card costs a little more" : "");
    if (estimate->rounds > 1)
        printf("Std. dev.   %9.6f for one round\n", estimate->stddev);
}

static json_t *json_of_result(const Result *result)
{
    const BjEstimate *estimate = &result->estimate;
    return json_pack("{sI sf sf sf sf sf sb}", "rounds", (json_int_t)estimate->rounds, "mean",
                     estimate->mean, "stddev", estimate->stddev, "stderr", estimate->standard_error,
                     "seconds", result->seconds, "ev", result->edge, "interrupted",
                     result->interrupted);
}

ExitStatus run_simulate(const Options *options)
{
    BjRules rules;
    const ExitStatus status = setup_rules(options, &rules);
    if (status != STATUS_DONE)
        return status;

    hold_interrupts();
    BjMessage why;
    Result result;
    if (!simulate(options, &rules, &result, &why))
        return report(STATUS_FAILED, "%s", why.text);

    if (options_have(options, FLAG_JSON))
        return json_print_result(json_of_result(&result));
    print_text(&result, &rules);
    return STATUS_DONE;
}
