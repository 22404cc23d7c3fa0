#include "career/daily.h"

#include <math.h>

enum { BLUNDER_TENTHS = DAILY_BET * BJ_TENTHS_PER_CHIP / 10 };

/* A round being played again, with the coach watching. */
typedef struct {
    BjTable *table;
    BjCoach coach;
    BjResponse response;
} Rerun;

BjCommand daily_bet(void)
{
    return (BjCommand){BJ_BET, "100"};
}

BjCommand daily_buyin(void)
{
    return (BjCommand){BJ_BUYIN, "1000"};
}

bool daily_note(DailyTry *attempt, const BjCoach *coach, const BjView *before, BjCommandKind move,
                BjPhase after)
{
    if (move != BJ_BET) {
        BjAdvice advice;
        if (!bj_judge_advise(NULL, coach, before, NULL, &advice))
            return false;
        const double price =
            bj_advice_is_mistake(&advice, move) ? bj_advice_price(&advice, move) : 0;
        DailyRound *round = &attempt->rounds[attempt->finished];
        round->moves[round->move_count] = (uint16_t)move;
        round->prices[round->move_count++] = (uint16_t)lround(price * BJ_TENTHS_PER_CHIP);
    }
    attempt->is_in_round = after != BJ_PHASE_BETTING;
    attempt->finished += !attempt->is_in_round;
    return true;
}

static void add_to_score(DailyScore *score, const DailyRound *round)
{
    score->decisions += round->move_count;
    for (uint8_t i = 0; i < round->move_count; i++) {
        score->mistakes += round->prices[i] > 0;
        score->given_up += round->prices[i];
    }
}

DailyScore daily_score(const DailyTry *attempt)
{
    DailyScore score = {0};
    for (uint8_t i = 0; i < attempt->finished; i++)
        add_to_score(&score, &attempt->rounds[i]);
    return score;
}

DailyMark daily_mark(const DailyRound *round)
{
    DailyScore score = {0};
    add_to_score(&score, round);
    if (score.mistakes == 0)
        return MARK_CLEAN;
    return score.given_up < BLUNDER_TENTHS ? MARK_SLIP : MARK_BLUNDER;
}

static bool rerun_apply(Rerun *rerun, BjCommand command)
{
    const bool is_accepted = bj_table_apply(rerun->table, command, &rerun->response);
    bj_coach_observe(&rerun->coach, &rerun->response);
    return is_accepted;
}

/* Plays the first `moves` of a round. Whatever the result, the caller frees the table. */
static bool rerun_round(Rerun *rerun, const DailyTry *attempt, int32_t round, uint8_t moves)
{
    *rerun = (Rerun){.table = daily_table(attempt->date, round)};
    bool is_valid =
        rerun->table && rerun_apply(rerun, daily_buyin()) && rerun_apply(rerun, daily_bet());
    for (uint8_t i = 0; is_valid && i < moves; i++) {
        const BjCommandKind move = attempt->rounds[round].moves[i];
        is_valid =
            move > BJ_BET && move <= BJ_DECLINE && rerun_apply(rerun, (BjCommand){move, NULL});
    }
    return is_valid;
}

static bool replay_mistake(const DailyTry *attempt, uint8_t round, uint8_t move,
                           DailyMistake *mistake)
{
    Rerun rerun;
    const BjView *view = &rerun.response.view;
    const bool is_replayed = rerun_round(&rerun, attempt, round, move) &&
                             bj_judge_advise(NULL, &rerun.coach, view, NULL, &mistake->advice);
    bj_table_free(rerun.table);
    if (!is_replayed)
        return false;
    mistake->round = round;
    mistake->hand = view->hands[view->active];
    mistake->up = view->dealer.cards[0];
    mistake->move = attempt->rounds[round].moves[move];
    mistake->price = attempt->rounds[round].prices[move];
    return true;
}

bool daily_mistake(const DailyTry *attempt, int32_t number, DailyMistake *mistake)
{
    for (uint8_t round = 0; round < attempt->finished; round++)
        for (uint8_t move = 0; move < attempt->rounds[round].move_count; move++)
            if (attempt->rounds[round].prices[move] > 0 && number-- == 0)
                return replay_mistake(attempt, round, move, mistake);
    return false;
}

bool daily_record(const DailyTry *attempt, int32_t round, BjRecord *record)
{
    if (round < 0 || round >= attempt->finished)
        return false;
    Rerun rerun;
    const bool is_recorded =
        rerun_round(&rerun, attempt, round, attempt->rounds[round].move_count) &&
        bj_table_record(rerun.table, record);
    bj_table_free(rerun.table);
    return is_recorded;
}

static void list_try(Fields *fields, DailyTry *attempt)
{
    attempt->date = (Date)field_number(fields, "date", attempt->date, LAST_DATE);
    attempt->is_practice = field_flag(fields, "practice", attempt->is_practice);
    attempt->finished = (uint8_t)field_number(fields, "finished", attempt->finished, DAILY_ROUNDS);
    attempt->is_in_round =
        field_number(fields, "in_round", attempt->is_in_round, !daily_is_over(attempt));
    for (int i = 0; i < attempt->finished + attempt->is_in_round; i++) {
        DailyRound *round = &attempt->rounds[i];
        round->move_count = field_list(fields, field_key("%d.moves", i + 1).text, round->moves,
                                       round->move_count, DAILY_MOST_MOVES);
        field_list(fields, field_key("%d.prices", i + 1).text, round->prices, round->move_count,
                   round->move_count);
    }
}

void daily_encode(const DailyTry *attempt, FieldsText *text)
{
    DailyTry copy = *attempt;
    text->text[0] = '\0';
    list_try(&(Fields){.destination = text}, &copy);
}

/* Only the unfinished round is dealt again on resuming, so only its moves are checked. */
static bool can_resume(const DailyTry *attempt)
{
    Rerun rerun;
    const bool is_valid = rerun_round(&rerun, attempt, attempt->finished,
                                      attempt->rounds[attempt->finished].move_count) &&
                          rerun.response.view.phase != BJ_PHASE_BETTING;
    bj_table_free(rerun.table);
    return is_valid;
}

bool daily_decode(const char *text, DailyTry *attempt)
{
    DailyTry found = {0};
    Fields fields = {.source = text};
    list_try(&fields, &found);
    if (fields.is_invalid || (found.is_in_round && !can_resume(&found)))
        return false;
    *attempt = found;
    return true;
}
