/* tests/career/test_rooms.c checks each tip against its room's chart, and bench-career measures how
 * many rounds the goals take. */
#include "career/rooms.h"

#include <assert.h>

static const Room BACK_ROOM = {
    .key = "back_room",
    .name = "The Back Room",
    .lesson = "Soft hands",
    .welcome = "Small stakes and no splitting: learn when to take a card.",
    .tips =
        {"Stand on hard 17 or more. On 13 to 16, stand against a 2 to 6 and otherwise hit.",
         "On 12, stand only against a 4, 5 or 6. Double 10 against 2 to 9, and 11 against 2 to 10.",
         "An ace counted as 11 makes a soft hand: hit soft 17 or less, and soft 18 against 9, "
         "10 or ace."},
    .rules = "decks=6 min_bet=1 max_bet=10 max_hands=1 double=10-11 insurance=no",
    .goals = {{"feet", "Find your feet", "8 right decisions in a row", TOPIC_DECISION, 8, 0,
               REWARD_NONE},
              {"stiff", "Stiff hands", "Hard 12–16: 20 moves, at most 2 wrong", TOPIC_STIFF_HAND,
               20, 2, REWARD_NONE},
              {"soft", "Soft touch", "Soft hands: 5 right moves in a row", TOPIC_SOFT_HAND, 5, 0,
               REWARD_BACK_LANTERN}},
    .prize = 25,
    .felt = REWARD_FELT_BACK_ROOM,
    .drill = BJ_DRILL_SOFT,
};

static const Room RIVERBOAT = {
    .key = "riverboat",
    .name = "The Riverboat",
    .lesson = "Splits",
    .welcome = "Pairs can be split here, and any two cards doubled.",
    .tips =
        {"Always split aces and 8s, and never 5s or tens. Split 4s against a 5 or 6.",
         "Split 2s, 3s and 7s against 2 to 7, 6s against 2 to 6, and 9s against 2 to 6, 8 or 9.",
         "Double hard 9 or soft 17–18 against 3 to 6, soft 15–16 against 4 to 6, and soft 13–14 "
         "against 5 or 6."},
    .rules = "decks=6 min_bet=5 max_bet=50 max_hands=4 insurance=no",
    .goals = {{"doubles", "Press the edge", "Hard 9–11: 10 moves, at most 1 wrong",
               TOPIC_DOUBLING_HAND, 10, 1, REWARD_NONE},
              {"pairs", "Parting ways", "Pairs: 10 moves, at most 1 wrong", TOPIC_PAIR, 10, 1,
               REWARD_CHIPS_BRASS},
              {"steady", "Steady hand", "50 decisions, at most 5 wrong", TOPIC_DECISION, 50, 5,
               REWARD_NONE}},
    .prize = 50,
    .felt = REWARD_FELT_RIVERBOAT,
    .drill = BJ_DRILL_PAIRS,
};

static const Room NEON = {
    .key = "neon",
    .name = "The Neon Strip",
    .lesson = "The 6:5 trap",
    .welcome = "Bright lights, and a blackjack that pays only 6 to 5.",
    .tips = {"A blackjack on a bet of 10 wins 12 here, not 15. That triples the house's edge, so "
             "bet the least.",
             "Insurance is a second trap: it pays 2 to 1 on a chance of less than 1 in 3.",
             "The dealer hits soft 17 here, so double 11 against an ace, soft 18 against a 2, and "
             "soft 19 against a 6."},
    .rules = "decks=6 min_bet=10 max_bet=100 max_hands=4 blackjack_pays=6:5 soft17=hit",
    .goals = {{"least", "Give them nothing", "Bet the minimum 25 times in a row", TOPIC_LEAST_BET,
               25, 0, REWARD_BACK_NEON},
              {"insurance", "No, thank you", "Turn down insurance 5 times in a row",
               TOPIC_INSURANCE, 5, 0, REWARD_NONE},
              {"cost", "No leaks", "90 rounds; mistakes may cost 1 bet", TOPIC_ROUND, 90, 100,
               REWARD_NONE}},
    .prize = 125,
    .felt = REWARD_FELT_NEON,
    .drill = BJ_DRILL_HARD,
};

