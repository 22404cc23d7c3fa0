/* What several panels are described with, besides screen/nodes.h and screen/widgets.h. */
#pragma once

#include "game/panels/panel.h"

#define COLOR_MISTAKE 0xFFFFB13BU

/* Adds the language's full stop. */
Words as_sentence(Words clause);

StageNode *add_prose(StageNode *parent, const char *text, StageColor color);
StageNode *add_note(StageNode *parent, const char *text);

/* Text that answers what the player has just done. */
StageNode *add_fault(StageNode *parent, const char *text);

/* A name that the player gave may be cut short. */
StageNode *add_table_name(StageNode *parent, const char *name, StageTextStyle style);

/* A column under a heading. */
StageNode *add_section(StageNode *parent, const char *heading);

/* A term, with its meaning indented beside it. */
StageNode *add_entry(StageNode *parent, const char *term, const char *meaning, float indent);

/* A label with a figure at the right. */
StageNode *add_reading(StageNode *parent, const char *label, const char *figure, StageColor color);

/* Returns the place for a control: beside its label or, if the panel is too narrow, under it. */
StageNode *add_labelled(StageNode *parent, const char *label, float indent);

/* Gives each button of a row or a choice this height, and little padding. Returns `buttons`. */
StageNode *with_height(float height, StageNode *buttons);

/* A large button: its label, with its detail at the right, over a line about it. */
StageNode *add_link(StageNode *parent, Button button, const char *about);

/* What the player is judged by (coach.c). */
void add_standards(StageNode *parent);
