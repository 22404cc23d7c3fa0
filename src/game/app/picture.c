#include "game/app/parts.h"

#include "game/modes/lobby/lobby.h"
#include "game/screen/bar.h"
#include "game/screen/tabletop.h"

#include <math.h>

/* The buttons that are there in every mode. */
static void draw_corner(const App *app, Frame *frame)
{
    const bool muted = shell_setting(frame->shell, SETTING_MUTED);
    Button buttons[] = {
        button_for_setting(frame, SETTING_MUTED, !muted),
        {"Help", .icon = "help", .request = {REQUEST_TOGGLE_PANEL, .panel = &HELP_PANEL},
         .key = STAGE_KEY_F1},
        {"Menu", .icon = "menu", .request = {REQUEST_TOGGLE_PANEL, .panel = &MENU_PANEL},
         .key = app->overlay || !app_showing(app).top ? STAGE_KEY_NONE : STAGE_KEY_ESCAPE},
    };
    buttons[0].icon = muted ? "muted" : "sound";
    buttons[0].key = 'm';
    buttons[0].name = "Mute";
    const StageRect row = {frame->width - 156, frame->height - BAR_HEIGHT / 2 - 22, 144, 44};
    for (int32_t i = 0; i < LENGTH(buttons); i++) {
        buttons[i].style = BUTTON_BARE;
        widget_button(frame, part_of(row, i, LENGTH(buttons)), buttons[i]);
    }
}

static void draw_lobby_button(const App *app, Frame *frame)
{
    if (app_front(app)->id != MODE_LOBBY)
        widget_button(frame, (StageRect){10, 10, 44, 44},
                      (Button){"Lobby", .icon = "lobby", .style = BUTTON_BARE, .key = LOBBY_KEY,
                               .request = opening_lobby_request(app)});
}

/* A page cannot zoom out as a table does, so it is dimmed and disabled behind the drawer. */
static void shade_page(Frame *frame)
{
    frame->shell->ui.count = 0;
    stage_fill(frame->picture, (StageRect){0, 0, frame->width + 1, frame->height + 1},
               stage_fade(STAGE_BLACK, 0.65F * frame->drawer));
}

static void draw_message(const App *app, Frame *frame, const Tabletop *top)
{
    const OpenMode *front = app_front(app);
    Message message = {0};
    message_add(&message, frame->why, COLOR_GOLD_LIGHT);
    message_add(&message, app->shell.notice, app->shell.notice_color);
    if (!frame->why.text[0] && !app_is_in_trouble(app) && front->mode->speak)
        front->mode->speak(front->state, &message);
    message_draw(frame, &message,
                 top && !message.steady
                     ? stage_tween_progress(top->scene.settling, tabletop_time(top, frame->between))
                     : 1);
}

/* The order of drawing is also the Tab order. */
static void compose(App *app, StagePicture *picture, float between)
{
    const OpenMode *front = app_front(app);
    const Showing showing = app_showing(app);
    const StageSize size = picture->size;
    const float scale =
        fminf((float)size.w / SCREEN_LEAST_WIDTH, (float)size.h / SCREEN_LEAST_HEIGHT);
    picture->pen.scale = scale;
    Frame frame = {.shell = &app->shell,
                   .picture = picture,
                   .width = (float)size.w / scale,
                   .height = (float)size.h / scale,
                   .between = between,
                   .drawer = drawer_openness(&app->drawer, between),
                   .headroom = showing.headroom,
                   .footroom = showing.top ? bar_footroom((float)size.h / scale) : 0,
                   .owner = front->state};
    frame.table_width = frame.width - DRAWER_WIDTH * frame.drawer;

    stage_ui_begin(&app->shell.ui);
    if (showing.top)
        table_picture_draw(&frame, showing.top, showing.look);
    if (!app_is_in_trouble(app)) {
        front->mode->draw(front->state, &frame);
        if (!showing.top && drawer_panel(&app->drawer))
            shade_page(&frame);
        draw_corner(app, &frame);
        draw_lobby_button(app, &frame);
    }
    drawer_draw(&app->drawer, &frame);
    draw_message(app, &frame, showing.top);
}

void picture_draw(App *app, StagePicture *picture, float between)
{
    compose(app, picture, between);
    if (stage_ui_end(&app->shell.ui)) {
        stage_picture_begin(picture, picture->assets, picture->size);
        compose(app, picture, between);
        stage_ui_end(&app->shell.ui);
    }
}
