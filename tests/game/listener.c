#include "game/listener.h"

#include "game/screen/tabletop.h"
#include "game/sentence_list.h"
#include "game/sight.h"

#include <check.h>
#include <ctype.h>
#include <math.h>
#include <string.h>

static const uint32_t EVERY_MODE = UINT32_MAX;

static uint32_t modes_heard; /* a bit for each */
static SentenceList *list;
static SentenceList *of_rounds[2]; /* which test_sentences.c holds to be complete */

static bool is_within(StageRect inner, StageRect outer)
{
    return inner.x >= outer.x - 1 && inner.x + inner.w <= outer.x + outer.w + 1 &&
           inner.y >= outer.y - 1 && inner.y + inner.h <= outer.y + outer.h + 1;
}

/* Of the letters themselves, without the room above and below them. */
static StageRect ink_of(const StageSprite *text)
{
    const StageRect area = text->area;
    return (StageRect){area.x, area.y + area.h / 4, area.w, area.h / 2};
}

static bool overlap(StageRect a, StageRect b)
{
    return a.x + 1 < b.x + b.w && b.x + 1 < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;
}

/* Whether a later text runs into this one, with nothing laid over it in between. */
static bool is_run_into(const StagePicture *picture, const StageSprite *text)
{
    for (const StageSprite *at = text + 1; at < picture->sprites + picture->count; at++) {
        if (!stage_sprite_is_text(at) && is_within(ink_of(text), at->area))
            return false;
        if (stage_sprite_is_text(at) && overlap(ink_of(text), ink_of(at)))
            return true;
    }
    return false;
}

static void expect_to_fit(const StagePicture *picture, const StageSprite *text)
{
    const StageRect window = {0, 0, (float)picture->size.w, (float)picture->size.h};
    const char *fault = strstr(text->label, "…")           ? "is cut short"
                        : !is_within(ink_of(text), window) ? "leaves the window"
                        : is_run_into(picture, text)       ? "runs into another text"
                                                           : NULL;
    if (fault)
        ck_abort_msg("\"%s\" %s, in: %s", text->label, fault, all_texts(picture).text);
}

/* Whether it is the next line of the same paragraph. */
static bool goes_on(const StageSprite *line, const StageSprite *next)
{
    const StageRect a = line->area, b = next->area;
    const bool is_aligned = a.x == b.x || fabsf(stage_centre(a).x - stage_centre(b).x) <= 1;
    return stage_sprite_is_text(next) && next->tint == line->tint && is_aligned &&
           fabsf(a.h - b.h) <= 1 && b.y - a.y > 0.9F * a.h && b.y - a.y < 1.3F * a.h;
}

static int32_t count_words(const char *text)
{
    int32_t count = 0;
    for (const char *at = text; *at; at++)
        count += isalpha((unsigned char)*at) && (at == text || at[-1] == ' ');
    return count;
}

static void hear(const char *text, bool keeps_numbers)
{
    while (*text) {
        const Words sentence = take_sentence(&text);
        if (count_words(sentence.text) >= 2 && !list_tick_off(of_rounds[0], sentence.text) &&
            !list_tick_off(of_rounds[1], sentence.text) && !list_tick_off(list, sentence.text))
            list_expect(list, (keeps_numbers ? sentence : without_numbers(sentence.text)).text);
    }
}

/* There the numbers are part of what is taught, and owe nothing to chance. */
static bool has_set_numbers(const App *app)
{
    const ModeId mode = app_front(app)->id;
    return mode == MODE_LESSON || mode == MODE_LOBBY || app->shell.panel == &COUNTING_PANEL ||
           (mode == MODE_CAREER && !app_showing(app).top);
}

/* The table is drawn first, and its labels have tests of their own. */
static size_t sprites_of_table(const Player *player)
{
    static StagePicture alone;
    const Showing showing = app_showing(player->app);
    stage_picture_begin(&alone, player->host.assets, picture_of(player)->size);
    alone.pen.scale = LEAST_WIDTH / SCREEN_LEAST_WIDTH;
    if (showing.top)
        table_picture_draw(&(Frame){&player->app->shell, &alone, SCREEN_LEAST_WIDTH,
                                    SCREEN_LEAST_HEIGHT,
                                    .drawer = drawer_openness(&player->app->drawer, 0),
                                    .headroom = showing.headroom},
                           showing.top, showing.look);
    return alone.count;
}

static void read_picture(Player *player)
{
    if (!is_at_rest(player) || player->app->shell.panel == &MENU_PANEL ||
        !(modes_heard >> app_front(player->app)->id & 1))
        return;
    const StagePicture *picture = picture_of(player);
    const StageSprite *end = picture->sprites + picture->count;
    Words paragraph = {{0}};
    for (const StageSprite *at = picture->sprites + sprites_of_table(player); at < end; at++) {
        if (!stage_sprite_is_text(at))
            continue;
        expect_to_fit(picture, at);
        words_join(&paragraph, " ", at->label);
        if (at + 1 < end && goes_on(at, at + 1))
            continue;
        hear(paragraph.text, has_set_numbers(player->app));
        paragraph = (Words){{0}};
    }
}

void listen_to(Player *player, const char *name)
{
    list = list_read(name);
    of_rounds[0] = list_read("sentences.txt");
    of_rounds[1] = list_read("reasons.txt");
    modes_heard = EVERY_MODE;
    player->watch = read_picture;
    read_picture(player);
}

void listen_only_in(ModeId mode)
{
    modes_heard = UINT32_C(1) << mode;
}

void ask_why_not(Player *player, const char *name)
{
    const StageControl *control = control_named(player, name);
    ck_assert_msg(control->disabled, "%s is not disabled", name);
    send_input(player, (StageInput){.kind = STAGE_INPUT_MOVE, .at = stage_centre(control->area)});
    come_to_rest(player);
    send_input(player, (StageInput){.kind = STAGE_INPUT_MOVE});
    come_to_rest(player);
}

void stop_listening(Player *player)
{
    player->watch = NULL;
    list_free(of_rounds[0]);
    list_free(of_rounds[1]);
    list_expect_no_difference(list);
}
