#include "career/runs.h"

/* Far more than anyone can play, and safe to add up. */
static const int64_t MOST = INT64_C(1) << 53;

RunTally runs_total(const Runs *runs)
{
    RunTally total = {0};
    for (const RunTally *tally = runs->circuits; tally < runs->circuits + CIRCUIT_COUNT; tally++) {
        total.runs += tally->runs;
        total.finals += tally->finals;
        total.titles += tally->titles;
    }
    return total;
}

bool runs_circuit_is_open(const Runs *runs, uint8_t circuit)
{
    return circuit <= runs_trophies(runs);
}

uint8_t runs_trophies(const Runs *runs)
{
    uint8_t won = 0;
    while (won < CIRCUIT_COUNT && runs->circuits[won].titles > 0)
        won++;
    return won;
}

void runs_note_start(Runs *runs, const Match *match)
{
    runs->tables_begun++;
    if (match->kind == MATCH_RUN && match->heat == HEAT_QUALIFIER)
        runs->circuits[match->circuit].runs++;
}

static void note_rivals(Runs *runs, const BjStandings *standings)
{
    for (uint8_t seat = 1; seat < standings->settings.players; seat++) {
        Rivalry *rivalry = &runs->rivals[standings->settings.rivals[seat].style % CAST_SIZE];
        if (standings->players[0].place < standings->players[seat].place)
            rivalry->ahead++;
        else
            rivalry->behind++;
    }
}

void runs_note_end(Runs *runs, const Match *match, const BjStandings *standings)
{
    runs->has_finished_a_table = true;
    if (match->kind != MATCH_RUN)
        return;
    const bool is_through = match_goes_through(standings, 0);
    RunTally *tally = &runs->circuits[match->circuit];
    tally->finals += is_through && match->heat == HEAT_SEMI_FINAL;
    tally->titles += is_through && match->heat == HEAT_FINAL;
    runs->streak = is_through ? runs->streak + 1 : 0;
    if (runs->streak > runs->best_streak)
        runs->best_streak = runs->streak;
    note_rivals(runs, standings);
}

static void field_count(Fields *fields, const char *group, const char *key, int64_t *count)
{
    *count = field_number(fields, field_key("%s.%s", group, key).text, *count, MOST);
}

static void list_fields(Fields *fields, Runs *runs)
{
    for (uint8_t circuit = 0; circuit < (uint8_t)CIRCUIT_COUNT; circuit++) {
        const char *key = circuit_info(circuit)->key;
        field_count(fields, key, "runs", &runs->circuits[circuit].runs);
        field_count(fields, key, "finals", &runs->circuits[circuit].finals);
        field_count(fields, key, "titles", &runs->circuits[circuit].titles);
    }
    for (uint8_t style = 0; style < (uint8_t)CAST_SIZE; style++) {
        field_count(fields, cast_member(style)->id, "ahead", &runs->rivals[style].ahead);
        field_count(fields, cast_member(style)->id, "behind", &runs->rivals[style].behind);
    }
    field_count(fields, "streak", "now", &runs->streak);
    field_count(fields, "streak", "best", &runs->best_streak);
    field_count(fields, "tables", "begun", &runs->tables_begun);
    runs->has_finished_a_table = field_flag(fields, "finished", runs->has_finished_a_table);
    runs->latest = (MatchKind)field_number(fields, "latest", runs->latest, MATCH_KINDS - 1);
}

void runs_encode(const Runs *runs, FieldsText *text)
{
    Runs copy = *runs;
    text->text[0] = '\0';
    list_fields(&(Fields){.destination = text}, &copy);
}

bool runs_decode(const char *text, Runs *runs)
{
    Fields fields = {.source = text};
    *runs = (Runs){0};
    list_fields(&fields, runs);
    return !fields.is_invalid;
}
