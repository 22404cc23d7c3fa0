#include <stage/window.h>

#include "assets_private.h"
#include "events.h"
#include "placement.h"
#include "renderer.h"
#include "speaker.h"

#include <time.h>

enum { ICON_PIXELS = 64, USUAL_FRAME_RATE = 60, WAKE_EVENT = SDL_USEREVENT, PASTE_EVENT };
#define MILLISECOND (STAGE_SECOND / 1000)

/* Painting everything afresh takes several frames. So while the edge is dragged the picture is
 * stretched, until the drag pauses or the stretch becomes ugly. */
#define RESIZE_PAUSE (120 * MILLISECOND)
#define SETTLING_TIME (250 * MILLISECOND)
static const float MOST_STRETCH = 1.3F;

struct StageWindow {
    StageHost host;
    SDL_Window *sdl;
    Renderer *renderer;
    Speaker speaker;
    Placement placement;
    StageNanoseconds settle_time; /* when the placement is next looked at, or STAGE_FOREVER */
    StageRect typing;
    bool key_is_held;
    StageSize picture_size;
    StageNanoseconds resize_time; /* when the picture takes the window's size, or STAGE_FOREVER */
    SDL_Event event;              /* the last, which typed text points into */
    char *pasted;
};

static StageNanoseconds now(void *context)
{
    (void)context;
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec * STAGE_SECOND + time.tv_nsec;
}

static StageSize output_size(const StageWindow *window)
{
    StageSize size = {1, 1};
    SDL_GetWindowSizeInPixels(window->sdl, &size.w, &size.h);
    return size;
}

static StageSize size_in_units(const StageWindow *window)
{
    StageSize size = {1, 1};
    SDL_GetWindowSize(window->sdl, &size.w, &size.h);
    return size;
}

static StagePoint ratio(StageSize size, StageSize base)
{
    return (StagePoint){(float)size.w / (float)base.w, (float)size.h / (float)base.h};
}

static void note_resize(StageWindow *window)
{
    const StagePoint stretch = ratio(output_size(window), window->picture_size);
    const bool ugly = fmaxf(stretch.x, stretch.y) > MOST_STRETCH ||
                      fminf(stretch.x, stretch.y) < 1 / MOST_STRETCH;
    window->resize_time = now(window) + (ugly ? 0 : RESIZE_PAUSE);
}

static StageInput finish_resize(StageWindow *window)
{
    const Uint32 imposed = SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MAXIMIZED;
    window->resize_time = STAGE_FOREVER;
    window->picture_size = output_size(window);
    window->renderer->stale = true;
    StageInput input = {.kind = STAGE_INPUT_RESIZED};
    if (!(SDL_GetWindowFlags(window->sdl) & imposed))
        input.window = size_in_units(window);
    return input;
}

/* Deals with an event that concerns the picture alone, and returns whether it was one. */
static bool refresh_for(StageWindow *window, const SDL_Event *event)
{
    if (event->type == SDL_RENDER_TARGETS_RESET || event->type == SDL_RENDER_DEVICE_RESET) {
        renderer_reset(window->renderer);
        return true;
    }
    const Uint8 change = event->type == SDL_WINDOWEVENT ? event->window.event : 0;
    if (change == SDL_WINDOWEVENT_SIZE_CHANGED)
        note_resize(window);
    else if (change != SDL_WINDOWEVENT_EXPOSED)
        return event->type == WAKE_EVENT;
    window->renderer->stale = true;
    return true;
}

