#include "game/listener.h"

#include "game/screens.h"
#include "game/sentence_list.h"
#include "game/sight.h"

#include <check.h>
#include <ctype.h>
#include <string.h>

static const uint32_t EVERY_MODE = UINT32_MAX;

static uint32_t modes_heard; /* a bit for each */
static SentenceList *list;
static SentenceList *of_rounds[2]; /* which test_sentences.c holds to be complete */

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

static void read_picture(Player *player)
{
    if (!is_at_rest(player) || player->app->shell.panel == &MENU_PANEL ||
        !(modes_heard >> app_front(player->app)->id & 1))
        return;
    expect_screen(player, "a picture");
    const StageTree *tree = &player->app->shell.tree;
    for (const StageNode *node = tree->nodes; node; node = stage_node_after(node, tree->nodes))
        if (node->text)
            hear(node->text, has_set_numbers(player->app));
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
    send_input(player, (StageInput){.kind = STAGE_INPUT_MOVE, .at = point_at(player, name)});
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
