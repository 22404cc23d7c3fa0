#include "game/modes/lobby/lobby.h"

#include "game/modes/lobby/standing.h"
#include "game/panels/panel.h"
#include "game/scene/drawing/thumbnails.h"
#include "game/screen/bar.h"
#include "game/screen/page.h"
#include "game/screen/placed.h"
#include "store/progress.h"

static const float INSET = 14;

static const struct {
    const char *name;
    const char *blurb;
    ModeId mode;
    Thumbnail picture;
} ENTRIES[SLOT_COUNT] = {
    [SLOT_FREE] = {"Free play", "Any table, any rules, and as many chips as you like.", MODE_FREE,
                   THUMBNAIL_FREE},
    [SLOT_CAREER] = {"Career", "Six rooms to win, and only skill opens the doors.", MODE_CAREER,
                     THUMBNAIL_CAREER},
    [SLOT_DAILY] = {"Daily shoe", "Twenty rounds, the same for all. Your choices score.",
                    MODE_DAILY, THUMBNAIL_DAILY},
    [SLOT_LESSON] = {"Learn", "Never played? It takes five minutes at the table.", MODE_LESSON,
                     THUMBNAIL_LEARN},
};

typedef struct {
    Shell *shell;
    Session *home;
    ModeId behind;
    bool is_unsaved;
    Date today;
    bool returns_to_daily; /* the daily entry resumes the running try, not today's shoe */
    Standing standings[SLOT_COUNT];
    SaveSlot failed_slot; /* the entry whose save would not open */
    Failure trouble;      /* why not; FAILURE_NONE while the entries are on show */
} Lobby;

static bool read_latest_try(Save *save, void *attempt, Failure *failure)
{
    return progress_read_latest_try(save, attempt, failure);
}

/* The running try may be from another day, as after midnight. If it is under way, the entry shows
 * it and returns to it; otherwise the entry leads to today's shoe. */
static void check_running_daily(Lobby *lobby)
{
    DailyTry latest = {0};
    const bool is_on = lobby->behind == MODE_DAILY &&
                       slots_peek(&lobby->shell->slots, SLOT_DAILY, read_latest_try, &latest, NULL);
    const bool is_under_way = is_on && daily_is_under_way(&latest);
    lobby->returns_to_daily =
        is_under_way || (is_on && latest.date == lobby->today && !latest.is_practice);
    if (is_under_way)
        lobby->standings[SLOT_DAILY] = standing_in_try(&latest, lobby->today);
}

static void read_standings(Lobby *lobby)
{
    lobby->today = shell_today(lobby->shell);
    lobby->standings[SLOT_FREE] = standing_in_free_play(lobby->home);
    for (SaveSlot slot = SLOT_CAREER; slot <= SLOT_LESSON; slot++)
        standing_in_slot(&lobby->shell->slots, slot, lobby->today, &lobby->standings[slot], NULL);
    check_running_daily(lobby);
}

static bool open(void *state, const ModeStart *start)
{
    Lobby *lobby = state;
    lobby->shell = start->shell;
    lobby->home = start->home;
    lobby->is_unsaved = lobby_warns_unsaved(start->setup);
    lobby->behind = (ModeId)start->request->number;
    read_standings(lobby);
    shell_request(start->shell, (Request){.kind = REQUEST_CLOSE_PANEL});
    start->shell->notice.text[0] = '\0';
    return true;
}

static void update(void *state)
{
    Lobby *lobby = state;
    if (lobby->today != shell_today(lobby->shell))
        read_standings(lobby);
}

static bool can_enter(Lobby *lobby, SaveSlot slot)
{
    Slots *slots = &lobby->shell->slots;
    Standing standing;
    return slot == SLOT_FREE ||
           (standing_in_slot(slots, slot, lobby->today, &standing, &lobby->trouble) &&
            slots_session(slots, slot, &lobby->trouble));
}

static void enter(void *state, int32_t entry)
{
    Lobby *lobby = state;
    Shell *shell = lobby->shell;
    const ModeId mode = ENTRIES[entry].mode;
    shell_play_sound(shell, SOUND_CLICK);
    if (!can_enter(lobby, (SaveSlot)entry)) {
        lobby->failed_slot = (SaveSlot)entry;
        stage_ui_reset_focus(&shell->ui);
        return;
    }
    const bool is_first_visit = mode == MODE_FREE && session_view(lobby->home).funds == 0 &&
                                session_last_bet(lobby->home) == 0;
    update(lobby);
    const bool returns = mode == lobby->behind && (mode != MODE_DAILY || lobby->returns_to_daily);
    shell_request(shell, returns ? (Request){.kind = REQUEST_LEAVE} : request_for_mode(mode, 0));
    const BjRules rules = session_view(lobby->home).rules;
    if (is_first_visit)
        shell_request(shell, (Request){REQUEST_BUY_IN, .text = buy_in_usual(&rules).text});
}

