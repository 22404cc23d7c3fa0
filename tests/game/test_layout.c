/* No panel or prompt lies over a card, and every control can be reached. */
#include "engine/random_play.h"
#include "game/legibility.h"
#include "game/player.h"
#include "game/sight.h"
#include "support/suite.h"

#include <stage/text.h>

static bool is_within(StageRect area, StageSize window)
{
    return area.x >= 0 && area.y >= 0 && area.x + area.w <= (float)window.w &&
           area.y + area.h <= (float)window.h;
}

/* The table is stretched while a panel slides. Undoing that for the whole picture keeps what lies
 * over what. */
static void expect_cards_uncovered(Player *player)
{
    static StagePicture picture;
    picture = *picture_of(player);
    const StageSprite *shoe = find_label(&picture, "table/shoe-base.svg");
    const StageSize *painted = shoe->recipe;
    const StagePoint by = {(float)painted->w / shoe->area.w, (float)painted->h / shoe->area.h};
    for (size_t i = 0; i < picture.count; i++) {
        StageRect *area = &picture.sprites[i].area;
        *area = (StageRect){area->x * by.x, area->y * by.y, area->w * by.x, area->h * by.y};
    }
    picture.size.w = (int32_t)((float)picture.size.w * by.x);
    expect_table_legible(&picture, &app_showing(player->app).top->scene);
}

/* A control that lies within another, as Edit does in its table's row, is meant to. */
static bool hides(StageRect above, StageRect below)
{
    const StageRect core = stage_grow(above, -2);
    const bool is_inside = stage_contains(below, (StagePoint){core.x, core.y}) &&
                           stage_contains(below, (StagePoint){core.x + core.w, core.y + core.h});
    return stage_contains(above, stage_centre(below)) || (stage_overlap(core, below) && !is_inside);
}

static void expect_controls_usable(const Player *player)
{
    const StageUi *ui = &player->app->shell.ui;
    const StagePicture *picture = picture_of(player);
    for (size_t i = 0; i < ui->count; i++) {
        const StageControl *control = &ui->controls[i];
        ENSURE(is_within(control->area, picture->size));
        for (size_t later = i + 1; later < ui->count; later++)
            if (hides(ui->controls[later].area, control->area))
                ck_abort_msg("%s hides %s", ui->controls[later].name.text, control->name.text);
    }
    for (size_t i = 0; i < picture->count; i++)
        if (stage_sprite_is_text(&picture->sprites[i]))
            ENSURE(is_within(picture->sprites[i].area, picture->size));
}

static void visit_every_panel(Player *player)
{
    static const char *const ROUTES[] = {
        "Buy in",
        "Help; Help The game",
        "Help; Help Moves",
        "Help; Help This table",
        "Help; Help Keys",
        "Menu",
        "Menu; Open Tables",
        "Menu; Open Tables; Make your own",
        "Menu; Open Appearance",
        "Menu; Open History",
        "Menu; Open Statistics; Show Results",
        "Menu; Open Statistics; Show Luck or skill?",
        "Menu; Open Coach",
        "Menu; Open Strategy chart; Chart Hard",
        "Menu; Open Strategy chart; Chart Pairs",
        "Menu; Open Drills",
        "Menu; New game",
    };
    player->watch = expect_cards_uncovered;
    for (int32_t i = 0; i < LENGTH(ROUTES); i++) {
        click(player, ROUTES[i]);
        expect_controls_usable(player);
        click(player, "Close");
    }
    expect_controls_usable(player);
    player->watch = NULL;
}

static const StageSize SIZES[] = {{LEAST_WIDTH, LEAST_HEIGHT}, {800, 1400}, {3840, 2160}};

START_TEST(no_panel_or_prompt_covers_a_card)
{
    Player *player = sit_down((Seating){"T 9 T 8  8 6 8 T 8 8 8 3 2 3 2 3 2 2 T",
                                        .rules = {"decks=2", "penetration=75", "max_hands=4"},
                                        "1000", .size = SIZES[_i]});
    click(player, "Menu; Open Coach; always_hint; mistakes Tell me after; show_running; show_true; "
                  "show_decks; show_edge; Close");
    press(player, "\ns25\nppps");
    ck_assert_int_eq(view_of(player).hand_count, BJ_MAX_HANDS);
    visit_every_panel(player);
    press(player, "dss");
    ck_assert_int_eq(view_of(player).phase, BJ_PHASE_BETTING);
    visit_every_panel(player);
    leave(player);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, no_panel_or_prompt_covers_a_card, 0, LENGTH(SIZES));
}
