/* What the screen's parts share while one picture is drawn. They work in units: the window is
 * always at least 1280 by 800 of them. */
#pragma once

#include "game/scene/theme.h"
#include "game/state.h"

#define SCREEN_LEAST_WIDTH 1280.0F
#define SCREEN_LEAST_HEIGHT 800.0F
#define BAR_HEIGHT 84.0F
#define DRAWER_WIDTH 560.0F

typedef struct {
    Game *game;
    StagePicture *picture;
    float width, height;
    double scene_time;
    float drawer;      /* how far it is open, 0 to 1 */
    float table_width; /* what the drawer leaves */
    Words why;         /* what stands in the way of what the player is trying */
} Frame;

/* The parts, in the order of drawing and of Tab. */
void camera_draw_table(Frame *frame);
void bar_draw(Frame *frame);
void play_controls_draw(Frame *frame);
void count_draw(Frame *frame);
void drawer_draw(Frame *frame);
void message_draw(Frame *frame);
