#include "game/modes/count_drill/practice.h"

#include "game/counting/count_words.h"
#include "game/panels/panel.h"
#include "game/screen/bar.h"
#include "game/screen/page.h"
#include "game/screen/placed.h"

static const float PICTURE_HEIGHT = 390;

static Words verdict_of(const Practice *practice)
{
    return practice->was_right ? words("Right. %s", practice->question.explanation.text)
                               : words("Not %s. %s", answer_words(&practice->answer).text,
                                       practice->question.explanation.text);
}

static StageColor verdict_color(const Practice *practice)
{
    return practice->was_right ? COLOR_GOOD : COLOR_BAD;
}

void pages_speak(const Practice *practice, Message *message)
{
    if (practice->step == STEP_JUDGED)
        message_add(message, verdict_of(practice), verdict_color(practice));
    else if (practice->step == STEP_ASKING)
        message_add(
            message,
            words("%s  %s", practice->question.prompt.text, answer_words(&practice->answer).text),
            COLOR_GOLD_LIGHT);
}

static void draw_question(const Practice *practice, Frame *frame, StageRect area)
{
    const bool is_judged = practice->step == STEP_JUDGED;
    const StageColor color = is_judged ? verdict_color(practice) : COLOR_TEXT;
    const float middle = stage_centre(area).x;
    stage_text(frame->picture, (is_judged ? verdict_of(practice) : practice->question.prompt).text,
               (StagePoint){middle, area.y + 24}, centred(within(area.w, bold_text(26, color))));
    const StageRect box = stage_rect_around((StagePoint){middle, area.y + 88}, 220, 64);
    stage_box(frame->picture, box,
              (StageBox){14, COLOR_WELL, .line = is_judged ? color : COLOR_GOLD, .line_width = 2});
    const float width =
        stage_text(frame->picture, answer_words(&practice->answer).text, stage_centre(box),
                   centred(within(box.w - 24, bold_text(36, color))));
    if (!is_judged)
        stage_fill(frame->picture, (StageRect){middle + width / 2 + 3, box.y + 14, 2, box.h - 28},
                   COLOR_GOLD);
}

static void draw_introduction(Practice *practice, Frame *frame, StageRect area)
{
    const float middle = stage_centre(area).x;
    const float height = stage_paragraph(frame->picture, practice->exercise->how(practice).text,
                                         (StagePoint){middle, area.y + 6},
                                         centred(within(900, body_text(22, COLOR_TEXT))));
    if (practice->best.right > 0)
        stage_text(frame->picture,
                   words("Your best: %s", words_of_score(practice->kind, practice->best).text).text,
                   (StagePoint){middle, area.y + height + 32}, centred(bold_text(22, COLOR_GOLD)));
}

static void draw_result(const Practice *practice, Frame *frame, StageRect body)
{
    const Score score = practice_score(practice);
    const bool is_void = score.right == 0 && count_drill_info(practice->kind)->questions == 1;
    const StagePoint middle = stage_centre(body);
    const StageRect row = stage_rect_around(middle, 800, 150);
    stage_text(frame->picture, practice->is_new_best ? "A new best" : "Done",
               (StagePoint){middle.x, row.y - 60},
               centred(serif_text(48, practice->is_new_best ? COLOR_GOLD_LIGHT : COLOR_TEXT)));
    page_figure(frame, part_of(row, 0, 2),
                is_void ? "Miscounted" : words_of_score(practice->kind, score).text, "This time");
    page_figure(frame, part_of(row, 1, 2),
                practice->best.right > 0 ? words_of_score(practice->kind, practice->best).text
                                         : "–",
                "Your best");
}

static void draw_page(Practice *practice, Frame *frame)
{
    const StageRect body = page_begin(frame, count_drill_info(practice->kind)->title,
                                      practice->step == STEP_READY
                                          ? words("%s: %s", word_for_system(&practice->system),
                                                  words_of_tags(&practice->system).text)
                                                .text
                                          : word_for_system(&practice->system));
    const StageRect below = {body.x, body.y + PICTURE_HEIGHT + 10, body.w, body.h - PICTURE_HEIGHT};
    if (practice->step == STEP_DONE)
        draw_result(practice, frame, body);
    else if (practice->exercise->draw)
        practice->exercise->draw(practice, frame,
                                 (StageRect){body.x, body.y, body.w, PICTURE_HEIGHT});
    if (practice->step == STEP_READY)
        draw_introduction(practice, frame, below);
    else if (practice->step == STEP_ASKING || practice->step == STEP_JUDGED)
        draw_question(practice, frame, below);
}

static void get_ready(void *context, int32_t unused)
{
    (void)unused;
    ((Practice *)context)->step = STEP_READY;
}

static void draw_starter(Practice *practice, Frame *frame)
{
    double unused = 0;
    const Exercise *exercise = practice->exercise;
    switch (practice->step) {
    case STEP_READY:
        bar_main_button(frame, (Button){"Start", "Start", .handler = practice_start,
                                        .why_not = exercise->why_not_ready
                                                       ? exercise->why_not_ready(practice).text
                                                       : NULL});
        break;
    case STEP_SHOWING:
        break;
    case STEP_ASKING:
        answer_draw_keys(&practice->answer, frame);
        bar_main_button(frame, (Button){"Answer", "Answer", .handler = practice_answer,
                                        .why_not = answer_read(&practice->answer, &unused).text});
        break;
    case STEP_JUDGED:
        bar_main_button(frame, (Button){"Next", "Next", .handler = practice_next});
        break;
    case STEP_DONE:
        bar_main_button(frame, (Button){"Again", "Again", .handler = get_ready});
        break;
    }
}

void pages_draw(Practice *practice, Frame *frame)
{
    const int32_t questions = count_drill_info(practice->kind)->questions;
    if (!practice->top)
        draw_page(practice, frame);
    draw_starter(practice, frame);
    if (questions > 1 && practice->step != STEP_READY && practice->step != STEP_DONE)
        bar_figure(
            frame,
            words("QUESTION %d OF %d", practice->asked + (practice->step != STEP_JUDGED), questions)
                .text,
            words("%d right", practice->right).text);
    bar_leave_button(frame, &COUNT_DRILLS_PANEL);
}