static void show_entries(void *state, int32_t unused)
{
    (void)unused;
    Lobby *lobby = state;
    lobby->trouble.kind = FAILURE_NONE;
    stage_ui_reset_focus(&lobby->shell->ui);
}

static void set_aside(void *state, int32_t unused)
{
    Lobby *lobby = state;
    Path kept;
    if (!slots_set_aside(&lobby->shell->slots, lobby->failed_slot, &kept, &lobby->trouble))
        return;
    show_entries(lobby, unused);
    read_standings(lobby);
    shell_notify(lobby->shell, words("The old file is kept as %s", kept.text).text, COLOR_TEXT);
}

static void describe(void *state, Showing *showing)
{
    (void)state, (void)showing;
}

static void draw_entry(const Lobby *lobby, Frame *frame, StageRect area, int32_t entry)
{
    StagePicture *picture = frame->picture;
    const Standing *standing = &lobby->standings[entry];
    page_card(frame, area,
              (Button){ENTRIES[entry].name, .handler = enter, .value = entry,
                       .is_default = ENTRIES[entry].mode == lobby->behind});
    const StageRect inside = stage_grow(area, -INSET);
    const StageRect view = {inside.x, inside.y, inside.w, inside.w * 1.1F};
    thumbnail_mode(picture, view, ENTRIES[entry].picture, settings_look(&lobby->shell->settings));

    const float middle = stage_centre(area).x;
    const float foot = inside.y + inside.h;
    stage_text(picture, ENTRIES[entry].name, (StagePoint){middle, view.y + view.h + 42},
               centred(serif_text(40, COLOR_GOLD_LIGHT)));
    stage_paragraph(picture, ENTRIES[entry].blurb, (StagePoint){middle, view.y + view.h + 76},
                    centred(within(inside.w, body_text(19, COLOR_DIM))));
    stage_text(picture, standing->line.text, (StagePoint){middle, foot - 38},
               centred(within(inside.w, bold_text(19, COLOR_TEXT))));
    if (standing->progress >= 0)
        page_meter(frame, (StageRect){inside.x + 24, foot - 14, inside.w - 48, 4},
                   standing->progress, standing->progress < 1 ? COLOR_GOLD : COLOR_GOOD);
}

static void draw_trouble(const Lobby *lobby, Frame *frame)
{
    const StageRect body =
        page_begin(frame, ENTRIES[lobby->failed_slot].name,
                   "Its save cannot be used. Your other games are not affected.");
    stage_paragraph(frame->picture, lobby->trouble.text,
                    (StagePoint){stage_centre(body).x, body.y + 120},
                    centred(within(800, body_text(22, COLOR_TEXT))));
    page_back_button(frame, (Button){"Back", "Lobby", .handler = show_entries, .is_default = true});
    if (lobby->trouble.kind == FAILURE_DAMAGED || lobby->trouble.kind == FAILURE_NEWER)
        widget_button(frame, bar_row(frame, 380),
                      (Button){"Set it aside and start afresh", "Set it aside and start afresh",
                               .handler = set_aside});
}

static void draw(void *state, Frame *frame)
{
    const Lobby *lobby = state;
    if (lobby->trouble.kind != FAILURE_NONE) {
        draw_trouble(lobby, frame);
        return;
    }
    const PageGrid grid =
        page_begin_grid(frame, "Blackjack", "How would you like to play?", SLOT_COUNT);
    for (int32_t entry = 0; entry < SLOT_COUNT; entry++)
        draw_entry(lobby, frame, page_grid_place(&grid, entry), entry);
    page_end_grid(frame, &grid);
    stage_text(frame->picture,
               lobby->is_unsaved ? NOT_SAVED : "The L key brings you back here at any time.",
               (StagePoint){frame->width / 2, frame->height - BAR_HEIGHT / 2},
               centred(body_text(18, COLOR_DIM)));
}

/* The key that opened the lobby shuts it again, and so does Esc. */
static bool take_input(void *state, const StageInput *input)
{
    Lobby *lobby = state;
    if (input->kind != STAGE_INPUT_KEY || input->repeated ||
        (input->key != STAGE_KEY_ESCAPE && input->key != LOBBY_KEY))
        return false;
    return shell_request(lobby->shell, (Request){.kind = REQUEST_LEAVE});
}

const Mode LOBBY_MODE = {.name = "lobby",
                         .is_overlay = true,
                         .size = sizeof(Lobby),
                         .open = open,
                         .take_input = take_input,
                         .update = update,
                         .describe = describe,
                         .draw = draw};
