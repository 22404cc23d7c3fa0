#include "game/modes/planner/survey.h"

#include <string.h>

enum { BATCH_ROUNDS = 5000000, TRIAL_ROUNDS = 2000000, BATCHES = 30 };

typedef struct {
    BjByCount by_count, trial;
} Batch;

static bool report(void *thread, const BjEstimate *so_far)
{
    return worker_report(thread, (float)so_far->rounds / BATCH_ROUNDS);
}

/* The seeds are fixed, so the same plan always comes to the same figures. */
static bool simulate(const void *asked, void *answer, WorkerThread *thread)
{
    const SurveyQuestion *question = asked;
    const BjCounter counter = {question->system, &question->indices};
    Batch *batch = answer;
    BjStrategy strategy;
    const BjSimulation simulation = {
        question->rules, &strategy, bj_seed((uint64_t)question->batch), BATCH_ROUNDS, .threads = 1,
        report,          thread};
    const BjSimulation trial = {question->rules, &strategy, bj_seed(~(uint64_t)question->batch),
                                TRIAL_ROUNDS, .threads = 1};
    return bj_strategy(&question->rules, &strategy, NULL) &&
           bj_simulate_counter(&trial, &counter, &batch->trial, NULL) &&
           bj_simulate_counter(&simulation, &counter, &batch->by_count, NULL);
}

/* The indices follow from the rules and the system, but for how many are used. */
static bool same_player(const SurveyQuestion *a, const SurveyQuestion *b)
{
    return bj_rules_equal(&a->rules, &b->rules) && a->indices.count == b->indices.count &&
           memcmp(a->system.tags, b->system.tags, sizeof a->system.tags) == 0;
}

static bool same(const void *one, const void *other)
{
    const SurveyQuestion *a = one, *b = other;
    return a->batch == b->batch && same_player(a, b);
}

static void add_rounds(BjByCount *sum, const BjByCount *more)
{
    for (int32_t row = 0; row < BJ_COUNT_ROWS; row++) {
        sum->at[row].rounds += more->at[row].rounds;
        sum->at[row].net += more->at[row].net;
        sum->at[row].net_squares += more->at[row].net_squares;
    }
}

static void add_batch(Survey *survey, const Batch *batch)
{
    add_rounds(&survey->by_count, &batch->by_count);
    add_rounds(&survey->trial, &batch->trial);
    survey->next.batch++;
}

bool survey_attend(Survey *survey, Shell *shell, const BjRules *rules)
{
    static const JobKind KIND = {simulate, sizeof(SurveyQuestion), sizeof(Batch), URGENCY_LONG,
                                 same};
    const Counter counter = counter_at(shell, rules);
    const SurveyQuestion first = {*rules, counter.system, counter.indices, 0};
    bool has_changed = !same_player(&survey->next, &first);
    if (has_changed)
        *survey = (Survey){.next = first};
    /* A host that cannot be woken has the work done between two of its frames. */
    const int32_t batches = shell->host->wake ? BATCHES : 1;
    JobState job = {0};
    while (counter.is_ready && survey->next.batch < batches &&
           (job = worker_ask(shell->worker, &KIND, 0, &survey->next)).answer) {
        add_batch(survey, job.answer);
        has_changed = true;
    }
    survey->has_failed = job.failed;
    survey->progress =
        ((float)survey->next.batch + (job.answer ? 0 : job.progress)) / (float)batches;
    return has_changed;
}

int64_t survey_rounds(const Survey *survey)
{
    return (int64_t)survey->next.batch * BATCH_ROUNDS;
}
