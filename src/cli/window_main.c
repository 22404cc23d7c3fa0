/* The `blackjack-window` program, which `blackjack` becomes in order to show the game. */
#include "cli/setup.h"
#include "cli/trace.h"

#include <stage/window.h>

#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

/* Beside the program in a build folder; otherwise where `meson install` puts them. */
static StageAssets *open_assets(void)
{
    Path self = {{0}};
    const char *home =
        readlink("/proc/self/exe", self.text, sizeof self.text - 1) > 0 ? dirname(self.text) : ".";
    Path folder;
    snprintf(folder.text, sizeof folder.text, "%s/assets", home);
    if (access(folder.text, F_OK) != 0)
        snprintf(folder.text, sizeof folder.text, "%s/%s", home, INSTALLED_ASSETS);
    return stage_assets_open(folder.text);
}

static void apply_flags(const Options *options, Settings *settings)
{
    if (options_have(options, FLAG_SIZE)) {
        settings_override(settings, SETTING_WIDTH, options->width);
        settings_override(settings, SETTING_HEIGHT, options->height);
        settings_override(settings, SETTING_FULLSCREEN, false);
    }
    if (options_have(options, FLAG_FULLSCREEN))
        settings_override(settings, SETTING_FULLSCREEN, true);
    if (options_have(options, FLAG_MUTE))
        settings_override(settings, SETTING_MUTED, true);
}

static StageWindow *open_window(const Options *options, const Settings *settings,
                                StageAssets *assets)
{
    return stage_window_open(
        &(StageWindowSetup){.title = "Blackjack",
                            .icon = "icon.svg",
                            .size = {settings->of[SETTING_WIDTH], settings->of[SETTING_HEIGHT]},
                            .least_size = {LEAST_WIDTH, LEAST_HEIGHT},
                            .fullscreen = settings->of[SETTING_FULLSCREEN],
                            .software = options_have(options, FLAG_SOFTWARE)},
        assets);
}

static void play(const Options *options, Game *game, const StageHost *host)
{
    const StageProgram program = game_start(game, host);
    StageLoop *loop = stage_loop_new(host, program);
    char *last_trace = NULL;
    while (stage_loop_frame(loop))
        if (options_have(options, FLAG_TRACE) && program.activity(game) == STAGE_RESTING)
            trace_print(game, stage_loop_picture(loop), &last_trace);
    free(last_trace);
    stage_loop_free(loop);
}

static ExitStatus run(const Options *options, StageAssets *assets)
{
    Path folder;
    SessionSetup setup;
    Failure failure;
    Game *game =
        setup_session(options, &folder, &setup, &failure) ? game_open(&setup, &failure) : NULL;
    if (!game)
        return report_failure(&failure);
    if (failure.kind != FAILURE_NONE) /* the window says so too, and offers a way on */
        report_failure(&failure);

    apply_flags(options, game_settings(game));
    StageWindow *window = open_window(options, game_settings(game), assets);
    ExitStatus status = STATUS_DONE;
    if (window)
        play(options, game, stage_window_host(window));
    else
        status = report(STATUS_FAILED,
                        "Cannot open a window: %s. Start the game from a desktop, where DISPLAY or "
                        "WAYLAND_DISPLAY is set; `blackjack engine` needs no display.",
                        stage_window_error());
    game_close(game);
    stage_window_close(window);
    return status;
}

int main(int argc, char **argv)
{
    Options options;
    ExitStatus status = STATUS_DONE;
    if (!options_read(&options, argc, argv, &status))
        return (int)status;
    StageAssets *assets = open_assets();
    art_require_all(assets);
    if (!stage_assets_error(assets))
        status = run(&options, assets);
    if (stage_assets_error(assets))
        status = report(STATUS_FAILED, "%s Build or install the game again to restore its assets.",
                        stage_assets_error(assets));
    stage_assets_close(assets);
    options_free(&options);
    return (int)status;
}
