#include "game/modes/tournament/pages.h"

static uint8_t player_placed(const BjStandings *standings, uint8_t place)
{
    uint8_t player = 0;
    while (player + 1 < standings->settings.players && standings->players[player].place != place)
        player++;
    return player;
}

static Words words_of_fate(const BjStandings *standings, uint8_t player)
{
    const BjStanding *standing = &standings->players[player];
    if (match_goes_through(standings, player))
        return words("%s", standings->settings.advance > 1
                               ? C_("to a tournament's next table", "Through")
                               : _("Winner"));
    if (standing->out_round == 0)
        return (Words){{0}};
    /* TRANSLATORS: put out of a tournament, for being last at that moment. */
    return standing->was_cut ? words(_("Cut after round %d"), standing->out_round)
                             : words(_("Out of chips in round %d"), standing->out_round);
}

static void add_place(StageNode *list, const TournamentPlay *play, const BjStandings *standings,
                      uint8_t place)
{
    const uint8_t player = player_placed(standings, place);
    const bool is_through = match_goes_through(standings, player);
    const bool is_own = play->match.kind != MATCH_FRIENDS && player == 0;
    StageNode *row = add_box(list, 14);
    row->role = STAGE_ROLE_GROUP;
    row->layout = (StageLayout){STAGE_ROW, 14, .padding = {18, 5}, .most_height = 120, .grow = 1};
    if (is_through)
        row->box.fill = 0xFF2E2918U;
    if (is_own)
        row->box.line = COLOR_GOLD, row->box.line_width = 2;
    add_line(row, words("%d", place).text,
             centred(serif_text(32, is_through ? COLOR_GOLD_LIGHT : COLOR_DIM)))
        ->layout.width = 24;
    add_face(row, play, player, is_through ? PORTRAIT_PLEASED : PORTRAIT_GLUM,
             standings->settings.players > 6 ? 58 : 68);
    StageNode *text =
        stage_add(row, (StageNode){.layout = {.gap = -2, .justify = STAGE_MIDDLE, .grow = 1}});
    add_name(text, play, player, serif_text(26, COLOR_TEXT));
    add_text(text, words_of_fate(standings, player).text,
             bold_text(16, is_through ? COLOR_GOOD : COLOR_DIM));
    add_line(row, words_of_amount(standings->players[player].chips).text,
             flush_right(bold_text(26, is_through ? COLOR_GOLD_LIGHT : COLOR_TEXT)));
}

static bool is_title(const TournamentPlay *play, const BjStandings *standings)
{
    return play->match.kind == MATCH_RUN && play->match.heat == HEAT_FINAL &&
           match_goes_through(standings, 0);
}

static Words headline_of(const TournamentPlay *play, const BjStandings *standings)
{
    if (play->match.kind == MATCH_FRIENDS)
        /* TRANSLATORS: %s is a player's name. */
        return words(_("%s wins"), tournament_name_of(play, player_placed(standings, 1)).text);
    if (is_title(play, standings))
        return words("%s", _("You are the champion"));
    if (match_goes_through(standings, 0))
        return words("%s",
                     play->match.heat == HEAT_FINAL ? _("You win the table") : _("You go through"));
    return words("%s", play->match.kind == MATCH_RUN ? _("Your run is over") : _("Not this time"));
}

static Words words_of_title(const TournamentPlay *play)
{
    const uint8_t circuit = play->match.circuit;
    const int64_t titles = play->runs.circuits[circuit].titles;
    if (titles > 1)
        return words(PLURAL("That makes %s title on this circuit.",
                            "That makes %s titles on this circuit.", titles),
                     words_of_count(titles).text);
    if (circuit + 1 == CIRCUIT_COUNT)
        return words("%s", _("All three trophies now stand at every table that you play."));
    /* TRANSLATORS: %s is the next circuit, such as "The Coast Classic". */
    return words(_("The trophy now stands at every table that you play, and %s is open."),
                 _(circuit_info(circuit + 1)->name));
}

/* By how much it was decided. Someone who went out has no chips to compare at the end. */
static Words words_of_margin(const TournamentPlay *play, const BjStandings *standings)
{
    const uint8_t advance = standings->settings.advance;
    const bool is_friendly = play->match.kind == MATCH_FRIENDS;
    const uint8_t player = is_friendly ? player_placed(standings, 1) : 0;
    const bool is_through = match_goes_through(standings, player);
    const BjStanding *own = &standings->players[player];
    const BjStanding *other = &standings->players[player_placed(standings, advance + is_through)];
    const BjTenths gap = is_through ? own->chips - other->chips : other->chips - own->chips;
    if (!is_through && own->out_round > 0)
        return own->was_cut ? words(_("You were last at the cut after round %d."), own->out_round)
                            : words(_("You ran out of chips in round %d."), own->out_round);
    if (is_through && other->out_round > 0)
        return words("%s", _("No challenger was left at the end."));
    if (gap == 0)
        return words("%s", _("The chips were level, so the tie-break decided it."));
    const int64_t chips = (gap + BJ_TENTHS_PER_CHIP - 1) / BJ_TENTHS_PER_CHIP;
    const Words amount = words_of_amount(gap);
    if (is_friendly)
        return words(PLURAL("The margin was %s chip.", "The margin was %s chips.", chips),
                     amount.text);
    return is_through
               ? words(PLURAL("You had %s chip to spare.", "You had %s chips to spare.", chips),
                       amount.text)
               : words(PLURAL("You finished %s chip short.", "You finished %s chips short.", chips),
                       amount.text);
}

