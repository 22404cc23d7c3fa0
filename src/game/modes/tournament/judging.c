#include "game/modes/tournament/judging.h"

enum { GRAPH_SAMPLES = 2500, ROUGH_SAMPLES = 600 };

/* Anything less is within the coach's own error. */
static const double LEAST_COST = 0.01;

typedef struct {
    BjTournamentView view;
    BjRivals rivals;
    bool rates_decision; /* or else the position */
    BjAction made;
    uint32_t samples;
} Question;

typedef struct {
    double chance;
    BjOption best;
} Answer;

static bool is_cancelled(void *thread)
{
    return !worker_report(thread, 0);
}

static bool work(const void *data, void *result, WorkerThread *thread)
{
    const Question *question = data;
    Answer *answer = result;
    const BjChanceQuestion asked = {.view = &question->view,
                                    .rivals = &question->rivals,
                                    .also_bet = question->made.bet,
                                    .samples = question->samples,
                                    .is_cancelled = is_cancelled,
                                    .context = thread};
    if (!question->rates_decision) {
        BjChance now = {0};
        const bool is_known = bj_chance_now(&asked, &now, NULL);
        answer->chance = now.chance;
        return is_known;
    }
    BjChances chances;
    const BjOption *made =
        bj_chances(&asked, &chances, NULL) ? bj_chances_find(&chances, question->made) : NULL;
    if (made)
        *answer = (Answer){made->chance, chances.choices[chances.best]};
    return made != NULL;
}

static const JobKind JOB = {work, sizeof(Question), sizeof(Answer), .urgency = URGENCY_LONG};

typedef struct {
    Judging *judging;
    Shell *shell;
    const BjTournament *tournament;
    const BjRivals *rivals;
    const BjPastAction *history;
} Judge;

/* About the position after so many decisions. NULL until it is ready. */
static const Answer *ask(const Judge *judge, size_t index, bool rates_decision, uint32_t samples)
{
    Judging *judging = judge->judging;
    BjTournament *then = bj_tournament_rewind(judge->tournament, index);
    if (!then) {
        judging->has_failed = true;
        return NULL;
    }
    Question question = {bj_tournament_view(then, judging->player), *judge->rivals, rates_decision,
                         .samples = samples};
    question.view.table.chips = NULL;
    bj_tournament_free(then);
    if (rates_decision)
        question.made = judge->history[index].action;
    if (!judging->revision)
        judging->revision = shell_new_revision(judge->shell);
    const JobState job = worker_ask(judge->shell->worker, &JOB, judging->revision, &question);
    judging->has_failed = job.failed;
    if (job.answer)
        judging->revision = 0;
    return job.answer;
}

static bool plot_next(const Judge *judge)
{
    Judging *judging = judge->judging;
    size_t index = 0;
    while (index < judging->decisions && judge->history[index].round <= judging->points)
        index++;
    const Answer *answer = ask(judge, index, false, GRAPH_SAMPLES);
    if (answer)
        judging->chances[judging->points++] = (float)answer->chance;
    return answer != NULL;
}

/* Keeps the costliest, in order. */
static void rank(Regret *list, int32_t *count, int32_t most, const Regret *regret)
{
    int32_t place = *count;
    for (; place > 0 && regret_cost(&list[place - 1]) < regret_cost(regret); place--)
        if (place < most)
            list[place] = list[place - 1];
    if (place < most)
        list[place] = *regret;
    *count += *count < most;
}

static bool rate(const Judge *judge, size_t index, uint32_t samples, Regret *regret)
{
    const Answer *answer = ask(judge, index, true, samples);
    if (answer)
        *regret = (Regret){index, judge->history[index], answer->chance, answer->best};
    return answer != NULL;
}

static bool screen_next(const Judge *judge)
{
    Judging *judging = judge->judging;
    Regret regret;
    if (judge->history[judging->screened].player == judging->player) {
        if (!rate(judge, judging->screened, ROUGH_SAMPLES, &regret))
            return false;
        if (regret_cost(&regret) > 0)
            rank(judging->suspects, &judging->suspect_count, MOST_SUSPECTS, &regret);
    }
    judging->screened++;
    return true;
}

static bool try_next(const Judge *judge)
{
    Judging *judging = judge->judging;
    Regret regret;
    if (!rate(judge, judging->suspects[judging->tried].index, 0, &regret))
        return false;
    if (regret_cost(&regret) >= LEAST_COST)
        rank(judging->regrets, &judging->regret_count, MOST_REGRETS, &regret);
    judging->tried++;
    return true;
}

/* Returns whether there is another to take at once. */
static bool step(const Judge *judge)
{
    Judging *judging = judge->judging;
    if (judging->points <= judging->rounds)
        return plot_next(judge);
    if (judging->screened < judging->decisions)
        return screen_next(judge);
    if (judging->tried < judging->suspect_count)
        return try_next(judge);
    judging->is_done = true;
    return false;
}

void judging_update(Judging *judging, Shell *shell, const BjTournament *tournament,
                    const BjRivals *rivals, bool is_whole)
{
    const BjStandings standings = bj_tournament_standings(tournament);
    const uint8_t out_round = standings.players[judging->player].out_round;
    const Judge judge = {judging, shell, tournament, rivals,
                         bj_tournament_history(tournament, &judging->decisions)};
    judging->rounds = out_round ? out_round : standings.round;
    while (!judging->has_failed && (is_whole || judging->points <= judging->rounds) && step(&judge))
        continue;
}

float judging_progress(const Judging *judging)
{
    if (judging->decisions == 0)
        return 0;
    return 0.15F * (float)judging->points / (float)(judging->rounds + 1) +
           0.35F * (float)judging->screened / (float)judging->decisions +
           0.5F * (float)judging->tried / MOST_SUSPECTS;
}
