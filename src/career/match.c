#include "career/match.h"

#include <string.h>

/* At every table but a final. */
enum { PLACES_THROUGH = 2 };

bool match_has_next(const Match *match, const BjStandings *standings)
{
    return match->kind == MATCH_RUN && match->heat != HEAT_FINAL && match_is_over(standings) &&
           match_goes_through(standings, 0);
}

Match match_next(const Match *match, const BjStandings *standings)
{
    Match next = *match;
    next.heat = (Heat)(match->heat + 1);
    next.is_end_seen = false;
    for (uint8_t seat = 1; seat < standings->settings.players; seat++)
        next.places[standings->settings.rivals[seat].style % CAST_SIZE] =
            standings->players[seat].place;
    return next;
}

Entry match_entry(const Match *match, uint8_t style)
{
    const uint8_t place = match->places[style % CAST_SIZE];
    return place == 0                ? ENTRY_FROM_ELSEWHERE
           : place <= PLACES_THROUGH ? ENTRY_WITH_PLAYER
                                     : ENTRY_WILD_CARD;
}

/* The lower, the better the claim. */
static int turn_in_queue(const Match *match, uint8_t style)
{
    const Entry entry = match_entry(match, style);
    return entry == ENTRY_WILD_CARD ? match->places[style] : (int)entry;
}

BjTournamentSettings match_seating(const Match *match)
{
    BjTournamentSettings settings =
        circuit_seating(match->circuit, match->heat, (uint64_t)match->lot);
    for (uint8_t style = 0; style < (uint8_t)CAST_SIZE; style++) {
        BjRival *last = &settings.rivals[1];
        bool is_seated = false;
        for (BjRival *rival = last; rival < settings.rivals + CIRCUIT_PLAYERS; rival++) {
            is_seated |= rival->style == style;
            if (turn_in_queue(match, rival->style) > turn_in_queue(match, last->style))
                last = rival;
        }
        if (!is_seated && turn_in_queue(match, style) < turn_in_queue(match, last->style))
            last->style = style;
    }
    return settings;
}

bool match_is_under_way(const Match *match, const BjStandings *standings)
{
    return !match->is_end_seen || match_has_next(match, standings);
}

/* As a list of its bytes, since a name may hold spaces and "=". */
static void field_name(Fields *fields, const char *key, MatchName *name)
{
    uint16_t bytes[MATCH_NAME_BYTES];
    uint8_t length = (uint8_t)strlen(name->text);
    for (uint8_t i = 0; i < length; i++)
        bytes[i] = (uint8_t)name->text[i];
    length = field_list(fields, key, bytes, length, MATCH_NAME_BYTES);
    for (uint8_t i = 0; i < length; i++)
        name->text[i] = (char)bytes[i];
}

static void list_fields(Fields *fields, Match *match)
{
    match->kind = (MatchKind)field_number(fields, "kind", match->kind, MATCH_KINDS - 1);
    match->circuit = (uint8_t)field_number(fields, "circuit", match->circuit, CIRCUIT_COUNT - 1);
    match->heat = (Heat)field_number(fields, "heat", match->heat, HEAT_FINAL);
    match->lot = field_number(fields, "lot", match->lot, INT64_MAX);
    for (uint8_t style = 0; style < (uint8_t)CAST_SIZE; style++)
        match->places[style] =
            (uint8_t)field_number(fields, field_key("place.%s", cast_member(style)->id).text,
                                  match->places[style], CIRCUIT_PLAYERS);
    match->is_end_seen = field_flag(fields, "end_seen", match->is_end_seen);
    field_name(fields, "table", &match->table);
    for (int seat = 0; seat < BJ_MAX_PLAYERS; seat++)
        field_name(fields, field_key("name.%d", seat).text, &match->names[seat]);
}

void match_encode(const Match *match, FieldsText *text)
{
    Match copy = *match;
    text->text[0] = '\0';
    list_fields(&(Fields){.destination = text}, &copy);
}

bool match_decode(const char *text, Match *match)
{
    Fields fields = {.source = text};
    *match = (Match){0};
    list_fields(&fields, match);
    return !fields.is_invalid;
}
