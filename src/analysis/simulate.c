/* Cuts a run into blocks and shares them among threads. A block's cards depend only on its place in
 * the run and its takings are whole numbers, so it cannot matter which thread plays it, or when. */
#include <blackjack/simulate.h>

#include "analysis/pit.h"
#include "base/text.h"
#include "engine/random.h"

#include <math.h>
#include <pthread.h>
#include <stdlib.h>
#include <unistd.h>

typedef struct {
    const BjSimulation *simulation;
    pthread_mutex_t lock; /* guards the rest */
    Random block_seeds;
    uint64_t unclaimed; /* rounds */
    Takings total;
} Run;

typedef struct {
    uint64_t seed;
    uint64_t rounds; /* 0 once the run is over */
} Block;

static BjEstimate estimate_of(Takings takings)
{
    const double rounds = (double)takings.rounds;
    const double mean = (double)takings.net / rounds;
    const double squares = fmax((double)takings.net_squares - mean * (double)takings.net, 0);
    const double stddev = takings.rounds > 1 ? sqrt(squares / (rounds - 1)) / PIT_BET : 0;
    return (BjEstimate){takings.rounds, mean / PIT_BET, stddev, stddev / sqrt(rounds)};
}

static Block claim_block(Run *run)
{
    pthread_mutex_lock(&run->lock);
    const Block block = {random_next(&run->block_seeds),
                         run->unclaimed < BLOCK_ROUNDS ? run->unclaimed : BLOCK_ROUNDS};
    run->unclaimed -= block.rounds;
    pthread_mutex_unlock(&run->lock);
    return block;
}

/* Returns the new total. */
static Takings hand_in(Run *run, Takings takings)
{
    pthread_mutex_lock(&run->lock);
    run->total.rounds += takings.rounds;
    run->total.net += takings.net;
    run->total.net_squares += takings.net_squares;
    const Takings total = run->total;
    pthread_mutex_unlock(&run->lock);
    return total;
}

/* Blocks in play are still finished, so those that count are the run's first, with no gap. */
static void stop_early(Run *run)
{
    pthread_mutex_lock(&run->lock);
    run->unclaimed = 0;
    pthread_mutex_unlock(&run->lock);
}

static void play_blocks(Run *run, Pit *pit, BjProgress *progress)
{
    for (Block block = claim_block(run); block.rounds > 0; block = claim_block(run)) {
        const BjEstimate so_far =
            estimate_of(hand_in(run, pit_play(pit, block.seed, block.rounds)));
        if (progress && !progress(run->simulation->context, &so_far))
            stop_early(run);
    }
}

/* A thread that cannot be started, or gets no memory, leaves its share to the others. */
static void *play_on_thread(void *argument)
{
    Run *run = argument;
    Pit *pit = pit_new(&run->simulation->rules, run->simulation->strategy);
    if (pit)
        play_blocks(run, pit, NULL);
    free(pit);
    return NULL;
}

static size_t thread_count(const BjSimulation *simulation)
{
    const double wanted =
        simulation->threads > 0 ? simulation->threads : (double)sysconf(_SC_NPROCESSORS_ONLN);
    const double blocks = ceil((double)simulation->rounds / BLOCK_ROUNDS);
    return (size_t)fmax(fmin(fmin(wanted, blocks), BJ_MAX_THREADS), 1);
}

static bool check(const BjSimulation *simulation, BjMessage *why)
{
    if (simulation->rounds < 1 || simulation->rounds > BJ_MAX_ROUNDS)
        return refuse(why, "A simulation plays from 1 to 10^15 rounds.");
    if (simulation->threads > BJ_MAX_THREADS)
        return refuse(why, "A simulation uses at most %d threads.", BJ_MAX_THREADS);
    return bj_rules_check(&simulation->rules, why);
}

bool bj_simulate(const BjSimulation *simulation, BjEstimate *estimate, BjMessage *why)
{
    if (!check(simulation, why))
        return false;
    Pit *pit = pit_new(&simulation->rules, simulation->strategy);
    if (!pit)
        return refuse(why, "There is not enough memory for a simulation.");
    Run run = {
        .simulation = simulation,
        .lock = PTHREAD_MUTEX_INITIALIZER,
        .block_seeds = random_from_seed(simulation->seed),
        .unclaimed = simulation->rounds,
    };

    pthread_t others[BJ_MAX_THREADS];
    size_t started = 0;
    for (size_t i = thread_count(simulation); i > 1; i--)
        started += pthread_create(&others[started], NULL, play_on_thread, &run) == 0;
    play_blocks(&run, pit, simulation->progress);
    for (size_t i = 0; i < started; i++)
        pthread_join(others[i], NULL);

    pthread_mutex_destroy(&run.lock);
    free(pit);
    *estimate = estimate_of(run.total);
    return true;
}
