/* The controls that the bar and the panels are made of. */
#pragma once

#include "game/screen/frame.h"

#define WIDGET_RADIUS 11.0F

typedef enum {
    BUTTON_PLAIN,
    BUTTON_PRIMARY,
    BUTTON_CHOSEN, /* the selected one of several choices */
    BUTTON_BARE    /* no box until the pointer is on it */
} ButtonStyle;

typedef struct {
    const char *name; /* shown by --trace; scripts rely on it, so it must not change */
    const char *label;
    const char *detail; /* a second, smaller line */
    const char *icon;
    const char *why_not; /* unless NULL or empty, it is disabled for this reason */
    StageHandler handler;
    void *context; /* NULL for the frame's owner */
    int32_t value;
    Request request;        /* made if there is no handler; its pointers must outlive the picture */
    StageHandler secondary; /* this and `drop` work even while it is disabled */
    DropHandler drop;
    bool takes_drops;
    StageKey key;
    ButtonStyle style;
    float text_size; /* 0 for the default */
    StageColor detail_color;
    bool is_default;
    bool acts_on_leaving; /* for a text field: Tab or a click elsewhere does what Enter does */
    bool waiting;         /* temporarily disabled, with no reason shown */
} Button;

/* What pressing it does. */
Action widget_action(const Frame *frame, const Button *button);

/* Declares the control alone, for a caller that draws its own. */
StageControlState widget_control(Frame *frame, StageRect area, const Button *button);

/* Drawn only for a player who is using the keyboard. */
void widget_focus_ring(Frame *frame, StageRect area, float radius);

void widget_button(Frame *frame, StageRect area, Button button);

/* A button's box and control, for a caller that draws the contents. */
StageControlState widget_tile(Frame *frame, StageRect area, Button button);

enum { MOST_OPTIONS = 8 };

/* A row of buttons, one of them chosen. The handler gets `first_value` plus the button's place. */
typedef struct {
    const char *name;
    const char *options[MOST_OPTIONS]; /* each button is named "name option" */
    int32_t chosen;
    StageHandler handler;
    int32_t first_value;
    const char *labels[MOST_OPTIONS]; /* optional; shown in place of the option's name */
    void *context;
} Choice;

void widget_choice(Frame *frame, StageRect area, const Choice *choice);

/* Controls that read and write a setting. The options name its values from `first` up. */
void widget_setting(Frame *frame, StageRect area, SettingId id, int32_t first, Choice choice);
void widget_switch(Frame *frame, StageRect area, const char *label, SettingId id);

/* A button that gives a setting one value. */
Button button_for_setting(const Frame *frame, SettingId id, int32_t value);

/* One of `count` equal parts of a row, with gaps between them. */
StageRect part_of(StageRect row, int32_t index, int32_t count);

/* A box to type in (text_field.c). `button` gives its name, and what Enter does. */
void widget_field(Frame *frame, StageRect area, StageField *field, Button button);