static Button next_button(const TournamentPlay *play, const BjStandings *standings)
{
    const Match *match = &play->match;
    if (match->kind == MATCH_FRIENDS)
        return (Button){"Again", _("Play again"), .handler = friends_open};
    if (match->kind == MATCH_PRACTICE)
        return (Button){"Again", _("Play again"), .handler = tournament_practise, ON_A_COPY,
                        .value = match->circuit * HEAT_COUNT + (int32_t)match->heat};
    if (match_has_next(match, standings))
        return (Button){"Next table",
                        match->heat == HEAT_QUALIFIER ? _("On to the semi-final")
                                                      : _("On to the final"),
                        .handler = tournament_start_next, ON_A_COPY};
    if (is_title(play, standings))
        return (Button){"Collect", _("Take the trophy"), .handler = tournament_turn_to,
                        .value = TOURNAMENT_HOME};
    return (Button){"New run", _("Start a new run"), .handler = tournament_start_run, ON_A_COPY,
                    .value = match->circuit};
}

static void add_crest(StageNode *box, const TournamentPlay *play, const BjStandings *standings)
{
    const bool has_won = is_title(play, standings);
    const float size = 150 / frame_of(box)->text_scale;
    StageNode *crest =
        has_won ? add_trophy(box, play->match.circuit, true, size)
                : add_face(box, play, player_placed(standings, 1), PORTRAIT_PLEASED, size);
    crest->layout.grow = 1;
    add_confetti(box, play->confetti, has_won ? 140 : 60);
}

/* Its buttons are here and not in the bar, where a late click on a move would land. */
static void add_verdict(StageNode *wrap, const TournamentPlay *play, const BjStandings *standings)
{
    const bool is_friendly = play->match.kind == MATCH_FRIENDS;
    const bool is_through = is_friendly || match_goes_through(standings, 0);
    const bool waiting = !stage_tween_is_over(play->arrival, shell_seconds(play->shell));
    StageNode *box = add_box(wrap, 12);
    box->layout = (StageLayout){.gap = 12, .padding = {24, 18}, .width = 520, .grow = 1};
    if (is_through)
        box->box = (StageBox){16, 0xFF143024U, 0xFF0B0F0DU, .line = COLOR_GOLD, .line_width = 2};
    StageNode *text = add_column(box, 0);
    add_text(text, headline_of(play, standings).text,
             centred(serif_text(46, is_through ? COLOR_GOLD_LIGHT : COLOR_TEXT)))
        ->is_verbatim = play->match.names[player_placed(standings, 1)].text[0] != '\0';
    add_text(
        text,
        (is_title(play, standings) ? words_of_title(play) : words_of_margin(play, standings)).text,
        centred(body_text(21, COLOR_TEXT)));
    make_news(text);
    text->is_verbatim = text->first->is_verbatim;
    if (is_friendly || is_title(play, standings))
        add_crest(box, play, standings);
    else
        add_chance_graph(box, play);
    if (play->match.kind == MATCH_RUN)
        add_ladder(box, (int32_t)play->match.heat + is_through, !is_through);

    StageNode *row = add_row(box, 10);
    row->layout.height = 60;
    add_button(row, (Button){"Review", C_("a button: the coach's look back at a table", "Review"),
                             .icon = "statistics", .handler = tournament_turn_to,
                             .value = TOURNAMENT_REVIEW, .waiting = waiting})
        ->layout.width = 170;
    Button next = next_button(play, standings);
    next.style = BUTTON_PRIMARY;
    next.text_size = 23;
    next.is_default = true;
    next.waiting = waiting;
    add_button(row, next)->layout.grow = 1;
}

void places_describe(TournamentPlay *play, Frame *frame)
{
    const BjStandings standings = bj_tournament_standings(play->real);
    StageNode *wrap = add_wrap(table_page_open(play, frame, "places"), 16);
    wrap->layout.grow = 1;
    add_verdict(wrap, play, &standings);
    StageNode *list = stage_add(
        wrap, (StageNode){.layout = {.gap = 6, .justify = STAGE_MIDDLE, .width = 520, .grow = 1}});
    for (uint8_t place = 1; place <= standings.settings.players; place++)
        add_place(list, play, &standings, place);
    add_home_button(frame, false);
}
