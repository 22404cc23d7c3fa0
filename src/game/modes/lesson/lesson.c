#include "game/modes/mode.h"

#include "career/lesson.h"
#include "game/play/controls.h"
#include "game/play/live.h"
#include "game/screen/bar.h"
#include "game/screen/page.h"
#include "game/screen/placed.h"
#include "store/progress.h"

#include <ctype.h>

static const double READING_PAUSE_SECONDS = 0.25;

typedef struct {
    LiveTable live;
    Save *save;
    int32_t step;
    const char *objection; /* why the move last tried was refused */
    StageTween finish;
} Lesson;

static bool is_finished(const Lesson *lesson)
{
    return lesson->step == lesson_length();
}

static bool go_to(Lesson *lesson, int32_t step, Failure *failure)
{
    if (!progress_write_lesson(lesson->save, step, failure))
        return false;
    lesson->step = step;
    lesson->objection = NULL;
    return true;
}

static const char *forbids(LiveTable *live, BjCommandKind move)
{
    (void)move;
    const bool is_reading = lesson_step(((Lesson *)live)->step)->move == BJ_STATE;
    return is_reading ? "In a moment. Press Next to read on." : NULL;
}

static bool allows(LiveTable *live, BjCommandKind move)
{
    Lesson *lesson = (Lesson *)live;
    const LessonStep *step = lesson_step(lesson->step);
    if (move == step->move)
        return true;
    lesson->objection = step->objections[move];
    shell_play_sound(live->shell, SOUND_PUSH);
    return false;
}

static bool apply(LiveTable *live, BjCommand command, BjResponse *response)
{
    (void)command;
    Lesson *lesson = (Lesson *)live;
    const BjCommand scripted = lesson_command(lesson->step);
    Failure failure;
    return go_to(lesson, lesson->step + 1, &failure)
               ? session_apply(live->session, scripted, response)
               : session_refuse(live->session, &failure, response);
}

static bool sit_down(Lesson *lesson, Failure *failure)
{
    return session_replace_table(lesson->live.session, NULL, lesson_table(lesson->step), failure);
}

static bool open(void *state, const ModeStart *start)
{
    Lesson *lesson = state;
    Failure failure;
    Session *kept = slots_session(&start->shell->slots, SLOT_LESSON, &failure);
    lesson->save = kept ? session_save(kept) : NULL;
    lesson->live.session =
        kept ? session_open(&(SessionSetup){.keeps_no_history = true}, &failure) : NULL;
    if (!shell_check(start->shell,
                     lesson->live.session &&
                         progress_read_lesson(lesson->save, &lesson->step, &failure) &&
                         sit_down(lesson, &failure),
                     &failure))
        return false;
    live_open(&lesson->live, start->shell, lesson->live.session,
              (LiveStyle){.no_coach = true,
                          .no_count = true,
                          .fixed_bet = LESSON_BET,
                          .forbids = forbids,
                          .allows = allows,
                          .apply = apply});
    return true;
}

static void close(void *state)
{
    session_close(((Lesson *)state)->live.session);
}

static void read_on(void *state, int32_t unused)
{
    (void)unused;
    Lesson *lesson = state;
    Shell *shell = lesson->live.shell;
    Failure failure;
    if (!shell_check(shell, go_to(lesson, lesson->step + 1, &failure), &failure))
        return;
    shell_play_sound(shell, is_finished(lesson) ? SOUND_FANFARE : SOUND_CLICK);
    stage_ui_reset_focus(&shell->ui);
    if (is_finished(lesson))
        lesson->finish = shell_tween(shell, CONFETTI_SECONDS);
    else
        tabletop_pause(&lesson->live.top, READING_PAUSE_SECONDS);
}

static void begin_again(void *state, int32_t unused)
{
    (void)unused;
    Lesson *lesson = state;
    Failure failure;
    if (shell_check(lesson->live.shell, go_to(lesson, 0, &failure) && sit_down(lesson, &failure),
                    &failure))
        live_resync(&lesson->live);
}

static void update(void *state)
{
    /* Not at the last step, where live_update would place a bet for a round that never comes. */
    if (((Lesson *)state)->step + 1 < lesson_length())
        live_update(state);
}

static void describe(void *state, Showing *showing)
{
    Lesson *lesson = state;
    live_describe(state, showing);
    showing->headroom = STRIP_HEIGHT;
    if (is_finished(lesson))
        showing->top = NULL;
    showing->is_moving = !stage_tween_is_over(lesson->finish, shell_seconds(lesson->live.shell));
}

