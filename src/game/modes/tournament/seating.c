#include "game/modes/tournament/pages.h"

#include "game/wording/rule_wording.h"

static const char *const ENTRIES[] = {
    /* TRANSLATORS: how a rival got to this table. */
    [ENTRY_WITH_PLAYER] = N_("Came through with you"),
    /* TRANSLATORS: how a rival got to this table. */
    [ENTRY_FROM_ELSEWHERE] = N_("From another table"),
    /* TRANSLATORS: how a rival who was knocked out got to this table. */
    [ENTRY_WILD_CARD] = N_("Back by a wild card")};

static void add_player(StageNode *grid, const TournamentPlay *play,
                       const BjTournamentSettings *settings, uint8_t player)
{
    const CastMember *rival = tournament_rival_at(play, player);
    const BjRival manner = settings->rivals[player];
    const bool is_strip = frame_of(grid)->is_narrow;
    const bool is_crowded = !is_strip && play->match.kind == MATCH_FRIENDS && settings->players > 5;
    const bool is_later = play->match.kind == MATCH_RUN && play->match.heat != HEAT_QUALIFIER;
    StageNode *box = add_box(grid, 3);
    box->role = STAGE_ROLE_GROUP;
    box->layout =
        (StageLayout){is_strip ? STAGE_ROW : STAGE_COLUMN, 3, .padding = {10, is_strip ? 6 : 12}};
    /* The picture and the words have fixed shares, so that they line up from box to box. */
    StageNode *face = add_face(box, play, player, PORTRAIT_PLAIN, is_strip ? 100 : 110);
    StageNode *text = add_column(box, 2);
    if (is_strip) {
        face->layout.width = 180;
        text->layout = (StageLayout){.justify = STAGE_MIDDLE, .grow = 1};
    } else {
        face->layout.grow = 1;
        text->layout.height = is_later ? 192 : settings->players > settings->people ? 168 : 100;
    }
    add_name(text, play, player, centred(serif_text(is_crowded ? 22 : 27, COLOR_GOLD_LIGHT)));
    if (!rival)
        return;
    add_text(text, words("%s  ·  %s", _(rival->style), _(strength_name(manner.strength))).text,
             centred(bold_text(is_crowded ? 14 : 16, COLOR_TEXT)));
    add_text(text, _(rival->tell), centred(body_text(is_crowded ? 15 : 17, COLOR_DIM)));
    if (!is_strip)
        add_spacer(text);
    if (is_later) {
        const Entry entry = match_entry(&play->match, manner.style);
        add_text(
            text, _(ENTRIES[entry]),
            centred(bold_text(16, entry == ENTRY_WITH_PLAYER ? COLOR_GOLD_LIGHT : COLOR_TEXT)));
    }
    const Rivalry rivalry = play->runs.rivals[manner.style % CAST_SIZE];
    if (is_later || (play->match.kind == MATCH_RUN && rivalry.ahead + rivalry.behind > 0))
        add_text(text, words_of_rivalry(rivalry).text,
                 centred(bold_text(16, color_of_sign((double)(rivalry.ahead - rivalry.behind)))));
}

static Words words_of_cuts(const BjTournamentSettings *settings)
{
    Words rounds = {{0}};
    for (int32_t round = 1; round <= settings->rounds; round++)
        if (settings->cuts[round])
            words_list(&rounds, words("%d", round).text);
    return rounds;
}

static void add_terms(StageNode *body, const TournamentPlay *play, const BjTournamentView *view)
{
    const BjTournamentSettings *settings = &view->standings.settings;
    const BjRules *rules = &view->table.rules;
    const Words cuts = words_of_cuts(settings);
    StageNode *figures = add_wrap(body, 12);
    add_figure(figures, words(_("%d of %d"), settings->advance, settings->players).text,
               settings->advance > 1 ? _("The biggest stacks go through")
                                     : _("The biggest stack wins"));
    add_figure(figures, words_of_count(settings->rounds).text, _("Rounds"));
    add_figure(figures, words_of_count(settings->chips[0]).text, _("Chips each"));
    add_figure(figures, words_of_limits(rules).text, _("Bets"));
    if (cuts.text[0])
        /* TRANSLATORS: under a list of rounds, after each of which the last player goes out. */
        add_figure(figures, cuts.text, _("Rounds with a cut"));
    for (StageNode *figure = figures->first; figure; figure = figure->next) {
        figure->layout.width = 228;
        figure->layout.grow = 1;
    }

    StageNode *text = add_column(body, 0);
    if (play->match.kind == MATCH_FRIENDS)
        add_text(text, tournament_subtitle(play).text, centred(bold_text(20, COLOR_TEXT)))
            ->is_verbatim = !bj_builtin_table_named(play->match.table.text);
    else
        add_text(text, _(circuit_table(play->match.circuit, play->match.heat)->welcome),
                 centred(bold_text(20, COLOR_TEXT)));
    add_text(text, words_capitalised(words_of_rules(rules).text).text,
             centred(body_text(17, COLOR_DIM)));
}

static bool has_more_than_novices(const BjTournamentSettings *settings)
{
    for (uint8_t seat = settings->people; seat < settings->players; seat++)
        if (settings->rivals[seat].strength > 1)
            return true;
    return false;
}

void seating_describe(TournamentPlay *play, Frame *frame)
{
    const BjTournamentView view = bj_tournament_view(play->shown, 0);
    const BjTournamentSettings *settings = &view.standings.settings;
    StageNode *body = table_page_open(play, frame, "seating");
    StageNode *grid = add_grid(body, frame->is_narrow ? 8 : 12, 155);
    grid->layout.columns = frame->is_narrow ? 1 : BJ_MAX_PLAYERS;
    grid->layout.grow = 1;
    for (uint8_t player = play->match.kind != MATCH_FRIENDS; player < settings->players; player++)
        add_player(grid, play, settings, player);
    if (has_more_than_novices(settings))
        add_text(body,
                 _("At a cut and at the end, a Regular who is behind bets to catch up, and an "
                   "Expert fits bets and moves to the stacks."),
                 centred(body_text(17, COLOR_DIM)));
    add_terms(body, play, &view);
    add_home_button(frame, false);
    bar_add(frame,
            (Button){"Take a seat", settings->people > 1 ? _("Take your seats") : _("Take a seat"),
                     .style = BUTTON_PRIMARY, .text_size = 23, .is_default = true,
                     .handler = tournament_take_seat})
        ->layout.width = 280;
}
