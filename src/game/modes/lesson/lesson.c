#include "game/modes/mode.h"

#include "career/lesson.h"
#include "game/play/controls.h"
#include "game/play/live.h"
#include "game/scene/drawing/thumbnails.h"
#include "game/screen/bar.h"
#include "game/screen/glyphs.h"
#include "game/screen/page.h"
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
    return is_reading ? _("In a moment. Press Next to read on.") : NULL;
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

static void show(void *state, Showing *showing)
{
    Lesson *lesson = state;
    live_show(state, showing);
    if (is_finished(lesson))
        showing->top = NULL;
    showing->is_moving = !stage_tween_is_over(lesson->finish, shell_seconds(lesson->live.shell));
}

static void add_chapter(StageNode *strip, const Lesson *lesson, Chapter chapter)
{
    float steps = 0, done = 0;
    for (int32_t i = 0; i < lesson_length(); i++) {
        steps += lesson_step(i)->chapter == chapter ? 1.0F : 0;
        done += lesson_step(i)->chapter == chapter && i < lesson->step ? 1.0F : 0;
    }
    const bool is_now = lesson_step(lesson->step)->chapter == chapter;
    StageNode *part =
        stage_add(strip, (StageNode){.layout = {.gap = 5, .justify = STAGE_MIDDLE, .grow = 1}});
    add_line(part, chapter_name(chapter), bold_text(17, is_now ? COLOR_TEXT : COLOR_DIM))
        ->is_inert = true; /* the meter has its name */
    add_meter(part, done / steps, done < steps ? COLOR_GOLD : COLOR_GOOD)->label =
        chapter_name(chapter);
}

/* It names the button, for a player who cannot see which one is lit. */
static Words how_to_go_on(const Frame *frame, const Button *next)
{
    const StageUi *ui = &frame->shell->ui;
    if (ui->device == STAGE_FINGER)
        /* TRANSLATORS: the label of a button. */
        return words(_("Tap %s"), next->label);
    if (ui->device == STAGE_PAD && ui->was_steered && next->pad <= STAGE_PAD_Y)
        /* TRANSLATORS: the label of a button on the screen, and the mark on one of a gamepad. */
        return words(_("Choose %s, and press %s"), next->label, glyph_name(frame, STAGE_PAD_A));
    if (ui->device == STAGE_PAD)
        /* TRANSLATORS: the mark on a gamepad's button, and the label of one on the screen. */
        return words(_("Press %s for %s"), glyph_name(frame, next->pad), next->label);
    if (!next->key)
        /* TRANSLATORS: the label of a button. */
        return words(_("Choose %s, or press Enter"), next->label);
    /* TRANSLATORS: the label of a button, and the letter on its key. */
    return words(_("Choose %s, or press %c"), next->label, toupper(next->key));
}

static void describe_step(Lesson *lesson, Frame *frame)
{
    LiveTable *live = &lesson->live;
    const BjCommandKind move = lesson_step(lesson->step)->move;
    const Button next = move == BJ_STATE
                            ? (Button){"Next", _("Next"), .handler = read_on, .pad = STAGE_PAD_RT,
                                       .waiting = !live_is_idle(live)}
                            : button_for_move(move, NULL);
    if (live_is_idle(live))
        frame->lit = stage_name("%s", next.name);
    if (move == BJ_STATE && live_view(live)->phase == BJ_PHASE_BETTING && live_has_landed(live))
        bar_bankroll(frame, scene_bankroll(&live->top.scene).text);
    else
        live_describe(live, frame);
    if (move == BJ_STATE && live_has_landed(live))
        bar_main_button(frame, next);

    StageNode *strip =
        strip_open(frame, _("Learn to play"), how_to_go_on(frame, &next).text, COLOR_DIM);
    StageNode *heading = strip->last, *hint = heading->last;
    heading->layout.width = 300;
    hint->role = STAGE_ROLE_STATUS;
    /* It keeps its room while the cards fly, so that the strip holds still. */
    hint->is_inert = !live_has_landed(live);
    hint->faded = hint->is_inert;
    for (Chapter chapter = 0; chapter < CHAPTER_COUNT; chapter++)
        add_chapter(strip, lesson, chapter);
}

static void paint_example(StagePicture *picture, StageRect area, const void *data)
{
    /* The room whose picture has such a hand. */
    static const Decor ROOMS[CHAPTER_COUNT] = {[CHAPTER_TOTALS] = DECOR_BOARDWALK,
                                               [CHAPTER_SOFT_HANDS] = DECOR_BACK_ROOM,
                                               [CHAPTER_DOUBLING] = DECOR_RIVIERA,
                                               [CHAPTER_SPLITTING] = DECOR_RIVERBOAT,
                                               [CHAPTER_INSURANCE] = DECOR_NEON};
    thumbnail_room(picture, area, ROOMS[*(const Chapter *)data]);
}

static void add_tip(StageNode *grid, Chapter chapter)
{
    StageNode *box = add_box(grid, 12);
    box->role = STAGE_ROLE_GROUP;
    stage_add(box, (StageNode){.layout = {.height = 130, .grow = 1},
                               STAGE_PAINT(paint_example, chapter)});
    StageNode *text = stage_add(box, (StageNode){.layout = {.gap = 6, .grow = 0.68F}});
    StageNode *title = add_row(text, 8);
    title->layout.justify = STAGE_MIDDLE;
    add_icon(title, "check", 26, COLOR_GOOD);
    add_heading(title, chapter_name(chapter), serif_text(32, COLOR_GOLD_LIGHT));
    add_text(text, chapter_tip(chapter), centred(body_text(21, COLOR_TEXT)));
}

static void describe_finish(const Lesson *lesson, Frame *frame)
{
    StageNode *body =
        page_open(frame, "lesson's end", _("You can play"), _("Five things to take to any table"));
    StageNode *grid = add_grid(body, 12, 220);
    grid->layout.grow = 1;
    grid->layout.justify = STAGE_MIDDLE;
    for (Chapter chapter = 0; chapter < CHAPTER_COUNT; chapter++)
        add_tip(grid, chapter);
    const Button buttons[] = {
        {"Again", _("Learn again"), .handler = begin_again},
        {"Free play", _("Free play"), .request = request_for_mode(MODE_FREE, 0)},
        {"Career", _("Go to the career"), .style = BUTTON_PRIMARY, .is_default = true,
         .request = request_for_mode(MODE_CAREER, 0)}};
    for (int32_t i = 0; i < LENGTH(buttons); i++)
        bar_add(frame, buttons[i])->layout.grow = 1;
    add_confetti(frame->view, lesson->finish, 70);
}

static void describe(void *state, Frame *frame)
{
    if (is_finished(state))
        describe_finish(state, frame);
    else
        describe_step(state, frame);
}

static void speak(void *state, Message *message)
{
    const Lesson *lesson = state;
    if (is_finished(lesson) || !live_has_landed(&lesson->live))
        return;
    message->is_large = true;
    if (lesson->objection)
        message_add(message, words("%s", _(lesson->objection)), COLOR_BAD);
    else
        message_add(message, words("%s", _(lesson_step(lesson->step)->sentence)), COLOR_TEXT);
}

const Mode LESSON_MODE = {.name = "lesson",
                          .size = sizeof(Lesson),
                          .open = open,
                          .close = close,
                          .update = update,
                          .rehearsable = {read_on, begin_again},
                          .show = show,
                          .describe = describe,
                          .speak = speak};
