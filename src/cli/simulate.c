/* blackjack simulate: many rounds of basic strategy, beside the exact edge. */
#include "cli/json.h"
#include "cli/progress.h"
#include "cli/setup.h"
#include "cli/subcommands.h"

#include <blackjack/simulate.h>

#include <inttypes.h>
#include <signal.h>
#include <stdio.h>

static const double BAR_DELAY = 0.5; /* seconds; a shorter run shows no bar */
static const double ERRORS_FOR_95_PERCENT = 1.959964;

typedef struct {
    Progress progress;
    uint64_t rounds;
} Watch;

typedef struct {
    BjEstimate estimate;
    double seconds;
    double edge;
    bool interrupted;
} Result;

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
    Watch *watch = context;
    char mean[32];
    snprintf(mean, sizeof mean, "mean %+.5f", so_far->mean);
    progress_show(&watch->progress, (double)so_far->rounds / (double)watch->rounds, mean);
    return !is_interrupted();
}

static bool simulate(const Options *options, const BjRules *rules, Result *result, BjMessage *why)
{
    const BjCardCounts shoe = bj_counts_full(rules->decks);
    BjStrategy strategy;
    if (!bj_strategy(rules, &strategy, why) || !bj_edge(rules, &shoe, &result->edge, why))
        return false;

    Watch watch = {progress_start(BAR_DELAY), options->rounds};
    const BjSimulation simulation = {
        .rules = *rules,
        .strategy = &strategy,
        .seed = options->seed,
        .rounds = options->rounds,
        .threads = options->threads,
        .progress = show_progress,
        .context = &watch,
    };
    if (!bj_simulate(&simulation, &result->estimate, why))
        return false;
    result->seconds = progress_seconds(&watch.progress);
    result->interrupted = result->estimate.rounds < options->rounds;
    progress_clear(&watch.progress);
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
