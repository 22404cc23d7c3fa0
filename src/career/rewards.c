#include "career/rewards.h"

#include "base/translate.h"

#include <assert.h>

static const RewardInfo REWARDS[REWARD_COUNT] = {
    [REWARD_FELT_BACK_ROOM] = {"felt.back_room", N_("Olive felt"), REWARD_KIND_FELT},
    [REWARD_FELT_RIVERBOAT] = {"felt.riverboat", N_("Burgundy felt"), REWARD_KIND_FELT},
    [REWARD_FELT_NEON] = {"felt.neon", N_("Violet felt"), REWARD_KIND_FELT},
    [REWARD_FELT_RIVIERA] = {"felt.riviera", N_("Azure felt"), REWARD_KIND_FELT},
    [REWARD_FELT_BOARDWALK] = {"felt.boardwalk", N_("Teal felt"), REWARD_KIND_FELT},
    [REWARD_FELT_SALON] = {"felt.salon", N_("Midnight felt"), REWARD_KIND_FELT},
    [REWARD_FELT_VAULT] = {"felt.vault", N_("Steel felt"), REWARD_KIND_FELT},
    [REWARD_BACK_LANTERN] = {"back.lantern", N_("Lantern card back"), REWARD_KIND_BACK},
    [REWARD_BACK_NEON] = {"back.neon", N_("Neon card back"), REWARD_KIND_BACK},
    [REWARD_BACK_TIDE] = {"back.tide", N_("Tide card back"), REWARD_KIND_BACK},
    [REWARD_BACK_CIPHER] = {"back.cipher", N_("Cipher card back"), REWARD_KIND_BACK},
    [REWARD_CHIPS_BRASS] = {"chips.brass", N_("Brass chip set"), REWARD_KIND_CHIPS},
    [REWARD_CHIPS_PEARL] = {"chips.pearl", N_("Pearl chip set"), REWARD_KIND_CHIPS},
    [REWARD_CHIPS_ONYX] = {"chips.onyx", N_("Onyx chip set"), REWARD_KIND_CHIPS},
};

const RewardInfo *reward_info(Reward reward)
{
    assert(reward > REWARD_NONE && reward < REWARD_COUNT);
    return &REWARDS[reward];
}
