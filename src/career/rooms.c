/* tests/career/test_rooms.c checks each tip against its room's chart, and bench-career measures how
 * many rounds the goals take. */
#include "career/rooms.h"

#include "base/translate.h"

#include <assert.h>

static const Room BACK_ROOM = {
    .key = "back_room",
    .name = N_("The Back Room"),
    .lesson = NC_("what a room teaches", "Soft hands"),
    .welcome = N_("Small stakes and no splitting: learn when to take a card."),
    .tips =
        {N_("Stand on hard 17 or more. On 13 to 16, stand against a 2 to 6 and otherwise hit."),
         N_("On 12, stand only against a 4, 5 or 6. Double 10 against 2 to 9, and 11 against 2 to "
            "10."),
         N_("An ace counted as 11 makes a soft hand: hit soft 17 or less, and soft 18 against 9, "
            "10 or ace.")},
    .rules = "decks=6 min_bet=1 max_bet=10 max_hands=1 double=10-11 insurance=no",
    .goals = {{"feet", NC_("a goal's name", "Find your feet"),
               N_("Make 8 right decisions in a row"), TOPIC_DECISION, 8, 0, REWARD_NONE},
              {"stiff", NC_("a goal's name", "Stiff hands"),
               N_("Get 18 of 20 moves right on hard 12 to 16"), TOPIC_STIFF_HAND, 20, 2,
               REWARD_NONE},
              {"soft", NC_("a goal's name", "Soft touch"),
               N_("Get 5 moves in a row right on soft hands"), TOPIC_SOFT_HAND, 5, 0,
               REWARD_BACK_LANTERN}},
    .prize = 25,
    .felt = REWARD_FELT_BACK_ROOM,
    .drill = BJ_DRILL_SOFT,
};

static const Room RIVERBOAT = {
    .key = "riverboat",
    .name = N_("The Riverboat"),
    .lesson = NC_("what a room teaches", "Splits"),
    .welcome = N_("Pairs can be split here, and any two cards doubled."),
    .tips =
        {N_("Always split aces and 8s, and never 5s or tens. Split 4s against a 5 or 6."),
         N_("Split 2s, 3s and 7s against 2 to 7, 6s against 2 to 6, and 9s against 2 to 6, 8 or "
            "9."),
         N_("Double hard 9 or soft 17–18 against 3 to 6, soft 15–16 against 4 to 6, and soft 13–14 "
            "against 5 or 6.")},
    .rules = "decks=6 min_bet=5 max_bet=50 max_hands=4 insurance=no",
    .goals = {{"doubles", NC_("a goal's name", "Press the edge"),
               N_("Get 9 of 10 moves right on hard 9 to 11"), TOPIC_DOUBLING_HAND, 10, 1,
               REWARD_NONE},
              {"pairs", NC_("a goal's name", "Parting ways"),
               N_("Get 9 of 10 moves right on pairs"), TOPIC_PAIR, 10, 1, REWARD_CHIPS_BRASS},
              {"steady", NC_("a goal's name", "Steady hand"), N_("Get 45 of 50 decisions right"),
               TOPIC_DECISION, 50, 5, REWARD_NONE}},
    .prize = 50,
    .felt = REWARD_FELT_RIVERBOAT,
    .drill = BJ_DRILL_PAIRS,
};

static const Room NEON = {
    .key = "neon",
    .name = N_("The Neon Strip"),
    .lesson = NC_("what a room teaches", "The 6:5 trap"),
    .welcome = N_("Bright lights, and a blackjack that pays only 6 to 5."),
    .tips =
        {N_("A blackjack on a bet of 10 wins 12 here, not 15. That triples the house's edge, so "
            "bet the least."),
         N_("Insurance is a second trap: it pays 2 to 1 on a chance of less than 1 in 3."),
         N_("The dealer hits soft 17 here, so double 11 against an ace, soft 18 against a 2, and "
            "soft 19 against a 6.")},
    .rules = "decks=6 min_bet=10 max_bet=100 max_hands=4 blackjack_pays=6:5 soft17=hit",
    .goals = {{"least", NC_("a goal's name", "Give them nothing"),
               N_("Bet the minimum 25 times in a row"), TOPIC_LEAST_BET, 25, 0, REWARD_BACK_NEON},
              {"insurance", NC_("a goal's name", "No, thank you"),
               N_("Turn down insurance 5 times in a row"), TOPIC_INSURANCE, 5, 0, REWARD_NONE},
              {"cost", NC_("a goal's name", "No leaks"), N_("Play 90 rounds with few mistakes"),
               TOPIC_ROUND, 90, 100, REWARD_NONE}},
    .prize = 125,
    .felt = REWARD_FELT_NEON,
    .drill = BJ_DRILL_HARD,
};

static const Room RIVIERA = {
    .key = "riviera",
    .name = N_("The Riviera"),
    .lesson = NC_("what a room teaches", "No hole card"),
    .welcome = N_("The dealer's second card comes last, and a blackjack takes every stake."),
    .tips = {N_("A ten or an ace may still become a blackjack after you have played."),
             N_("Against them, four hands only tempt you to stake more. Hit 10 and 11, and do not "
                "double."),
             N_("Hit two eights too. Split aces against a ten, but not against an ace.")},
    .rules = "decks=6 min_bet=25 max_bet=250 dealer_blackjack=no_hole double=9-11",
    .goals = {{"danger", NC_("a goal's name", "Under the gun"),
               N_("Get 38 of 40 right against a ten or an ace"), TOPIC_TEN_OR_ACE_UP, 40, 2,
               REWARD_NONE},
              {"restraint", NC_("a goal's name", "Restraint"),
               N_("Play 4 tempting hands right in a row"), TOPIC_SECOND_STAKE, 4, 0,
               REWARD_CHIPS_PEARL},
              {"poise", NC_("a goal's name", "Poise"), N_("Get 96 of 100 decisions right"),
               TOPIC_DECISION, 100, 4, REWARD_NONE}},
    .prize = 250,
    .felt = REWARD_FELT_RIVIERA,
    .drill = BJ_DRILL_HARD,
};