static void draw_chapters(const Lesson *lesson, Frame *frame, StageRect row)
{
    for (Chapter chapter = 0; chapter < CHAPTER_COUNT; chapter++) {
        float steps = 0, done = 0;
        for (int32_t i = 0; i < lesson_length(); i++) {
            steps += lesson_step(i)->chapter == chapter ? 1.0F : 0;
            done += lesson_step(i)->chapter == chapter && i < lesson->step ? 1.0F : 0;
        }
        const StageRect part = part_of(row, (int32_t)chapter, CHAPTER_COUNT);
        const bool is_now = lesson_step(lesson->step)->chapter == chapter;
        stage_text(frame->picture, chapter_name(chapter), (StagePoint){part.x, 25},
                   within(part.w, bold_text(17, is_now ? COLOR_TEXT : COLOR_DIM)));
        page_meter(frame, (StageRect){part.x, 43, part.w - 6, 5}, done / steps,
                   done < steps ? COLOR_GOLD : COLOR_GOOD);
    }
}

static void draw_step(Lesson *lesson, Frame *frame)
{
    LiveTable *live = &lesson->live;
    const BjCommandKind move = lesson_step(lesson->step)->move;
    const Button next = move == BJ_STATE ? (Button){"Next", "Next", .handler = read_on,
                                                    .waiting = !live_is_idle(live)}
                                         : button_for_move(move, NULL);
    if (live_is_idle(live))
        frame->lit = stage_name("%s", next.name);
    if (move == BJ_STATE && live_view(live)->phase == BJ_PHASE_BETTING && live_has_landed(live))
        bar_figure(frame, "YOUR CHIPS", scene_bankroll(&live->top.scene).text);
    else
        live_draw(live, frame);
    if (move == BJ_STATE && live_has_landed(live))
        bar_main_button(frame, next);

    const Words key = next.key ? words("%c", toupper(next.key)) : words("Enter");
    StageRect strip = strip_begin(frame);
    if (frame->openness <= 0)
        strip_heading(
            frame, &strip, 340, "Learn to play",
            live_has_landed(live) ? words("Click the lit button, or press %s", key.text).text : "",
            COLOR_DIM);
    draw_chapters(lesson, frame, strip);
}

static void draw_finish(const Lesson *lesson, Frame *frame)
{
    const StageRect body = page_begin(frame, "You can play", "Five things to take to any table");
    for (Chapter chapter = 0; chapter < CHAPTER_COUNT; chapter++) {
        const StageRect row = {body.x + 100, body.y + 30 + 96 * (float)chapter, body.w - 200, 82};
        const float middle = stage_centre(row).y;
        page_box(frame, row);
        page_icon(frame, "check", (StagePoint){row.x + 42, middle}, 30, COLOR_GOOD);
        stage_text(frame->picture, chapter_name(chapter), (StagePoint){row.x + 78, middle},
                   serif_text(32, COLOR_GOLD_LIGHT));
        stage_text(frame->picture, chapter_tip(chapter), (StagePoint){row.x + 270, middle},
                   body_text(21, COLOR_TEXT));
    }
    const StageRect row = bar_row(frame, BAR_MIDDLE_WIDTH);
    widget_button(frame, part_of(row, 0, 3),
                  (Button){"Again", "Learn again", .handler = begin_again});
    widget_button(frame, part_of(row, 1, 3),
                  (Button){"Free play", "Free play", .request = request_for_mode(MODE_FREE, 0)});
    widget_button(frame, part_of(row, 2, 3),
                  (Button){"Career", "Go to the career", .style = BUTTON_PRIMARY,
                           .is_default = true, .request = request_for_mode(MODE_CAREER, 0)});
    confetti_draw(frame, lesson->finish, (StagePoint){frame->width / 2, body.y + 60}, 70);
}

static void draw(void *state, Frame *frame)
{
    if (is_finished(state))
        draw_finish(state, frame);
    else
        draw_step(state, frame);
}

static void speak(void *state, Message *message)
{
    const Lesson *lesson = state;
    if (is_finished(lesson) || !live_has_landed(&lesson->live))
        return;
    message->is_large = true;
    if (lesson->objection)
        message_add(message, words("%s", lesson->objection), COLOR_BAD);
    else
        message_add(message, words("%s", lesson_step(lesson->step)->sentence), COLOR_TEXT);
}

const Mode LESSON_MODE = {.name = "lesson",
                          .size = sizeof(Lesson),
                          .open = open,
                          .close = close,
                          .update = update,
                          .describe = describe,
                          .draw = draw,
                          .speak = speak};
