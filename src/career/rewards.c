#include "career/rewards.h"

#include <assert.h>

static const RewardInfo REWARDS[REWARD_COUNT] = {
    [REWARD_FELT_BACK_ROOM] = {"felt.back_room", "Olive", REWARD_KIND_FELT},
    [REWARD_FELT_RIVERBOAT] = {"felt.riverboat", "Burgundy", REWARD_KIND_FELT},
    [REWARD_FELT_NEON] = {"felt.neon", "Violet", REWARD_KIND_FELT},
    [REWARD_FELT_RIVIERA] = {"felt.riviera", "Azure", REWARD_KIND_FELT},
    [REWARD_FELT_BOARDWALK] = {"felt.boardwalk", "Teal", REWARD_KIND_FELT},
    [REWARD_FELT_SALON] = {"felt.salon", "Midnight", REWARD_KIND_FELT},
    [REWARD_FELT_VAULT] = {"felt.vault", "Steel", REWARD_KIND_FELT},
    [REWARD_BACK_LANTERN] = {"back.lantern", "Lantern", REWARD_KIND_BACK},
    [REWARD_BACK_NEON] = {"back.neon", "Neon", REWARD_KIND_BACK},
    [REWARD_BACK_TIDE] = {"back.tide", "Tide", REWARD_KIND_BACK},
    [REWARD_BACK_CIPHER] = {"back.cipher", "Cipher", REWARD_KIND_BACK},
    [REWARD_CHIPS_BRASS] = {"chips.brass", "Brass", REWARD_KIND_CHIPS},
    [REWARD_CHIPS_PEARL] = {"chips.pearl", "Pearl", REWARD_KIND_CHIPS},
    [REWARD_CHIPS_ONYX] = {"chips.onyx", "Onyx", REWARD_KIND_CHIPS},
};

const RewardInfo *reward_info(Reward reward)
{
    assert(reward > REWARD_NONE && reward < REWARD_COUNT);
    return &REWARDS[reward];
}

const char *reward_kind_name(RewardKind kind)
{
    static const char *const NAMES[] = {[REWARD_KIND_FELT] = "felt",
                                        [REWARD_KIND_BACK] = "card back",
                                        [REWARD_KIND_CHIPS] = "chip set"};
    return NAMES[kind];
}