static const Room BOARDWALK = {
    .key = "boardwalk",
    .name = N_("The Boardwalk"),
    .lesson = NC_("what a room teaches", "Surrender"),
    .welcome = N_("You may give up a bad hand here, and keep half of your bet."),
    .tips = {N_("Surrender hard 16 against a 9, 10 or ace, and hard 15 against a 10."),
             N_("Play on with everything else, and still split two eights."),
             N_("The dealer checks for blackjack again, so double and split as on the Riverboat.")},
    .rules = "decks=8 min_bet=50 max_bet=500 max_hands=4 surrender=yes",
    .goals = {{"surrender", NC_("a goal's name", "Know when to go"),
               N_("Make 10 right surrender decisions in a row"), TOPIC_SURRENDER_HAND, 10, 0,
               REWARD_BACK_TIDE},
              {"soft", NC_("a goal's name", "Silk"), N_("Get 13 of 14 moves right on soft hands"),
               TOPIC_SOFT_HAND, 14, 1, REWARD_NONE},
              {"cost", NC_("a goal's name", "Watertight"),
               N_("Play 100 rounds with very few mistakes"), TOPIC_ROUND, 100, 50, REWARD_NONE}},
    .prize = 500,
    .felt = REWARD_FELT_BOARDWALK,
    .drill = BJ_DRILL_SOFT,
};

static const Room SALON = {
    .key = "salon",
    .name = N_("The Salon"),
    .lesson = NC_("what a room teaches", "A full table"),
    .welcome = N_("High limits, four neighbours, three spots of your own, and side bets."),
    .tips = {N_("What the others do cannot hurt you. Play your own hand against the dealer."),
             N_("More spots bring more decisions each round, and need more chips."),
             N_("The side bets cost ten times what the game does, or more. Leave them.")},
    .rules = "decks=6 penetration=75 min_bet=100 max_bet=2000 max_hands=4 surrender=yes "
             "resplit_aces=yes spots=3 neighbours=4 side_bets=yes",
    .goals = {{"sides", NC_("a goal's name", "Eyes front"),
               N_("Play 30 rounds in a row with no side bet"), TOPIC_NO_SIDE_BET, 30, 0,
               REWARD_NONE},
              {"streak", NC_("a goal's name", "Unshakable"), N_("Make 50 right decisions in a row"),
               TOPIC_DECISION, 50, 0, REWARD_CHIPS_ONYX},
              {"cost", NC_("a goal's name", "Master of the game"),
               N_("Play 150 rounds with very few mistakes"), TOPIC_ROUND, 150, 50, REWARD_NONE}},
    .prize = 1000,
    .felt = REWARD_FELT_SALON,
    .drill = BJ_DRILL_PAIRS,
};

static const Room VAULT = {
    .key = "vault",
    .name = N_("The Vault"),
    .lesson = NC_("what a room teaches", "Counting"),
    .welcome = N_("Two decks, dealt deep: count the cards, and the edge can be yours."),
    .tips =
        {N_("The running count starts at 0 with each shuffle: add 1 for a 2 to 6, and take 1 off "
            "for a ten or an ace."),
         N_("Divide it by the decks left for the true count. Bet 100 for each whole point of "
            "that, from 100 up to 600."),
         N_("With two decks, double 9 against a 2 and 11 against an ace. The count changes the "
            "best move on a few hands, which are listed under Index plays.")},
    .rules = "decks=2 penetration=75 min_bet=100 max_bet=600 max_hands=4",
    .goals = {{"count", NC_("a goal's name", "Keep the count"),
               N_("Give the right count 8 times in a row"), TOPIC_COUNT_CHECK, 8, 0,
               REWARD_BACK_CIPHER},
              {"ramp", NC_("a goal's name", "Ride the ramp"), N_("Get 11 of 12 raised bets right"),
               TOPIC_RAMP_BET, 12, 1, REWARD_NONE},
              {"indices", NC_("a goal's name", "Off the chart"), N_("Get 6 of 7 index plays right"),
               TOPIC_INDEX_PLAY, 7, 1, REWARD_NONE}},
    .prize = 2500,
    .felt = REWARD_FELT_VAULT,
    .drill = BJ_DRILL_HARD,
    .counts = true,
};

const Room *room_info(RoomId room)
{
    static const Room *const ROOMS[ROOM_COUNT] = {
        [ROOM_BACK_ROOM] = &BACK_ROOM, [ROOM_RIVERBOAT] = &RIVERBOAT, [ROOM_NEON] = &NEON,
        [ROOM_RIVIERA] = &RIVIERA,     [ROOM_BOARDWALK] = &BOARDWALK, [ROOM_SALON] = &SALON,
        [ROOM_VAULT] = &VAULT};
    assert(room < ROOM_COUNT);
    return ROOMS[room];
}

BjRules room_rules(RoomId room)
{
    BjRules rules = {0};
    bj_rules_parse(room_info(room)->rules, &rules, NULL);
    return rules;
}

static RewardSet rewards_in(const Room *room)
{
    RewardSet rewards = reward_bit(room->felt);
    for (size_t i = 0; i < ROOM_GOALS; i++)
        rewards |= reward_bit(room->goals[i].reward);
    return rewards;
}

RoomId room_of_reward(Reward reward)
{
    RoomId room = 0;
    while (!rewards_have(rewards_in(room_info(room)), reward))
        room++;
    return room;
}