static const Room RIVIERA = {
    .key = "riviera",
    .name = "The Riviera",
    .lesson = "No hole card",
    .welcome = "The dealer's second card comes last, and a blackjack takes every stake.",
    .tips =
        {"A ten or an ace may still become a blackjack after you have played.",
         "Against them, four hands only tempt you to stake more. Hit 10 and 11, and do not double.",
         "Hit two eights too. Split aces against a ten, but not against an ace."},
    .rules = "decks=6 min_bet=25 max_bet=250 dealer_blackjack=no_hole double=9-11",
    .goals = {{"danger", "Under the gun", "40 against a ten or ace, at most 2 wrong",
               TOPIC_TEN_OR_ACE_UP, 40, 2, REWARD_NONE},
              {"restraint", "Restraint", "4 tempting hands right in a row", TOPIC_SECOND_STAKE, 4,
               0, REWARD_CHIPS_PEARL},
              {"poise", "Poise", "100 decisions, at most 4 wrong", TOPIC_DECISION, 100, 4,
               REWARD_NONE}},
    .prize = 250,
    .felt = REWARD_FELT_RIVIERA,
    .drill = BJ_DRILL_HARD,
};

static const Room BOARDWALK = {
    .key = "boardwalk",
    .name = "The Boardwalk",
    .lesson = "Surrender",
    .welcome = "You may give up a bad hand here, and keep half of your bet.",
    .tips = {"Surrender hard 16 against a 9, 10 or ace, and hard 15 against a 10.",
             "Play on with everything else, and still split two eights.",
             "The dealer checks for blackjack again, so double and split as on the Riverboat."},
    .rules = "decks=8 min_bet=50 max_bet=500 max_hands=4 surrender=yes",
    .goals = {{"surrender", "Know when to go", "14–16 against 9 to ace: 10 right in a row",
               TOPIC_SURRENDER_HAND, 10, 0, REWARD_BACK_TIDE},
              {"soft", "Silk", "Soft hands: 14 moves, at most 1 wrong", TOPIC_SOFT_HAND, 14, 1,
               REWARD_NONE},
              {"cost", "Watertight", "100 rounds; mistakes may cost ½ bet", TOPIC_ROUND, 100, 50,
               REWARD_NONE}},
    .prize = 500,
    .felt = REWARD_FELT_BOARDWALK,
    .drill = BJ_DRILL_SOFT,
};

static const Room SALON = {
    .key = "salon",
    .name = "The Salon",
    .lesson = "A full table",
    .welcome = "High limits, four neighbours, three spots of your own, and side bets.",
    .tips = {"What the others do cannot hurt you. Play your own hand against the dealer.",
             "More spots bring more decisions each round, and need more chips.",
             "The side bets cost ten times what the game does, or more. Leave them."},
    .rules = "decks=6 penetration=75 min_bet=100 max_bet=2000 max_hands=4 surrender=yes "
             "resplit_aces=yes spots=3 neighbours=4 side_bets=yes",
    .goals = {{"sides", "Eyes front", "30 rounds in a row with no side bet", TOPIC_NO_SIDE_BET, 30,
               0, REWARD_NONE},
              {"streak", "Unshakable", "50 right decisions in a row", TOPIC_DECISION, 50, 0,
               REWARD_CHIPS_ONYX},
              {"cost", "Master of the game", "150 rounds; mistakes may cost ½ bet", TOPIC_ROUND,
               150, 50, REWARD_NONE}},
    .prize = 1000,
    .felt = REWARD_FELT_SALON,
    .drill = BJ_DRILL_PAIRS,
};

static const Room VAULT = {
    .key = "vault",
    .name = "The Vault",
    .lesson = "Counting",
    .welcome = "Two decks, dealt deep: count the cards, and the edge can be yours.",
    .tips = {"The running count starts at 0 with each shuffle: add 1 for a 2 to 6, and take 1 off "
             "for a ten or an ace.",
             "Divide it by the decks left for the true count. Bet 100 for each whole point of "
             "that, from 100 up to 600.",
             "With two decks, double 9 against a 2 and 11 against an ace. Index plays, below, "
             "lists the hands that the count changes."},
    .rules = "decks=2 penetration=75 min_bet=100 max_bet=600 max_hands=4",
    .goals = {{"count", "Keep the count", "8 count checks right in a row", TOPIC_COUNT_CHECK, 8, 0,
               REWARD_BACK_CIPHER},
              {"ramp", "Ride the ramp", "12 raised bets, at most 1 wrong", TOPIC_RAMP_BET, 12, 1,
               REWARD_NONE},
              {"indices", "Off the chart", "7 index plays, at most 1 wrong", TOPIC_INDEX_PLAY, 7, 1,
               REWARD_NONE}},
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
