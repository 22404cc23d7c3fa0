/* At a single table, the processor has to guess what comes next, hit or stand, draw or settle, and
 * its wrong guesses cost more than the work. Here the tables queue up for the step that they need,
 * and each queue is served by a loop that has nothing to guess. */
#include "analysis/pit.h"

#include "engine/steps.h"

#include <stdlib.h>

enum {
    HAND_SHAPES = 3,   /* three cards or more, two cards, a pair */
    HARD_TOTALS = 32,  /* rounded up for cheap indexing, */
    UP_RANKS = 16,     /* and so is this */
    NOT_KNOWN = BJ_BET /* in place of a move */
};

typedef struct {
    Seat seat;
    Hand dealer;
    Shoe shoe;
} Table;

typedef struct {
    size_t count;
    Table *tables[PIT_TABLES];
} Queue;

/* The tables whose player has chosen a move. */
typedef struct {
    Queue hitting, standing, others;
} Choices;

struct Pit {
    BjRules rules;
    const BjStrategy *strategy;
    Table tables[PIT_TABLES];
    /* The strategy's answers so far, by all that the chart and the legal moves depend on. */
    uint8_t moves[BJ_MAX_HANDS][HAND_SHAPES][2][HARD_TOTALS][UP_RANKS];
};

Pit *pit_new(const BjRules *rules, const BjStrategy *strategy)
{
    Pit *pit = calloc(1, sizeof *pit);
    if (pit) {
        pit->rules = *rules;
        pit->strategy = strategy;
    }
    return pit;
}

__attribute__((cold, noinline)) static uint8_t ask_strategy(const Pit *pit, const Table *table)
{
    const Seat *seat = &table->seat;
    const Hand *hand = &seat->hands[seat->active];
    return (uint8_t)bj_strategy_move(
        pit->strategy, hand->cards, hand->count, table->dealer.cards[0],
        seat_moves(seat, &pit->rules, bj_card_value(table->dealer.cards[0]), BJ_FUNDS_CAP));
}

static BjCommandKind choose_move(Pit *pit, const Table *table)
{
    const Seat *seat = &table->seat;
    const Hand *hand = &seat->hands[seat->active];
    const size_t shape = (size_t)(hand->count == 2) + hand_is_pair(hand);
    uint8_t *move = &pit->moves[seat->hand_count - 1U][shape][hand->tally.has_ace][hand->tally.hard]
                               [bj_card_rank(table->dealer.cards[0])];
    if (*move != NOT_KNOWN)
        return (BjCommandKind)*move;
    const uint8_t answer = ask_strategy(pit, table);
    /* Under these rules, hands of one total and shape can differ in their move. */
    if (!pit->rules.charlie && !pit->rules.hit_split_aces)
        *move = answer;
    return (BjCommandKind)answer;
}

/* Writes the table down in any case, and lets the count decide. */
static void join_if(Queue *queue, Table *table, bool joins)
{
    queue->tables[queue->count] = table;
    queue->count += joins;
}

static void join_by_choice(Pit *pit, Choices *choices, Table *table)
{
    const BjCommandKind move = choose_move(pit, table);
    join_if(&choices->hitting, table, move == BJ_HIT);
    join_if(&choices->standing, table, move == BJ_STAND);
    join_if(&choices->others, table, move > BJ_STAND);
}

static void clear_choices(Choices *choices)
{
    choices->hitting.count = choices->standing.count = choices->others.count = 0;
}

static Dealer dealer_at(const Pit *pit, Table *table)
{
    return (Dealer){&pit->rules, &table->shoe, &table->dealer, NULL};
}

static void deal(Pit *pit, size_t open, Choices *choices)
{
    clear_choices(choices);
    for (Table *table = pit->tables; table < pit->tables + open; table++) {
        const Dealer dealer = dealer_at(pit, table);
        step_shuffle(&dealer);
        step_bet(&dealer, &table->seat, PIT_BET);
        step_deal(&dealer, &table->seat, 1);
        step_peek(&dealer, &table->seat, 1);
        if (seat_awaits_move(&table->seat))
            join_by_choice(pit, choices, table);
    }
}

static void make_move(Pit *pit, Table *table, BjCommandKind move, Queue *deciding)
{
    const Dealer dealer = dealer_at(pit, table);
    step_move(&dealer, &table->seat, move);
    join_if(deciding, table, seat_awaits_move(&table->seat));
}

static void play_hands(Pit *pit, Choices *choices)
{
    Queue deciding;
    do {
        deciding.count = 0;
        for (size_t i = 0; i < choices->hitting.count; i++)
            make_move(pit, choices->hitting.tables[i], BJ_HIT, &deciding);
        for (size_t i = 0; i < choices->standing.count; i++)
            make_move(pit, choices->standing.tables[i], BJ_STAND, &deciding);
        for (size_t i = 0; i < choices->others.count; i++) {
            Table *table = choices->others.tables[i];
            make_move(pit, table, choose_move(pit, table), &deciding);
        }
        clear_choices(choices);
        for (size_t i = 0; i < deciding.count; i++)
            join_by_choice(pit, choices, deciding.tables[i]);
    } while (deciding.count > 0);
}

static void play_dealers(Pit *pit, size_t open)
{
    Queue drawing;
    drawing.count = 0;
    for (Table *table = pit->tables; table < pit->tables + open; table++) {
        const Dealer dealer = dealer_at(pit, table);
        join_if(&drawing, table, step_second_card(&dealer, &table->seat, 1));
    }
    while (drawing.count > 0) {
        const size_t waiting = drawing.count;
        drawing.count = 0;
        for (size_t i = 0; i < waiting; i++) {
            Table *table = drawing.tables[i];
            const Dealer dealer = dealer_at(pit, table);
            join_if(&drawing, table, step_dealer_draws(&dealer));
        }
    }
}

static void settle(Pit *pit, size_t open, Takings *takings)
{
    for (Table *table = pit->tables; table < pit->tables + open; table++) {
        const Dealer dealer = dealer_at(pit, table);
        step_settle(&dealer, &table->seat);
        takings->net += table->seat.balance;
        takings->net_squares += (uint64_t)(table->seat.balance * table->seat.balance);
    }
    takings->rounds += open;
}

__attribute__((flatten)) Takings pit_play(Pit *pit, uint64_t seed, uint64_t rounds)
{
    for (size_t i = 0; i < PIT_TABLES; i++) {
        pit->tables[i].shoe.random = bj_seed(seed + i);
        shoe_fill(&pit->tables[i].shoe, pit->rules.decks);
    }
    Takings takings = {0};
    while (takings.rounds < rounds) {
        const uint64_t left = rounds - takings.rounds;
        const size_t open = left < PIT_TABLES ? (size_t)left : PIT_TABLES;
        Choices choices;
        deal(pit, open, &choices);
        play_hands(pit, &choices);
        play_dealers(pit, open);
        settle(pit, open, &takings);
    }
    return takings;
}
