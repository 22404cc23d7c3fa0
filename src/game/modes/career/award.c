#include "game/modes/career/pages.h"

#include "game/modes/career/goal_view.h"
#include "game/play/live.h"
#include "game/screen/page.h"
#include "game/screen/placed.h"

static const double RESULT_SECONDS = 0.9; /* time to read the round's result before the award */
/* So that a key meant for Deal does not dismiss the award. */
static const double GUARD_SECONDS = 0.7;
static const float CARD_WIDE = 680;
static const float CARD_HIGH = 540;

static void celebrate(CareerPlay *play, CareerPage page, Sound sound)
{
    Shell *shell = play->live.shell;
    shell_request(shell, (Request){.kind = REQUEST_CLOSE_PANEL});
    career_turn_to(play, (int32_t)page);
    play->celebration = shell_tween(shell, CONFETTI_SECONDS);
    shell_play_sound(shell, sound);
}

static void finish(CareerPlay *play)
{
    Career next = play->career;
    next.is_finish_seen = true;
    career_save(play, &next, 0);
    /* Set this even if saving failed, or the summary would keep reopening. */
    play->career.is_finish_seen = true;
    celebrate(play, CAREER_SUMMARY, SOUND_FANFARE);
}

void award_update(CareerPlay *play)
{
    Tabletop *top = &play->live.top;
    if (play->page != CAREER_TABLE || top->hidden)
        return;
    if (award_is_due(play) && !play->is_result_seen) {
        play->is_result_seen = true;
        tabletop_pause(top, RESULT_SECONDS / tabletop_pace(top));
    } else if (award_is_due(play)) {
        celebrate(play, CAREER_AWARD, play->news.cleared_room ? SOUND_FANFARE : SOUND_GOAL);
        tabletop_pause(top, GUARD_SECONDS);
    } else if (career_is_finished(&play->career) && !play->career.is_finish_seen) {
        finish(play);
    }
}

static void collect(void *state, int32_t moves_on)
{
    CareerPlay *play = state;
    const RoomId room = play->career.room;
    career_turn_to(play, CAREER_TABLE);
    play->news = (CareerNews){0};
    play->remark = (Words){{0}};
    /* Refresh the view, so that the bankroll shown includes the prize. */
    live_send(&play->live, (BjCommand){.kind = BJ_STATE});
    shell_play_sound(play->live.shell, SOUND_CHIPS);
    if (moves_on && room < ROOM_FINAL)
        career_show_room(play, (int32_t)room + 1);
    else if (moves_on)
        finish(play);
}

/* The newest star swells into its place. */
static void draw_stars(const CareerPlay *play, Frame *frame, StagePoint centre, float progress)
{
    const int32_t won = career_goals_won(&play->career, play->career.room);
    const float size = 88;
    stage_box(frame->picture, stage_rect_around(centre, 240, 50),
              (StageBox){.radius = 25, .fill = 0x48E2C275U, .blur = 40});
    stars_draw(frame, centre, size, won - 1);
    const float arrival = stage_phase(progress, 0.03F, 0.2F);
    const float swell = stage_ease_out(arrival) + 0.6F * stage_ease_there_and_back(arrival);
    const StagePoint at = {centre.x + size * 1.1F * ((float)won - (ROOM_GOALS + 1) / 2.0F),
                           centre.y};
    StageSize recipe;
    const StageName file = art_icon("star");
    StageDrawing star =
        stage_image_drawing(frame->picture, file.text, stage_rect_around(at, size, size), &recipe);
    star.stretch = (StagePoint){swell, swell};
    star.tint = COLOR_GOLD_LIGHT;
    if (swell > 0)
        stage_draw(frame->picture, star);
}

static void draw_prize(Frame *frame, StageRect place, Reward reward, const char *caption)
{
    const float middle = stage_centre(place).x;
    page_box(frame, place);
    prize_draw(frame, stage_rect_around((StagePoint){middle, place.y + 56}, 88, 88), reward);
    stage_text(frame->picture, caption, (StagePoint){middle, place.y + place.h - 23},
               centred(within(place.w - 8, bold_text(19, COLOR_TEXT))));
}

