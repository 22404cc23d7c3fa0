#include "bot.h"

#include <blackjack/derive.h>

#include <math.h>
#include <stdlib.h>

enum { CARELESS_ONE_IN = 20, DEALER_STANDS_ON = 17, CARDS_BY_EYE = BJ_DECK_SIZE / 4 };

typedef struct {
    BotKind kind;
    uint64_t dice;
    BjTable *table;
    BjCoach coach;
    BjResponse response;
    Career career;
    int32_t counted; /* the running count of the rounds that are over */
} Bot;

/* Each room's chart, worked out once. */
static const BjStrategy *chart_of(RoomId room)
{
    static BjStrategy charts[ROOM_COUNT];
    static bool is_known[ROOM_COUNT];
    const BjRules rules = room_rules(room);
    if (!is_known[room] && !bj_strategy(&rules, &charts[room], NULL))
        abort();
    is_known[room] = true;
    return &charts[room];
}

/* Those that the Vault's page lists. */
static const BjIndices *vault_indices(void)
{
    static BjIndices indices;
    const BjDerivation derivation = {room_rules(ROOM_VAULT), bj_builtin_system(0)->system,
                                     .threads = 1};
    if (indices.count == 0 && !bj_derive_indices(&derivation, &indices, NULL))
        abort();
    indices.count = indices.count < BJ_TOP_INDICES ? indices.count : BJ_TOP_INDICES;
    return &indices;
}

static bool is_counting(const Bot *bot)
{
    return room_info(bot->career.room)->counts;
}

static int32_t count_in(const BjHandView *hand)
{
    int32_t count = 0;
    for (uint8_t i = 0; i < hand->count; i++) {
        const uint8_t value = hand->cards[i] == BJ_FACE_DOWN ? 0 : bj_card_value(hand->cards[i]);
        count += (value >= 2 && value <= 6) - (value == 1 || value == 10);
    }
    return count;
}

/* It counts as the room's tips say, from the cards on the felt, and owes nothing to the coach. */
static int32_t count_on_felt(const BjView *view)
{
    int32_t count = count_in(&view->dealer);
    for (uint8_t i = 0; i < view->hand_count; i++)
        count += count_in(&view->hands[i]);
    return count;
}

/* Rounded down, and with the decks left judged only to the nearest quarter. */
static int32_t true_count(int32_t running, const BjView *view)
{
    const double cards = CARDS_BY_EYE * fmax(1, round((double)view->shoe / CARDS_BY_EYE));
    return (int32_t)floor(running * BJ_DECK_SIZE / cards);
}

static BjCommandKind play_neighbour(void *context, const BjTurn *turn)
{
    const Bot *bot = context;
    return bj_strategy_move(chart_of(bot->career.room), turn->cards, turn->card_count, turn->up,
                            turn->legal);
}

static void send(Bot *bot, BjCommand command)
{
    if (!bj_table_drive(bot->table, command, (BjDriver){play_neighbour, bot}, &bot->response))
        abort();
    bj_coach_observe(&bot->coach, &bot->response);
}

static void add_chips(Bot *bot, int32_t chips)
{
    if (chips > 0)
        send(bot, (BjCommand){BJ_BUYIN, bj_amount_text((BjTenths)chips * BJ_TENTHS_PER_CHIP).text});
}

static BjCommandKind dealer_move(const BjView *view)
{
    if (view->phase == BJ_PHASE_INSURANCE)
        return BJ_DECLINE;
    const bool hits = view->hands[view->active].total.points < DEALER_STANDS_ON;
    return hits && bj_moves_have(view->legal, BJ_HIT) ? BJ_HIT : BJ_STAND;
}

static BjCommandKind move_by_heart(const Bot *bot, Book book)
{
    const BjView *view = &bot->response.view;
    if (!book.indices)
        return book_move(book, &bot->coach, view);
    const BjHandView *hand = &view->hands[view->active];
    const BjChoice choice = {hand->cards, hand->count, view->dealer.cards[0], view->legal};
    return bj_indexed_move(book.chart, book.indices, &choice,
                           true_count(bot->counted + count_on_felt(view), view))
        .move;
}

static void decide(Bot *bot)
{
    const BjView *view = &bot->response.view;
    const Book book = {chart_of(bot->career.room), is_counting(bot) ? vault_indices() : NULL};
    const bool lapses =
        bot->kind == BOT_CARELESS && bj_seed(bot->dice++).words[0] % CARELESS_ONE_IN == 0;
    const BjCommandKind move =
        bot->kind == BOT_DEALER || lapses ? dealer_move(view) : move_by_heart(bot, book);
    GradedDecision decision;
    if (!grade_move(book, &bot->coach, view, move, &decision))
        abort();
    career_note_decision(&bot->career, &decision, view->opening_bet);
    send(bot, (BjCommand){.kind = move});
}

static int32_t choose_bet(const Bot *bot)
{
    const BjView *view = &bot->response.view;
    const int32_t wanted =
        ramp_bet(&view->rules, is_counting(bot) ? true_count(bot->counted, view) : 0);
    const BjTenths chips = view->funds / BJ_TENTHS_PER_CHIP;
    return wanted < chips ? wanted : (int32_t)chips;
}

static void answer_any_check(Bot *bot)
{
    const BjView *view = &bot->response.view;
    if (!career_checks_count(&bot->career, view))
        return;
    const GradedDecision decision = grade_count_check(&bot->coach, &view->rules, bot->counted);
    add_chips(bot, career_note_count_check(&bot->career, &decision).prize);
}

static void play_round(Bot *bot)
{
    const BjView *view = &bot->response.view;
    while (career_is_broke(view))
        add_chips(bot, career_note_stake_answer(&bot->career));
    const BjBets bets = {.spots[0].bet = choose_bet(bot)};
    const GradedDecision decision = grade_bet(&bot->coach, &view->rules, &bets);
    career_note(&bot->career, &decision);
    send(bot, (BjCommand){BJ_BET, bj_bets_text(&bets).text});
    while (view->phase != BJ_PHASE_BETTING)
        decide(bot);
    bot->counted = view->shuffle_due ? 0 : bot->counted + count_on_felt(view);
    add_chips(bot, career_end_round(&bot->career).prize);
    answer_any_check(bot);
}

static void move_on(Bot *bot)
{
    const BjRules rules = room_rules(++bot->career.room);
    bj_table_set_rules(bot->table, &rules, NULL);
    send(bot, (BjCommand){.kind = BJ_STATE});
    bot->counted = 0;
}

BotCareer bot_play(BotKind kind, uint64_t seed, int64_t most_rounds)
{
    const BjRules rules = room_rules(ROOM_BACK_ROOM);
    const RoomId last = bot_last_room(kind);
    Bot bot = {.kind = kind, .dice = seed << 32, .table = bj_table_new(&rules, bj_seed(seed))};
    BotCareer result = {0};
    add_chips(&bot, CAREER_FIRST_CHIPS);
    while (!career_is_cleared(&bot.career, last) && bot.career.tally.rounds < most_rounds) {
        if (career_is_cleared(&bot.career, bot.career.room))
            move_on(&bot);
        result.rounds_in[bot.career.room]++;
        play_round(&bot);
    }
    bj_table_free(bot.table);
    result.career = bot.career;
    return result;
}
