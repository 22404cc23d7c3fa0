/* Slow jobs, done on other threads so that they never hold up a frame or a click. An answer is
 * filed under its question, so it can never be mistaken for the answer to a later one. */
#pragma once

#include <blackjack/review.h>

#include <stage/loop.h>

typedef struct Worker Worker;

/* What a job has at hand while it runs. */
typedef struct WorkerThread WorkerThread;

typedef enum {
    URGENCY_DECISION, /* the player is waiting to move */
    URGENCY_SHOWN,    /* it belongs in the picture */
    URGENCY_IDLE,
    /* Takes seconds, so it has a thread of its own. It is stopped when another of its kind is
     * asked for. */
    URGENCY_LONG
} Urgency;

/* A question and its answer are plain data. The question is copied; the answer starts as zeros. */
typedef struct {
    bool (*work)(const void *question, void *answer, WorkerThread *thread);
    size_t question_size, answer_size;
    Urgency urgency;
    bool (*same)(const void *question, const void *other); /* left out: the moment alone tells */
} JobKind;

typedef struct {
    const void *answer; /* NULL until it is ready, and then good until the next question */
    float progress;     /* as last reported, 0 to 1 */
    bool failed;
} JobState;

/* With a host that cannot be woken, every job is done at once, on the caller's thread. */
Worker *worker_new(const StageHost *host);
void worker_free(Worker *worker);

/* Sets the job going, unless it has been already; so ask whenever the answer is wanted. The host is
 * woken as it progresses. `revision` is a number that the caller changes whenever the question
 * does, or 0 for a kind that has `same`. */
JobState worker_ask(Worker *worker, const JobKind *kind, uint64_t revision, const void *question);

bool worker_is_busy(Worker *worker);

/* For a job, from any thread of its own. False means that it should give up. */
bool worker_report(WorkerThread *thread, float progress);

/* Kept from job to job, as it is slow to work out. */
BjBaseline *worker_baseline(WorkerThread *thread);
