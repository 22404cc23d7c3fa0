#include "bot.h"

#include <stdlib.h>

enum { CARELESS_ONE_IN = 20, DEALER_STANDS_ON = 17 };

typedef struct {
    BotKind kind;
    uint64_t dice;
    BjTable *table;
    BjCoach coach;
    BjResponse response;
    Career career;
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

static void decide(Bot *bot)
{
    const BjView *view = &bot->response.view;
    const Book book = {chart_of(bot->career.room), NULL};
    const bool lapses =
        bot->kind == BOT_CARELESS && bj_seed(bot->dice++).words[0] % CARELESS_ONE_IN == 0;
    const BjCommandKind move =
        bot->kind == BOT_DEALER || lapses ? dealer_move(view) : book_move(book, &bot->coach, view);
    Deed deed;
    if (!deed_of_decision(book, &bot->coach, view, move, &deed))
        abort();
    career_note_decision(&bot->career, &deed, view->opening_bet);
    send(bot, (BjCommand){.kind = move});
}

static CareerNews play_round(Bot *bot)
{
    const BjView *view = &bot->response.view;
    while (career_is_broke(view))
        add_chips(bot, career_note_stake_answer(&bot->career));
    const BjBets bets = {.spots[0].bet = view->rules.min_bet};
    const Deed deed = deed_of_bet(&bot->coach, &view->rules, &bets);
    career_note(&bot->career, &deed);
    send(bot, (BjCommand){BJ_BET, bj_bets_text(&bets).text});
    while (view->phase != BJ_PHASE_BETTING)
        decide(bot);
    const CareerNews news = career_end_round(&bot->career);
    add_chips(bot, news.prize);
    return news;
}

static void move_on(Bot *bot)
{
    const BjRules rules = room_rules(++bot->career.room);
    bj_table_set_rules(bot->table, &rules, NULL);
    send(bot, (BjCommand){.kind = BJ_STATE});
}

BotCareer bot_play(BotKind kind, uint64_t seed, int64_t most_rounds)
{
    const BjRules rules = room_rules(ROOM_BACK_ROOM);
    Bot bot = {.kind = kind, .dice = seed << 32, .table = bj_table_new(&rules, bj_seed(seed))};
    BotCareer result = {0};
    add_chips(&bot, CAREER_FIRST_CHIPS);
    while (!career_is_finished(&bot.career) && bot.career.tally.rounds < most_rounds) {
        result.rounds_in[bot.career.room]++;
        if (play_round(&bot).cleared_room && bot.career.room != ROOM_FINAL)
            move_on(&bot);
    }
    bj_table_free(bot.table);
    result.career = bot.career;
    return result;
}
