/* How the player has done, and how much of it was luck. */
#include "store/statistics.h"
#include "game/panels/column.h"
#include "game/panels/graph.h"
#include "game/screen/placed.h"

#include <math.h>

typedef struct {
    Scope scope;
    bool shows_luck;
    Statistics figures;
} StatisticsPanel;

static void release(void *state)
{
    statistics_free(&((StatisticsPanel *)state)->figures);
}

static void refresh(PanelContext *ctx)
{
    StatisticsPanel *panel = ctx->state;
    Statistics figures;
    Failure failure;
    if (!ctx->facts.save ||
        !shell_check(ctx->shell, statistics_read(ctx->facts.save, panel->scope, &figures, &failure),
                     &failure))
        return;
    statistics_free(&panel->figures);
    panel->figures = figures;
}

static void show_scope(void *context, int32_t scope)
{
    PanelContext *ctx = context;
    ((StatisticsPanel *)ctx->state)->scope = (Scope)scope;
    ctx->shell->stale = true;
}

static void show_luck(void *context, int32_t luck)
{
    StatisticsPanel *panel = ((PanelContext *)context)->state;
    panel->shows_luck = luck != 0;
}

static void draw_change(Column *column, const char *label, BjTenths change)
{
    column_figure(column, label, words_of_change(change).text, color_of_sign((double)change));
}

static void draw_shares(Column *column, const Results *results)
{
    const struct {
        const char *label;
        int64_t rounds;
        StageColor color;
    } shares[] = {{"Blackjack wins", results->blackjacks, COLOR_GOLD},
                  {"Other wins", results->wins - results->blackjacks, COLOR_GOOD},
                  {"Pushes", results->pushes, COLOR_DIM},
                  {"Losses", results->losses, COLOR_BAD}};
    StagePicture *picture = column->frame->picture;
    stage_text(picture, "Rounds, by what all their bets came to",
               stage_centre(column_row(column, 20)), centred(body_text(16, COLOR_DIM)));
    StageRect bar = column_row(column, 10);
    const StageRect row = column_row(column, 54);
    for (int32_t i = 0; i < LENGTH(shares); i++) {
        const float share = (float)shares[i].rounds / (float)results->rounds;
        const StagePoint at = stage_centre(part_of(row, i, LENGTH(shares)));
        stage_fill(picture, (StageRect){bar.x, bar.y, bar.w * share, bar.h}, shares[i].color);
        bar.x += bar.w * share;
        stage_text(picture, words("%.1f%%", (double)share * 100).text,
                   (StagePoint){at.x, at.y - 12}, centred(bold_text(22, shares[i].color)));
        stage_text(picture, shares[i].label, (StagePoint){at.x, at.y + 14},
                   centred(body_text(16, COLOR_DIM)));
    }
}

static void draw_results(Column *column, const Statistics *figures)
{
    const Results *results = &figures->results;
    draw_change(column, "Net winnings", results->net);
    plot_draw(column->frame, column_row(column, column->room.h - 286), figures->points,
              figures->point_count, false);
    draw_shares(column, results);
    column_figure(column, "Longest winning streak",
                  words_of_count(results->longest_winning_streak).text, COLOR_TEXT);
    column_figure(column, "Longest losing streak",
                  words_of_count(results->longest_losing_streak).text, COLOR_TEXT);
    draw_change(column, "Best run of chips", results->biggest_rise);
    draw_change(column, "Worst run of chips", -results->biggest_fall);
    column_figure(column, "Wagered", words_of_amount(results->wagered).text, COLOR_TEXT);
    column_figure(column, column->ctx->facts.is_free_play ? "Bought in" : "Prizes and house stakes",
                  words_of_digits(figures->buy_ins).text, COLOR_TEXT);
}

static void draw_rate(Column *column, const char *label, BjRate rate)
{
    column_figure(column, label,
                  words("%.1f%%, expected %.1f%%", rate.actual * 100, rate.expected * 100).text,
                  COLOR_TEXT);
}

static Words words_of_luck(double sigmas)
{
    if (fabs(sigmas) <= 2)
        return words("Your luck is ordinary: 19 players in 20 end up inside the blue band.");
    return words("You have been %s: only 1 player in 20 ends up outside the blue band.",
                 sigmas > 0 ? "lucky" : "unlucky");
}

