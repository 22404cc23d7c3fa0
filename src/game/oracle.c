#include "game/oracle.h"

#include <pthread.h>
#include <stdlib.h>

enum { TASKS = 24 };

/* The most urgent first. */
typedef enum { ADVICE, DRILL_REASON, STRATEGY, EDGE, NEXT_EDGE, REVIEW } Topic;

typedef struct {
    Topic topic;
    uint64_t moment;
    BjRules rules; /* with the two above, its identity */
    BjCoach coach;
    union {
        BjView view;
        BjDrillQuestion drill;
        BjRecord record;
    };
} Question;

typedef union {
    BjAdvice advice;
    BjReason reason;
    BjStrategy strategy;
    double edge;
    BjRoundEdge next_edge;
    BjReview review;
} Answer;

typedef enum { TASK_FREE, TASK_WAITING, TASK_RUNNING, TASK_ANSWERED, TASK_FAILED } TaskState;

typedef struct {
    TaskState state;
    uint64_t last_asked;
    Question question;
    Answer answer;
} Task;

struct Oracle {
    const StageHost *host;
    bool threaded;
    bool closing;
    pthread_t thread;
    pthread_mutex_t lock; /* guards each task's state; a running task is the worker's alone */
    pthread_cond_t asked;
    uint64_t questions;
    Task tasks[TASKS];
    BjBaseline baseline; /* the worker's */
};

static bool work_out(const Question *question, BjBaseline *baseline, Answer *answer)
{
    const BjRules *rules = &question->rules;
    const BjCardCounts full_shoe = bj_counts_full(rules->decks);
    switch (question->topic) {
    case ADVICE:
        return bj_baseline_update(baseline, rules) &&
               bj_coach_advise(&question->coach, &question->view, &baseline->strategy,
                               &answer->advice);
    case DRILL_REASON:
        return bj_drill_explain(&question->drill, &answer->reason);
    case STRATEGY:
        return bj_strategy(rules, &answer->strategy, NULL);
    case EDGE:
        return bj_edge(rules, &full_shoe, &answer->edge, NULL);
    case NEXT_EDGE:
        return bj_coach_next_edge(&question->coach, rules, &answer->next_edge);
    default:
        return bj_review(rules, &question->coach, &question->record, baseline, &answer->review);
    }
}

static TaskState run(Oracle *oracle, Task *task)
{
    return work_out(&task->question, &oracle->baseline, &task->answer) ? TASK_ANSWERED
                                                                       : TASK_FAILED;
}

static Task *most_urgent(Oracle *oracle)
{
    Task *best = NULL;
    for (Task *task = oracle->tasks; task < oracle->tasks + TASKS; task++) {
        if (task->state != TASK_WAITING)
            continue;
        if (!best || task->question.topic < best->question.topic ||
            (task->question.topic == best->question.topic && task->last_asked > best->last_asked))
            best = task;
    }
    return best;
}

static void *serve(void *context)
{
    Oracle *oracle = context;
    pthread_mutex_lock(&oracle->lock);
    while (!oracle->closing) {
        Task *task = most_urgent(oracle);
        if (!task) {
            pthread_cond_wait(&oracle->asked, &oracle->lock);
            continue;
        }
        task->state = TASK_RUNNING;
        pthread_mutex_unlock(&oracle->lock);
        const TaskState state = run(oracle, task);
        pthread_mutex_lock(&oracle->lock);
        task->state = state;
        oracle->host->wake(oracle->host->context);
    }
    pthread_mutex_unlock(&oracle->lock);
    return NULL;
}

Oracle *oracle_new(const StageHost *host)
{
    Oracle *oracle = stage_allocate(sizeof *oracle);
    oracle->host = host;
    pthread_mutex_init(&oracle->lock, NULL);
    pthread_cond_init(&oracle->asked, NULL);
    oracle->threaded = host->wake && pthread_create(&oracle->thread, NULL, serve, oracle) == 0;
    return oracle;
}

void oracle_free(Oracle *oracle)
{
    if (!oracle)
        return;
    pthread_mutex_lock(&oracle->lock);
    oracle->closing = true;
    pthread_cond_signal(&oracle->asked);
    pthread_mutex_unlock(&oracle->lock);
    if (oracle->threaded)
        pthread_join(oracle->thread, NULL);
    pthread_cond_destroy(&oracle->asked);
    pthread_mutex_destroy(&oracle->lock);
    free(oracle);
}

bool oracle_is_busy(Oracle *oracle)
{
    bool busy = false;
    pthread_mutex_lock(&oracle->lock);
    for (const Task *task = oracle->tasks; task < oracle->tasks + TASKS; task++)
        busy |= task->state == TASK_WAITING || task->state == TASK_RUNNING;
    pthread_mutex_unlock(&oracle->lock);
    return busy;
}

/* The task for this question; a new one takes the place of that least recently wanted. */
static Task *task_for(Oracle *oracle, const Question *question)
{
    Task *stalest = NULL;
    for (Task *task = oracle->tasks; task < oracle->tasks + TASKS; task++) {
        const Question *filed = &task->question;
        if (task->state != TASK_FREE && filed->topic == question->topic &&
            filed->moment == question->moment && bj_rules_equal(&filed->rules, &question->rules))
            return task;
        if (task->state != TASK_RUNNING && (!stalest || task->last_asked < stalest->last_asked))
            stalest = task;
    }
    stalest->question = *question;
    stalest->state = oracle->threaded ? TASK_WAITING : run(oracle, stalest);
    pthread_cond_signal(&oracle->asked);
    return stalest;
}

static const void *ask(Oracle *oracle, const Question *question)
{
    pthread_mutex_lock(&oracle->lock);
    Task *task = task_for(oracle, question);
    task->last_asked = ++oracle->questions;
    const bool answered = task->state == TASK_ANSWERED;
    pthread_mutex_unlock(&oracle->lock);
    return answered ? &task->answer : NULL;
}

const BjAdvice *oracle_advice(Oracle *oracle, uint64_t moment, const BjCoach *coach,
                              const BjView *view)
{
    return ask(oracle, &(Question){ADVICE, moment, view->rules, *coach, .view = *view});
}

const BjRoundEdge *oracle_next_edge(Oracle *oracle, uint64_t moment, const BjCoach *coach,
                                    const BjRules *rules)
{
    return ask(oracle,
               &(Question){.topic = NEXT_EDGE, .moment = moment, .rules = *rules, .coach = *coach});
}

const BjReason *oracle_drill_reason(Oracle *oracle, uint64_t moment,
                                    const BjDrillQuestion *question)
{
    return ask(oracle, &(Question){DRILL_REASON, moment, question->rules, .drill = *question});
}

const BjReview *oracle_review(Oracle *oracle, uint64_t moment, const ReviewJob *job)
{
    return ask(oracle, &(Question){REVIEW, moment, job->rules, job->before, .record = job->record});
}

const BjStrategy *oracle_strategy(Oracle *oracle, const BjRules *rules)
{
    return ask(oracle, &(Question){.topic = STRATEGY, .rules = *rules});
}

const double *oracle_edge(Oracle *oracle, const BjRules *rules)
{
    return ask(oracle, &(Question){.topic = EDGE, .rules = *rules});
}
