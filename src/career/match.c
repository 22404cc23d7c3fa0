#include "career/match.h"

#include <string.h>

bool match_has_next(const Match *match, const BjStandings *standings)
{
    return match->kind == MATCH_RUN && match->heat != HEAT_FINAL && match_is_over(standings) &&
           match_goes_through(standings, 0);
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