/* Winnings that have no expectation yet are left out, or they would pass for luck. */
static void draw_reviewed_rounds(Frame *frame, StageRect area, const Statistics *figures)
{
    const BjReviewTotals *coach = &figures->coach;
    StatisticsPoint points[STATISTICS_MAX_POINTS];
    size_t count = 0;
    for (; count + 1 < figures->point_count && figures->points[count].round < coach->rounds;
         count++)
        points[count] = figures->points[count];
    points[count++] =
        (StatisticsPoint){coach->rounds, coach->net, bj_verdict(coach).expected, coach->variance};
    plot_draw(frame, area, points, count, true);
}

static void draw_luck(Column *column, const Statistics *figures)
{
    const BjReviewTotals *coach = &figures->coach;
    const BjVerdict verdict = bj_verdict(coach);
    const StageRect legend = column_row(column, 21);
    StagePoint at = {legend.x, stage_centre(legend).y};
    at.x +=
        24 + stage_text(column->frame->picture, "— Your winnings", at, bold_text(17, COLOR_GOLD));
    stage_text(column->frame->picture, "— Expected, with its usual range (2σ)", at,
               bold_text(17, COLOR_EXPECTED));
    const bool has_side_bets = coach->side_stakes > 0;
    const bool has_graded_bets = coach->graded_bets > 0;
    const float below = 254 + 29 * (float)(has_side_bets + has_graded_bets);
    draw_reviewed_rounds(column->frame, column_row(column, column->room.h - below), figures);
    if (coach->rounds < figures->results.rounds)
        column_text(
            column,
            words("The coach is still reviewing. So far, these figures cover only %s of your %s.",
                  words_of_count(coach->rounds).text,
                  words_of_things(figures->results.rounds, "round").text)
                .text,
            COLOR_GOLD);
    else
        column_text(column, words_of_luck(verdict.luck_in_sigmas).text, COLOR_TEXT);
    draw_change(column, "House edge", verdict.house_edge);
    if (has_side_bets)
        draw_change(
            column,
            words("House edge on side bets of %s", words_of_amount(coach->side_stakes).text).text,
            verdict.side_bets);
    draw_change(column, "Mistakes", verdict.mistakes);
    draw_change(column, "Luck", verdict.luck);
    const StageRect line = column_row(column, 1);
    stage_fill(column->frame->picture, line, COLOR_RULE);
    column_figure(column, "Accuracy",
                  words("%.1f%% of %s", verdict.accuracy * 100,
                        words_of_things(coach->decisions, "decision").text)
                      .text,
                  COLOR_TEXT);
    if (has_graded_bets)
        column_figure(column, "Bets on your ramp",
                      words("%.1f%% of %s", verdict.bet_accuracy * 100,
                            words_of_things(coach->graded_bets, "bet").text)
                          .text,
                      COLOR_TEXT);
    draw_rate(column, "Your blackjacks", verdict.blackjacks);
    draw_rate(column, "Dealer busts", verdict.dealer_busts);
}

static void draw(Column *column)
{
    const StatisticsPanel *panel = column->ctx->state;
    widget_choice(
        column->frame, column_row(column, 42),
        &(Choice){"Show", {"Results", "Luck or skill?"}, panel->shows_luck, .handler = show_luck});
    widget_choice(
        column->frame, column_last_row(column, 38),
        &(Choice){
            "Scope", {"All time", "This sitting"}, (int32_t)panel->scope, .handler = show_scope});
    column_skip(column, 6);
    if (panel->figures.results.rounds == 0)
        column_text(column, "Finish a round, and your figures begin here.", COLOR_DIM);
    else if (panel->shows_luck && panel->figures.coach.rounds == 0)
        column_text(column, "The coach is still reviewing. The figures will be here in a moment.",
                    COLOR_GOLD);
    else if (panel->shows_luck)
        draw_luck(column, &panel->figures);
    else
        draw_results(column, &panel->figures);
}

const Panel STATISTICS_PANEL = {.title = "Statistics",
                                .parent = &MENU_PANEL,
                                .passes_keys_to_table = true,
                                .state_size = sizeof(StatisticsPanel),
                                .release = release,
                                .refresh = refresh,
                                .draw = draw};
