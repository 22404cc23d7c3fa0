/* At a single table, the processor has to guess what comes next, hit or stand, draw or settle, and
 * its wrong guesses cost more than the work. Here the tables queue up for the step that they need,
 * and each queue is served by a loop that has nothing to guess. */
#include "analysis/simulator/batch.h"

#include "analysis/simulator/bot.h"
#include "analysis/simulator/takings.h"
#include "engine/steps.h"

#include <stdlib.h>

typedef struct {
    Seat seat;
    Hand dealer;
    int32_t running;        /* the count in hundredths, of the cards seen so far, */
    int32_t running_at_bet; /* and before the deal */
    Shoe shoe;
} Table;

typedef struct {
    size_t count;
    Table *tables[BATCH_TABLES];
} Queue;

struct Batch {
    Table tables[BATCH_TABLES];
    bool counts;
    bool is_balanced;
    int32_t start; /* the running count after a shuffle */
    int16_t tags[BJ_DECK_SIZE];
    BjTakings *rows[BATCH_TABLES]; /* where each table's round goes, by the count at its bet */
    BjByCount takings;
    Bot bot;
};

/* What the loops below play by. The compiler makes a copy of them for each kind of play, in which
 * it knows most of this. */
typedef struct {
    Batch *batch;
    BjRules rules;
    bool counts;
} Play;

/* The tables whose player has chosen a move other than to stand. */
typedef struct {
    Queue hitting, doubling, others;
} Choices;

Batch *batch_new(const BjSimulation *simulation, const BjCounter *counter)
{
    Batch *batch = calloc(1, sizeof *batch);
    if (!batch)
        return NULL;
    bot_init(&batch->bot, &simulation->rules, simulation->strategy,
             counter ? counter->indices : NULL);
    if (counter) {
        batch->counts = true;
        batch->is_balanced = bj_system_is_balanced(&counter->system);
        batch->start = bj_system_start(&counter->system, simulation->rules.decks);
        for (size_t card = 0; card < BJ_DECK_SIZE; card++)
            batch->tags[card] = counter->system.tags[bj_card_value((BjCard)card)];
    }
    return batch;
}

static Dealer dealer_at(const Play *play, Table *table)
{
    return (Dealer){&play->rules, &table->shoe, &table->dealer, NULL};
}

static void see(const Play *play, Table *table, BjCard card)
{
    if (play->counts)
        table->running += play->batch->tags[card];
}

/* From the cards on the table, while any hole card is still face down. */
__attribute__((noinline)) static void recount(const Batch *batch, Table *table)
{
    const Shoe *shoe = &table->shoe;
    table->running = shoe->must_shuffle ? batch->start : table->running_at_bet;
    for (size_t place = shoe->left; place < shoe->discards_from; place++)
        table->running += batch->tags[shoe->cards[place]];
    if (table->dealer.count > 1)
        table->running -= batch->tags[table->dealer.cards[1]];
}

static int32_t count_at_move(const Play *play, Table *table)
{
    if (!play->counts)
        return 0;
    if (table->shoe.must_shuffle) /* it has run dry */
        recount(play->batch, table);
    return bj_count_of(table->running, table->shoe.left + ruling_has_hole_card(&play->rules),
                       play->batch->is_balanced);
}

static BjTakings *row_at_bet(Batch *batch, const Table *table)
{
    int32_t count = bj_count_of(table->running, table->shoe.left, batch->is_balanced);
    count = count < -BJ_FURTHEST_COUNT ? -BJ_FURTHEST_COUNT : count;
    count = count > BJ_FURTHEST_COUNT ? BJ_FURTHEST_COUNT : count;
    return &batch->takings.at[BJ_FURTHEST_COUNT + count];
}

/* Writes the table down in any case, and lets the count decide. */
static void join_if(Queue *queue, Table *table, bool joins)
{
    queue->tables[queue->count] = table;
    queue->count += joins;
}

static BjCommandKind choose(const Play *play, Table *table, int32_t count)
{
    return bot_unsplit_move(&play->batch->bot, &table->seat, table->dealer.cards[0], play->counts,
                            count);
}