static bool translate(StageWindow *window, StageInput *input)
{
    const SDL_Event *event = &window->event;
    if (placement_may_change(event))
        window->settle_time = now(window) + SETTLING_TIME;
    if (refresh_for(window, event)) {
        *input = (StageInput){.kind = STAGE_INPUT_WAKE};
        return true;
    }
    if (event->type == SDL_AUDIODEVICEREMOVED && !event->adevice.iscapture)
        speaker_close(&window->speaker);
    if (event->type == SDL_QUIT && window->settle_time != STAGE_FOREVER) {
        window->settle_time = 0; /* the program hears where it was before it goes */
        SDL_PushEvent(&window->event);
        return false;
    }
    if (event->type == PASTE_EVENT)
        *input = (StageInput){.kind = STAGE_INPUT_PASTED};
    else if (!input_from_event(event, ratio(window->picture_size, size_in_units(window)), input))
        return false;
    if (input->kind == STAGE_INPUT_KEY)
        window->key_is_held = input->repeated;
    if (input->kind == STAGE_INPUT_TYPED)
        input->repeated = window->key_is_held;
    if (input->kind == STAGE_INPUT_PASTED) {
        SDL_free(window->pasted);
        input->text = window->pasted = SDL_GetClipboardText();
    }
    return true;
}

static int milliseconds_until(StageNanoseconds time)
{
    if (time == STAGE_FOREVER)
        return -1;
    const StageNanoseconds left = time - now(NULL);
    return left > 0 ? (int)((left - 1) / MILLISECOND + 1) : 0;
}

static bool wait_for_input(void *context, StageNanoseconds deadline, StageInput *input)
{
    StageWindow *window = context;
    for (;;) {
        if (now(window) >= window->resize_time) {
            *input = finish_resize(window);
            return true;
        }
        if (now(window) >= window->settle_time) {
            window->settle_time = STAGE_FOREVER;
            if (placement_observe(&window->placement)) {
                *input =
                    (StageInput){.kind = STAGE_INPUT_PLACED, .placement = window->placement.now};
                return true;
            }
        }
        const StageNanoseconds chore = SDL_min(window->resize_time, window->settle_time);
        const StageNanoseconds silence =
            deadline == STAGE_FOREVER ? speaker_idle_time(&window->speaker) : STAGE_FOREVER;
        const StageNanoseconds until = SDL_min(deadline, SDL_min(chore, silence));
        if (SDL_WaitEventTimeout(&window->event, milliseconds_until(until))) {
            if (translate(window, input))
                return true;
        } else if (now(window) >= deadline) {
            return false;
        } else if (now(window) >= silence) {
            speaker_close(&window->speaker);
        }
    }
}

static StageSize picture_size(void *context)
{
    return ((const StageWindow *)context)->picture_size;
}

static void present(void *context, const StagePicture *picture)
{
    StageWindow *window = context;
    const Damage drawn = renderer_draw(window->renderer, picture, output_size(window));
    if (drawn.count == 0)
        return;
    if (window->renderer->keeps_pixels)
        SDL_UpdateWindowSurfaceRects(window->sdl, drawn.rects, drawn.count);
    else
        SDL_RenderPresent(window->renderer->sdl);
}

/* While text is expected an input method takes the keys for itself, and shows its choices there. */
static void expect_text(void *context, StageRect where)
{
    StageWindow *window = context;
    const StageRect before = window->typing;
    window->typing = where;
    if (where.w > 0 && (where.x != before.x || where.y != before.y || before.w == 0)) {
        const StagePoint scale = ratio(size_in_units(window), window->picture_size);
        SDL_SetTextInputRect(&(SDL_Rect){(int)(where.x * scale.x), (int)(where.y * scale.y),
                                         (int)(where.w * scale.x), (int)(where.h * scale.y)});
    }
    if (where.w > 0 && before.w == 0)
        SDL_StartTextInput();
    else if (where.w == 0 && before.w > 0)
        SDL_StopTextInput();
}

static void sound(void *context, StageSound sound)
{
    StageWindow *window = context;
    speaker_play(&window->speaker, window->host.assets, sound, now(window));
}

static void play(void *context, const char *name, float volume)
{
    sound(context, (StageSound){.name = name, .volume = volume});
}

