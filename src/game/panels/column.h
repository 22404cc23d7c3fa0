/* Lays a panel out from the top down. */
#pragma once

#include "game/panels/panel.h"
#include "game/screen/widgets.h"

/* Takes a row from the top, or from the bottom, with a gap after it. */
StageRect column_row(Column *column, float height);
StageRect column_last_row(Column *column, float height);
void column_skip(Column *column, float height);
void column_heading(Column *column, const char *text);
void column_text(Column *column, const char *text, StageColor color);

/* A term, with its meaning indented beside it. */
void column_entry(Column *column, const char *term, const char *meaning, float indent);

/* Writes the label, and returns the right part of its row for a control. */
StageRect column_labelled(Column *column, const char *label, float height, float control_width);

/* A label with a figure at the right. */
void column_figure(Column *column, const char *label, const char *figure, StageColor color);

/* Buttons that scroll by a page, at the two ends of a row. */
void column_page_buttons(Frame *frame, StageRect row, int32_t page, bool has_before,
                         bool has_after);

/* The same, around a caption, in the last row. */
void column_pager(Column *column, const char *caption, int32_t page, bool has_before,
                  bool has_after);
