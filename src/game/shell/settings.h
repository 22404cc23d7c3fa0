/* The player's choices in the window, remembered with the saved game. */
#pragma once

#include "game/scene/art.h"
#include "game/shell/window_size.h"
#include "store/save.h"

typedef enum {
    SETTING_SPEED,
    SETTING_VOLUME,
    SETTING_MUTED,
    SETTING_WIDTH,
    SETTING_HEIGHT,
    SETTING_FULLSCREEN,
    SETTING_FELT,
    SETTING_BACK,
    SETTING_FOUR_COLOUR,
    SETTING_ALWAYS_HINT,
    SETTING_MISTAKES,
    SETTING_SHOW_RUNNING,
    SETTING_SHOW_TRUE,
    SETTING_SHOW_DECKS,
    SETTING_SHOW_EDGE,
    SETTING_COUNT_QUIZ,
    SETTING_COUNT
} SettingId;

/* These numbers are saved. */
typedef enum { SPEED_SLOW, SPEED_NORMAL, SPEED_FAST, SPEED_INSTANT } Speed;
typedef enum { MISTAKES_OFF, MISTAKES_TELL, MISTAKES_WARN } MistakeMode;

enum { FULL_VOLUME = 4 };

typedef struct {
    int32_t of[SETTING_COUNT];
    int32_t saved[SETTING_COUNT];
} Settings;

/* A value that is missing or out of range is the default. */
Settings settings_load(Save *save);

/* Saves those that have changed. Either way they are not tried again. */
bool settings_flush(Settings *settings, Save *save, Failure *failure);

/* For this run alone, as a command-line flag is. */
void settings_override(Settings *settings, SettingId id, int32_t value);

const char *setting_key(SettingId id);
Look settings_look(const Settings *settings);
