#include "game/modes/tournament/friends_form.h"

#include "game/wording/wording.h"

#include <stdio.h>
#include <string.h>

enum { MOST_NUMBER_BYTES = 40, USUAL_FRIENDS = 2, USUAL_SEATS = 4 };

static const char USUAL_TABLE[] = "downtown";

_Static_assert(sizeof(MatchName) == sizeof(TableName), "a match keeps a table's name");

static void fill_field(StageField *field, size_t limit, const char *text)
{
    field->limit = limit;
    stage_field_set(field, text);
    field->selected = true;
}

void friends_form_fill(FriendsForm *form, Save *home, const Match *last,
                       const BjTournamentSettings *settings)
{
    BjTournamentSettings usual = bj_tournament_defaults();
    usual.people = USUAL_FRIENDS;
    usual.players = USUAL_SEATS;
    if (!last)
        settings = &usual;
    form->is_filled = true;
    form->people = settings->people;
    form->players = settings->players;
    form->strength = settings->rivals[settings->players - 1].strength;
    if (form->strength < 1 || form->strength > BJ_MAX_STRENGTH)
        form->strength = usual.rivals[1].strength;
    if (!last || !own_tables_find(home, last->table.text, &form->table, NULL))
        own_tables_find(NULL, USUAL_TABLE, &form->table, NULL);
    for (size_t seat = 0; seat < BJ_MAX_PLAYERS; seat++)
        fill_field(&form->names[seat], MATCH_NAME_BYTES, last ? last->names[seat].text : "");
    fill_field(&form->rounds, MOST_NUMBER_BYTES, words_for_field(settings->rounds).text);
    fill_field(&form->chips, MOST_NUMBER_BYTES, words_for_field(settings->chips[0]).text);
}

void friends_form_free(FriendsForm *form)
{
    for (size_t seat = 0; seat < BJ_MAX_PLAYERS; seat++)
        stage_field_free(&form->names[seat]);
    stage_field_free(&form->rounds);
    stage_field_free(&form->chips);
}

static NamedTable table_numbered(const OwnTables *own, size_t number)
{
    if (number >= BJ_STANDARD_TABLES)
        return own->tables[number - BJ_STANDARD_TABLES];
    NamedTable table = {.rules = bj_standard_table(number)->rules};
    snprintf(table.name.text, sizeof table.name.text, "%s", bj_standard_table(number)->name);
    return table;
}

void friends_form_step_table(FriendsForm *form, Save *home, int32_t step)
{
    OwnTables own;
    if (!own_tables_list(home, &own, NULL))
        own.count = 0;
    const size_t count = BJ_STANDARD_TABLES + own.count;
    size_t now = 0;
    for (size_t number = 0; number < count; number++) {
        const NamedTable table = table_numbered(&own, number);
        if (strcmp(table.name.text, form->table.name.text) == 0 &&
            bj_rules_equal(&table.rules, &form->table.rules))
            now = number;
    }
    const size_t next = now + 1 < count ? now + 1 : 0, previous = (now > 0 ? now : count) - 1;
    form->table = table_numbered(&own, step > 0 ? next : previous);
}

BjRules friends_form_rules(const FriendsForm *form)
{
    BjRules rules = form->table.rules;
    rules.extra_spots = rules.neighbours = 0;
    rules.side_bets = false;
    rules.max_hands = bj_tournament_max_hands(&rules, form->players);
    return rules;
}

static bool refuse_form(FriendsForm *form, Words fault)
{
    form->fault = fault;
    return false;
}

/* Letters as a reader counts them, each with its accents. */
static bool is_too_long(TableName *name)
{
    const StageField field = {.bytes = name->text, .length = strlen(name->text)};
    return stage_field_step(&field, 0, FRIEND_NAME_LETTERS) < field.length;
}

/* After a paste that was refused, a field holds its old text, which is not what was meant. That is
 * reported once. */
static bool take_overflow(StageField *field)
{
    const bool overflowed = field->overflowed;
    field->overflowed = false;
    return overflowed;
}

/* A name that shows nothing is left empty. */
static bool read_name(FriendsForm *form, uint8_t seat, MatchName *kept)
{
    StageField *field = &form->names[seat];
    const Words too_long =
        words(_("The name of player %d is too long. It may have up to %d letters."), seat + 1,
              FRIEND_NAME_LETTERS);
    TableName name;
    Failure failure;
    snprintf(name.text, sizeof name.text, "%s", stage_field_text(field));
    if (take_overflow(field))
        return refuse_form(form, too_long);
    if (!table_name_check_visible(&name, NULL))
        return true;
    if (!table_name_normalize(stage_field_text(field), &name, &failure))
        return refuse_form(form, field->length > TABLE_NAME_MAX_CHARACTERS
                                     ? too_long
                                     : words_of_failure(&failure));
    memcpy(kept->text, name.text, sizeof kept->text);
    return !is_too_long(&name) || refuse_form(form, too_long);
}

static bool read_numbers(FriendsForm *form, BjTournamentSettings *settings)
{
    const int32_t least = form->table.rules.min_bet;
    uint64_t rounds = 0, chips = 0;
    if (take_overflow(&form->rounds) || !bj_number_parse(stage_field_text(&form->rounds), 1,
                                                         BJ_MAX_TOURNAMENT_ROUNDS, &rounds, NULL))
        return refuse_form(form, words(_("The rounds must be a whole number from 1 to %d."),
                                       BJ_MAX_TOURNAMENT_ROUNDS));
    if (take_overflow(&form->chips) || !bj_chips_parse(stage_field_text(&form->chips),
                                                       (uint64_t)least, BJ_MAX_STACK, &chips, NULL))
        return refuse_form(
            form, words(_("The chips must be a whole number from %s, which is this table's "
                          "least bet, to %s."),
                        words_of_count(least).text, words_of_count(BJ_MAX_STACK).text));
    settings->rounds = (uint8_t)rounds;
    for (size_t seat = 0; seat < BJ_MAX_PLAYERS; seat++)
        settings->chips[seat] = (int32_t)chips;
    return true;
}

bool friends_form_read(FriendsForm *form, int64_t lot, Match *match, BjTournamentSettings *settings)
{
    form->fault.text[0] = '\0';
    *match = (Match){MATCH_FRIENDS, .lot = lot};
    memcpy(match->table.text, form->table.name.text, sizeof match->table.text);
    *settings = bj_tournament_defaults();
    settings->people = form->people;
    settings->players = form->players;
    seat_by_lot(settings, (uint64_t)lot);
    for (size_t seat = 0; seat < BJ_MAX_PLAYERS; seat++)
        settings->rivals[seat].strength = form->strength;
    for (uint8_t seat = 0; seat < form->people; seat++)
        if (!read_name(form, seat, &match->names[seat]))
            return false;
    const BjRules rules = friends_form_rules(form);
    BjMessage why;
    return read_numbers(form, settings) && (bj_tournament_allows(&rules, settings, &why) ||
                                            refuse_form(form, words_of_refusal(&why)));
}