static void draw_prizes(const CareerPlay *play, Frame *frame, StageRect row)
{
    const Room *room = room_in_play(play);
    Reward rewards[ROOM_GOALS + 1];
    int32_t count = 0;
    for (size_t i = 0; i < ROOM_GOALS; i++)
        if (play->news.won[i] && room->goals[i].reward != REWARD_NONE)
            rewards[count++] = room->goals[i].reward;
    if (play->news.cleared_room)
        rewards[count++] = room->felt;
    row = stage_rect_around(stage_centre(row), 208 * (float)(count + 1), row.h);
    draw_prize(frame, part_of(row, 0, count + 1), REWARD_NONE,
               words("%s chips", words_of_count(play->news.prize).text).text);
    for (int32_t i = 0; i < count; i++)
        draw_prize(frame, part_of(row, i + 1, count + 1), rewards[i],
                   words_of_reward(rewards[i]).text);
}

static void draw_words(const CareerPlay *play, Frame *frame, StageRect card)
{
    const Room *room = room_in_play(play);
    Words titles = {{0}};
    const char *task = NULL;
    for (size_t i = 0; i < ROOM_GOALS; i++) {
        if (play->news.won[i]) {
            task = titles.text[0] ? "All in one round" : room->goals[i].task;
            words_join(&titles, ", ", room->goals[i].title);
        }
    }
    const bool is_cleared = play->news.cleared_room;
    const StagePoint at = {stage_centre(card).x, card.y + 166};
    stage_text(frame->picture, is_cleared ? "ROOM CLEARED" : "GOAL WON", at,
               centred(bold_text(18, COLOR_GOOD)));
    stage_text(frame->picture, is_cleared ? room->name : titles.text, (StagePoint){at.x, at.y + 42},
               centred(within(card.w - 40, serif_text(50, COLOR_GOLD_LIGHT))));
    stage_text(frame->picture, is_cleared ? words("The last goal: %s", titles.text).text : task,
               (StagePoint){at.x, at.y + 86},
               centred(within(card.w - 40, body_text(20, COLOR_DIM))));
}

static void draw_buttons(const CareerPlay *play, Frame *frame, StageRect row)
{
    const RoomId room = play->career.room;
    const bool is_cleared = play->news.cleared_room;
    const bool may_stay = is_cleared && room < ROOM_FINAL;
    const bool waiting = !live_is_idle(&play->live);
    const Words label = may_stay ? words("On to %s", room_info(room + 1)->name) : words("Collect");
    if (may_stay)
        widget_button(frame, (StageRect){row.x, row.y, 170, row.h},
                      (Button){"Stay", "Stay here", .handler = collect, .waiting = waiting});
    widget_button(frame,
                  may_stay ? (StageRect){row.x + 180, row.y, row.w - 180, row.h}
                           : stage_rect_around(stage_centre(row), 240, row.h),
                  (Button){"Collect", label.text, .style = BUTTON_PRIMARY, .text_size = 22,
                           .handler = collect, .value = is_cleared, .is_default = true,
                           .waiting = waiting});
}

void award_draw(CareerPlay *play, Frame *frame)
{
    StagePicture *picture = frame->picture;
    const float progress = stage_tween_progress(play->celebration, frame_seconds(frame));
    const float arrived = stage_ease_out(stage_phase(progress, 0, 0.1F));
    const StagePoint middle = {frame_view_width(frame) / 2,
                               (frame->height - BAR_HEIGHT + STRIP_HEIGHT) / 2 +
                                   30 * (1 - arrived)};
    const StageRect card = stage_rect_around(middle, CARD_WIDE, CARD_HIGH);
    stage_fill(picture, (StageRect){0, STRIP_HEIGHT, frame->width + 1, frame->height},
               stage_fade(STAGE_BLACK, 0.6F * arrived));
    const StagePen pen = picture->pen;
    picture->pen.opacity = arrived;
    stage_box(picture, card,
              (StageBox){24, 0xFF143024U, 0xFF0B0F0DU, .line = COLOR_GOLD, .line_width = 2});
    draw_stars(play, frame, (StagePoint){middle.x, card.y + 84}, progress);
    draw_words(play, frame, card);
    draw_prizes(play, frame, (StageRect){card.x, card.y + 286, card.w, 142});
    draw_buttons(play, frame, (StageRect){middle.x - 250, card.y + card.h - 88, 500, 60});
    picture->pen = pen;
    confetti_draw(frame, play->celebration, (StagePoint){middle.x, card.y + 110},
                  play->news.cleared_room ? 120 : 54);
}
