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

/* Its texts are English, to be translated when they are shown. */
typedef struct {
    const char *sentence;
    Chapter chapter;
    BjCommandKind move; /* the move that ends the step; BJ_STATE if it is only to be read */
    const char *cards;  /* for a bet: the cards that it deals */
    const char *objections[BJ_MOVE_KINDS]; /* why each other legal move is wrong */
} LessonStep;

/* The number of steps, which are counted from 0. Reaching this number finishes the lesson. */
int32_t lesson_length(void);
const LessonStep *lesson_step(int32_t step);

/* In the player's language, as is the tip. */
const char *chapter_name(Chapter chapter);

/* A one-line summary of the chapter. */
const char *chapter_tip(Chapter chapter);

/* The command for a step's move. */
BjCommand lesson_command(int32_t step);

/* A new table, played up to the start of this step. NULL if memory runs out. */
BjTable *lesson_table(int32_t step);
