/* Small pictures of the table, for choosing among things. Each fills its area. */
#pragma once

#include "game/scene/art.h"

typedef enum { VIGNETTE_FREE, VIGNETTE_CAREER, VIGNETTE_DAILY, VIGNETTE_LEARN } Vignette;

/* For the lobby. They are composed for about 4:3. */
void vignette_mode(StagePicture *picture, StageRect area, Vignette mode, Look look);

/* A corner of the room's table, with a hand on it. */
void vignette_room(StagePicture *picture, StageRect area, Decor room);

void vignette_felt(StagePicture *picture, StageRect area, int32_t felt);
void vignette_back(StagePicture *picture, StageRect area, int32_t back);
void vignette_chips(StagePicture *picture, StageRect area, int32_t chips);

/* Whichever of those three it is. Not for REWARD_NONE. */
void vignette_reward(StagePicture *picture, StageRect area, Reward reward);
