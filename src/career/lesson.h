/* The first lesson: stacked hands at a real table, and one sentence for each step. */
#pragma once

#include <blackjack/table.h>

typedef enum {
    CHAPTER_TOTALS,
    CHAPTER_SOFT_HANDS,
    CHAPTER_DOUBLING,
    CHAPTER_SPLITTING,
    CHAPTER_INSURANCE,
    CHAPTER_COUNT
} Chapter;

enum { LESSON_BET = 10 };

typedef struct {
    const char *sentence;
    Chapter chapter;
    BjCommandKind move; /* that goes on to the next step; BJ_STATE where there is only reading */
    const char *cards;  /* for a bet: what it deals */
    const char *objections[BJ_MOVE_KINDS]; /* to each other move that is legal */
} LessonStep;

/* Steps are counted from 0. One who has reached this number has finished. */
int32_t lesson_length(void);
const LessonStep *lesson_step(int32_t step);

const char *chapter_name(Chapter chapter);

/* What to remember of it. */
const char *chapter_tip(Chapter chapter);

/* The command for a step's move. */
BjCommand lesson_command(int32_t step);

/* The table as a step finds it. NULL if memory is out. */
BjTable *lesson_table(int32_t step);
