/* Every card can be read, and nothing lies over one. */
#include "engine/random_play.h"
#include "game/player.h"
#include "game/sight.h"
#include "support/suite.h"

#include <stage/text.h>

#include <math.h>

static bool is_on_felt(StageRect area)
{
    const float across = fabsf(stage_centre(area).x - TABLE_MIDDLE) + area.w / 2;
    const float down = area.y + area.h - (RAIL_Y - RAIL_RADIUS);
    return area.y >= 0 && across <= TABLE_WIDTH / 2 && hypotf(across, down) <= RAIL_RADIUS &&
           !stage_overlap(area, SHOE_AREA) && !stage_overlap(area, TRAY_AREA);
}

/* The cards in the order that they are drawn, each with the hand that holds it. */
typedef struct {
    CardPose poses[BJ_MAX_ROUND_CARDS];
    int32_t hands[BJ_MAX_ROUND_CARDS];
    int32_t count;
} Spread;

static void lay(Spread *spread, int32_t hand, CardPose pose)
{
    const StageRect area = layout_card_area(pose);
    ENSURE(is_on_felt(area));
    for (int32_t i = 0; i < spread->count; i++) {
        const float width = spread->poses[i].width;
        const StageRect under = layout_card_area(spread->poses[i]);
        const StageRect index = {under.x, under.y, width * INDEX_WIDTH, width * INDEX_HEIGHT};
        ENSURE(!stage_overlap(area, spread->hands[i] == hand ? index : stage_grow(under, 4)));
    }
    spread->poses[spread->count] = pose;
    spread->hands[spread->count++] = hand;
}

START_TEST(hands_of_any_length_are_readable_and_apart)
{
    enum { LONGEST_DEALER = 13 };
    const int32_t hands = _i;
    for (int32_t cards = 1; cards <= BJ_MAX_HAND_CARDS; cards++) {
        for (int32_t doubled = 0; doubled <= (cards == 3); doubled++) {
            Spread spread = {0};
            const int32_t dealer_cards = cards < LONGEST_DEALER ? cards : LONGEST_DEALER;
            for (int32_t i = 0; i < dealer_cards; i++)
                lay(&spread, BJ_DEALER, layout_dealer_card(i, dealer_cards));
            for (int32_t hand = 0; hand < hands; hand++)
                for (int32_t i = 0; i < cards; i++)
                    lay(&spread, hand, layout_player_card(hand, hands, i, cards, doubled));
        }
    }
}
END_TEST

static bool is_within(StageRect area, StageSize window)
{
    return area.x >= 0 && area.y >= 0 && area.x + area.w <= (float)window.w &&
           area.y + area.h <= (float)window.h;
}

/* A card's sprite has a margin for its shadow. */
static StageRect paper_of(const StageSprite *card)
{
    return stage_grow(stage_sprite_bounds(card), -card->area.w * 0.08F);
}

/* The table's cards are drawn together, beginning with the dealer's up card. */
static void expect_cards_uncovered(Player *player)
{
    const StagePicture *picture = picture_of(player);
    const Scene *scene = &app_showing(player->app).top->scene;
    size_t count = scene->dealer.count;
    for (uint8_t i = 0; i < scene->hand_count; i++)
        count += scene->hands[i].count;
    const StageSprite *end = picture->sprites + picture->count;
    const StageSprite *cards = picture->sprites;
    while (cards < end && !is_card_face(cards))
        cards++;
    ENSURE(cards + count <= end);

    for (const StageSprite *card = cards; card < cards + count; card++) {
        ENSURE(is_card(card) && is_within(paper_of(card), picture->size));
        for (const StageSprite *above = cards + count; above < end; above++)
            if (stage_overlap(paper_of(card), above->area))
                ck_abort_msg("%s is covered at %.0f, %.0f, beside: %s", card->label, above->area.x,
                             above->area.y, all_texts(picture).text);
    }
}

/* A control that lies within another, as Edit does in its table's row, is meant to. */
static void expect_controls_usable(const Player *player)
{
    const StageUi *ui = &player->app->shell.ui;
    const StagePicture *picture = picture_of(player);
    for (size_t i = 0; i < ui->count; i++) {
        const StageControl *control = &ui->controls[i];
        ENSURE(is_within(control->area, picture->size));
        for (size_t later = i + 1; later < ui->count; later++)
            if (stage_contains(ui->controls[later].area, stage_centre(control->area)))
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

/* No shoe can deal this, so the scene is given it directly. */
START_TEST(four_hands_of_twenty_cards_are_shown_whole)
{
    Player *player = sit_down((Seating){"T 9 T 8", .rules = {"decks=1"}, "100"});
    press(player, "\ns");
    BjView view = view_of(player);
    while (view.hands[0].count < BJ_MAX_HAND_CARDS)
        view.hands[0].cards[view.hands[0].count++] = bj_card(BJ_ACE, BJ_SPADES);
    while (view.hand_count < BJ_MAX_HANDS)
        view.hands[view.hand_count++] = view.hands[0];
    scene_show(&app_live(player->app)->top.scene, &view);
    player->watch = expect_cards_uncovered;
    click(player, "Menu; Close");
    leave(player);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, hands_of_any_length_are_readable_and_apart, 1, BJ_MAX_HANDS + 1);
    tcase_add_loop_test(tests, no_panel_or_prompt_covers_a_card, 0, LENGTH(SIZES));
    tcase_add_test(tests, four_hands_of_twenty_cards_are_shown_whole);
}