static void deal(const Play *play, Table *table, Choices *choices)
{
    Batch *batch = play->batch;
    const Dealer dealer = dealer_at(play, table);
    Seat *seat = &table->seat;
    if (step_shuffle(&dealer) && play->counts)
        table->running = batch->start;
    if (play->counts) {
        table->running_at_bet = table->running;
        batch->rows[table - batch->tables] = row_at_bet(batch, table);
    }
    step_bet(&dealer, seat, BJ_TENTHS_PER_CHIP);
    step_deal(&dealer, seat, 1);
    see(play, table, seat->hands[0].cards[0]);
    see(play, table, seat->hands[0].cards[1]);
    see(play, table, table->dealer.cards[0]);

    const int32_t count = count_at_move(play, table);
    const BjCommandKind move = choose(play, table, count);
    if (play->counts && ruling_offers_insurance(&play->rules, dealer_up_value(&dealer)) &&
        bj_plan_move(&batch->bot.insurance, count) == BJ_INSURE)
        step_insure(&dealer, seat);
    step_peek(&dealer, seat, 1);
    const bool plays = seat_awaits_move(seat);
    join_if(&choices->hitting, table, plays & (move == BJ_HIT));
    join_if(&choices->doubling, table, plays & (move == BJ_DOUBLE));
    join_if(&choices->others, table, plays & (move > BJ_DOUBLE));
}

/* Past two cards, a hand can only hit or stand. */
static void hit_until_all_stand(const Play *play, Queue *hitting)
{
    while (hitting->count > 0) {
        const size_t waiting = hitting->count;
        hitting->count = 0;
        for (size_t i = 0; i < waiting; i++) {
            Table *table = hitting->tables[i];
            const Dealer dealer = dealer_at(play, table);
            see(play, table, step_hit(&dealer, &table->seat, 0));
            join_if(hitting, table, choose(play, table, count_at_move(play, table)) == BJ_HIT);
        }
    }
}

/* For a split or a surrender, which are too rare for queues to pay. */
static void play_seat_out(const Play *play, Table *table)
{
    const Dealer dealer = dealer_at(play, table);
    while (seat_awaits_move(&table->seat)) {
        step_move(&dealer, &table->seat,
                  bot_move(&play->batch->bot, &table->seat, table->dealer.cards[0],
                           count_at_move(play, table)));
        if (play->counts)
            recount(play->batch, table);
    }
}

static void play_seats(const Play *play, Table *tables, size_t open)
{
    Choices choices;
    choices.hitting.count = choices.doubling.count = choices.others.count = 0;
    for (Table *table = tables; table < tables + open; table++)
        deal(play, table, &choices);
    hit_until_all_stand(play, &choices.hitting);
    for (size_t i = 0; i < choices.doubling.count; i++) {
        Table *table = choices.doubling.tables[i];
        const Dealer dealer = dealer_at(play, table);
        see(play, table, step_double(&dealer, &table->seat, 0));
    }
    for (size_t i = 0; i < choices.others.count; i++)
        play_seat_out(play, choices.others.tables[i]);
}

static void play_dealers(const Play *play, Table *tables, size_t open)
{
    Queue drawing;
    drawing.count = 0;
    for (Table *table = tables; table < tables + open; table++) {
        const Dealer dealer = dealer_at(play, table);
        join_if(&drawing, table, step_second_card(&dealer, &table->seat, 1));
        see(play, table, table->dealer.cards[1]);
    }
    while (drawing.count > 0) {
        const size_t waiting = drawing.count;
        drawing.count = 0;
        for (size_t i = 0; i < waiting; i++) {
            Table *table = drawing.tables[i];
            const Dealer dealer = dealer_at(play, table);
            join_if(&drawing, table, step_dealer_draws(&dealer));
            see(play, table, table->dealer.cards[table->dealer.count - 1]);
        }
    }
}

static void play_rounds(const Play *play, uint64_t rounds)
{
    Batch *batch = play->batch;
    BjTakings flat = {0};
    while (rounds > 0) {
        const size_t open = rounds < BATCH_TABLES ? (size_t)rounds : BATCH_TABLES;
        play_seats(play, batch->tables, open);
        play_dealers(play, batch->tables, open);
        for (size_t i = 0; i < open; i++) {
            Table *table = &batch->tables[i];
            const Dealer dealer = dealer_at(play, table);
            step_settle(&dealer, &table->seat);
            takings_add_round(play->counts ? batch->rows[i] : &flat, table->seat.balance);
        }
        rounds -= open;
    }
    takings_add(&batch->takings.at[BJ_FURTHEST_COUNT], flat);
}

__attribute__((flatten)) const BjByCount *batch_play(Batch *batch, uint64_t seed, uint64_t rounds)
{
    const BjRules rules = batch->bot.rules;
    memset(&batch->takings, 0, sizeof batch->takings);
    for (size_t i = 0; i < BATCH_TABLES; i++) {
        batch->tables[i].shoe.random = bj_seed(seed + i);
        shoe_fill(&batch->tables[i].shoe, rules.decks);
    }
    if (batch->counts)
        play_rounds(&(Play){batch, rules, true}, rounds);
    else
        play_rounds(&(Play){batch, rules, false}, rounds);
    return &batch->takings;
}