static void set_fullscreen(void *context, bool fullscreen)
{
    placement_set_fullscreen(&((StageWindow *)context)->placement, fullscreen);
}

static void copy(void *context, const char *text)
{
    (void)context;
    SDL_SetClipboardText(text);
}

static void ask_for_paste(void *context)
{
    (void)context;
    SDL_PushEvent(&(SDL_Event){.type = PASTE_EVENT});
}

static void wake(void *context)
{
    (void)context;
    SDL_PushEvent(&(SDL_Event){.type = WAKE_EVENT});
}

/* With no display SDL falls back on drivers that show nothing, unless one is asked for by name. */
static bool start_video(void)
{
    if (SDL_Init(SDL_INIT_VIDEO) != 0)
        return false;
    const char *driver = SDL_GetCurrentVideoDriver();
    const bool unseen = strcmp(driver, "offscreen") == 0 || strcmp(driver, "dummy") == 0;
    if (unseen && !SDL_GetHint(SDL_HINT_VIDEODRIVER)) {
        SDL_SetError("no display was found");
        return false;
    }
    return true;
}

static bool create(StageWindow *window, const StageWindowSetup *setup)
{
    SDL_SetHint(SDL_HINT_APP_NAME, setup->title);
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    if (!start_video())
        return false;
    /* Or even software frames go through OpenGL. Under Wayland, SDL has no other way. */
    if (setup->software && strcmp(SDL_GetCurrentVideoDriver(), "wayland") != 0)
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    /* SDL 2.26 gives a software surface one pixel to a window unit, whatever the screen. */
    const Uint32 density = setup->software ? 0 : SDL_WINDOW_ALLOW_HIGHDPI;
    window->sdl = placement_create_window(setup, density);
    if (!window->sdl)
        return false;
    SDL_StopTextInput();
    SDL_Renderer *renderer = SDL_CreateRenderer(
        window->sdl, -1, setup->software ? SDL_RENDERER_SOFTWARE : SDL_RENDERER_PRESENTVSYNC);
    if (renderer)
        window->renderer = renderer_new(renderer);
    return renderer != NULL;
}

static int32_t frame_rate(SDL_Window *window)
{
    SDL_DisplayMode mode = {0};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window), &mode);
    return SDL_max(mode.refresh_rate, USUAL_FRAME_RATE);
}

StageWindow *stage_window_open(const StageWindowSetup *setup, StageAssets *assets)
{
    StageWindow *window = stage_allocate(sizeof *window);
    if (!create(window, setup)) {
        free(window); /* SDL is left running, since stopping it would lose the error */
        return NULL;
    }
    SDL_Surface *icon = surface_over_bitmap(stage_assets_image(assets, setup->icon, ICON_PIXELS));
    SDL_SetWindowIcon(window->sdl, icon);
    SDL_FreeSurface(icon);

    assets->prefetches = true;
    window->placement = placement_begin(window->sdl, setup);
    window->picture_size = output_size(window);
    window->resize_time = window->settle_time = STAGE_FOREVER;
    window->host = (StageHost){.context = window,
                               .assets = assets,
                               .frames_per_second = frame_rate(window->sdl),
                               .now = now,
                               .wait = wait_for_input,
                               .size = picture_size,
                               .present = present,
                               .expect_text = expect_text,
                               .play = play,
                               .sound = sound,
                               .set_fullscreen = set_fullscreen,
                               .ask_for_paste = ask_for_paste,
                               .copy = copy,
                               .wake = wake};
    return window;
}

const char *stage_window_error(void)
{
    return SDL_GetError();
}

void stage_window_close(StageWindow *window)
{
    if (!window)
        return;
    speaker_close(&window->speaker);
    renderer_free(window->renderer);
    SDL_free(window->pasted);
    SDL_DestroyWindow(window->sdl);
    SDL_Quit();
    free(window);
}

const StageHost *stage_window_host(const StageWindow *window)
{
    return &window->host;
}
