/* An empty window that prints, as a line of JSON, whether stage says that it is hidden. */
#include <stage/window.h>

#include <stdio.h>
#include <stdlib.h>

int main(void)
{
    static StagePicture picture;
    StageAssets *assets = stage_assets_open(ASSETS);
    StageWindow *window = stage_window_open(
        &(StageWindowSetup){"Visibility", "icon.svg", {300, 200}, {30, 20}, .software = true},
        assets);
    if (!window)
        return EXIT_FAILURE;
    const StageHost *host = stage_window_host(window);
    StageInput input = {.kind = STAGE_INPUT_SHOWN};
    do {
        stage_picture_begin(&picture, assets, host->size(host->context));
        stage_fill(&picture, picture.pen.clip, STAGE_WHITE);
        host->present(host->context, &picture);
        if (input.kind == STAGE_INPUT_HIDDEN || input.kind == STAGE_INPUT_SHOWN)
            printf("{\"hidden\": %s}\n", input.kind == STAGE_INPUT_HIDDEN ? "true" : "false");
        fflush(stdout);
    } while (host->wait(host->context, STAGE_FOREVER, &input) && input.kind != STAGE_INPUT_QUIT);
    stage_window_close(window);
    stage_assets_close(assets);
    return EXIT_SUCCESS;
}
