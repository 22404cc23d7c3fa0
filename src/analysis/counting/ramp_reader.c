/* Reads a ramp: steps such as "1:1,2:4", on one line or several, or two columns of a sheet. */
#include <blackjack/chips.h>
#include <blackjack/ramp.h>

#include "analysis/counting/figures.h"
#include "analysis/counting/sheet.h"

#include <string.h>

static const char HOW[] = "Write each step as COUNT:BET, as in \"1:1,2:4,3:8\".";

typedef struct {
    BjRamp ramp;
    bool has_lines;
    bool has_floor; /* a step is said to hold below its count too, as only the lowest does */
    int32_t floor;
} Reading;

static bool read_count(Span text, Reading *reading, int32_t *count, BjMessage *why)
{
    text = span_trim(text);
    span_take_start(&text, "TC");
    const bool is_floor = span_take_start(&text, "<=") || span_take_start(&text, "\u2264") ||
                          span_take_end(&text, "or less");
    if (!is_floor && !span_take_start(&text, ">=") && !span_take_start(&text, "\u2265") &&
        !span_take_end(&text, "or more"))
        span_take_end(&text, "+");
    if (!figure_read_count(text, count, why))
        return false;
    if (is_floor && (!reading->has_floor || *count > reading->floor)) {
        reading->has_floor = true;
        reading->floor = *count;
    }
    return true;
}

static bool read_bet(Span text, int32_t *bet, BjMessage *why)
{
    text = span_trim(text);
    int64_t scientific = 0;
    if (span_has(text, 'E') && figure_read(text, 1, &scientific) && scientific >= 0 &&
        scientific <= BJ_MAX_BET) {
        *bet = (int32_t)scientific;
        return true;
    }
    /* A spreadsheet's "25.00" is whole; "25.000" could be thousands. */
    if (!span_take_end(&text, ".0") && !span_take_end(&text, ".00") && !span_take_end(&text, ",0"))
        span_take_end(&text, ",00");
    uint64_t chips = 0;
    if (!bj_chips_parse(span_excerpt(text).text, 0, BJ_MAX_BET, &chips, NULL))
        return refuse(why, "The bet \"%s\" is not a whole number of chips from 0 to 1,000,000.",
                      span_excerpt(text).text);
    *bet = (int32_t)chips;
    return true;
}

static bool add_step(Reading *reading, Span count, Span bet, BjMessage *why)
{
    BjRampStep step = {0};
    if (!read_count(count, reading, &step.count, why) || !read_bet(bet, &step.bet, why))
        return false;
    BjRamp *ramp = &reading->ramp;
    uint32_t at = 0;
    while (at < ramp->step_count && ramp->steps[at].count < step.count)
        at++;
    if (at < ramp->step_count && ramp->steps[at].count == step.count)
        return ramp->steps[at].bet == step.bet ||
               refuse(why, "The count %d has two bets, %d and %d. Keep one.", step.count,
                      ramp->steps[at].bet, step.bet);
    if (ramp->step_count == BJ_MAX_RAMP_STEPS)
        return refuse(why, "A ramp may have up to %d steps.", BJ_MAX_RAMP_STEPS);
    memmove(&ramp->steps[at + 1], &ramp->steps[at], (ramp->step_count++ - at) * sizeof step);
    ramp->steps[at] = step;
    return true;
}

/* Where the first ':' or '=' that parts a count from its bet is, or the length. */
static size_t find_mark(Span text)
{
    for (size_t at = 0; at < text.length; at++)
        if (text.start[at] == ':' ||
            (text.start[at] == '=' && (at == 0 || !strchr("<>", text.start[at - 1]))))
            return at;
    return text.length;
}

/* Between two marks lie a bet and the next count. The count is the last of it, so a bet may hold
 * commas and spaces. Returns the length of the bet, or 0. */
static size_t bet_length(Span between)
{
    for (size_t at = between.length; at-- > 0;)
        if (strchr(",;|/\r\n", between.start[at]))
            return at;
    Span last = between;
    for (Span rest = between, word; (word = span_next_word(&rest, "")).length > 0;)
        last = word;
    return (size_t)(last.start - between.start);
}

static Span without_separators(Span text)
{
    text = span_trim(text);
    while (span_take_end(&text, ",") || span_take_end(&text, ";") || span_take_end(&text, "|"))
        continue;
    return text;
}

static bool read_steps(Span text, Reading *reading, BjMessage *why)
{
    for (text = without_separators(text); text.length > 0;) {
        const Span count = {text.start, find_mark(text)};
        const Span rest = span_after(text, count.length + (count.length < text.length));
        const size_t next_mark = find_mark(rest);
        const size_t length =
            next_mark == rest.length ? rest.length : bet_length((Span){rest.start, next_mark});
        if (length == 0)
            return refuse(why, "\"%s\" is not a count and a bet. %s", span_excerpt(text).text, HOW);
        if (!add_step(reading, count, without_separators((Span){rest.start, length}), why))
            return false;
        text =
            span_after(rest, length + (length < rest.length && strchr(",;|/", rest.start[length])));
    }
    return true;
}

static bool has_digit(Span text)
{
    for (size_t at = 0; at < text.length; at++)
        if (text.start[at] >= '0' && text.start[at] <= '9')
            return true;
    return false;
}

static const char COUNT_NAMES[] = "count|tc|truecount|rc|runningcount|from";
static const char BET_NAMES[] = "bet|bets|units|chips|wager|stake";

/* Which columns hold the count and the bet. */
typedef struct {
    bool known;
    size_t count, bet;
    size_t headed; /* how many the header has */
} Columns;

/* SHEET_COLUMNS if there is none. */
static size_t find_column(const SheetRow *row, const char *names, size_t from)
{
    while (from < row->count && !span_is_among(row->cells[from], names))
        from++;
    return from < row->count ? from : SHEET_COLUMNS;
}

static Columns find_columns(const SheetRow *row)
{
    const size_t count = find_column(row, COUNT_NAMES, 0), bet = find_column(row, BET_NAMES, 0);
    return (Columns){count < SHEET_COLUMNS && bet < SHEET_COLUMNS, count, bet, row->count};
}

static bool check_sole(const SheetRow *header, const char *names, const char *what, BjMessage *why)
{
    const size_t first = find_column(header, names, 0);
    const size_t second = find_column(header, names, first + 1);
    return second == SHEET_COLUMNS ||
           refuse(why, "Both \"%s\" and \"%s\" could be the %s. Keep one of those columns.",
                  span_excerpt(header->cells[first]).text, span_excerpt(header->cells[second]).text,
                  what);
}

/* A header holds until the next. */
static bool read_row(const SheetRow *row, Columns *columns, Reading *reading, BjMessage *why)
{
    if (find_columns(row).known) {
        *columns = find_columns(row);
        return check_sole(row, COUNT_NAMES, "count", why) && check_sole(row, BET_NAMES, "bet", why);
    }
    if (columns->known)
        return sheet_check_unsplit(row, columns->bet, columns->headed, why) &&
               (columns->count + 1 == columns->bet ||
                sheet_check_unsplit(row, columns->count, columns->headed, why)) &&
               add_step(reading, row->cells[columns->count], row->cells[columns->bet], why);
    const Span line = row->count == 1 ? row->cells[0] : row->text;
    if (find_mark(line) < line.length)
        return read_steps(line, reading, why);
    if (row->count == 2 && reading->has_lines)
        return add_step(reading, row->cells[0], row->cells[1], why);
    return refuse(why, "\"%s\" is not a count and a bet. %s", span_excerpt(line).text, HOW);
}

static bool read_sheet(Sheet sheet, Reading *reading, BjMessage *why)
{
    SheetRow row;
    Columns columns = {0};
    for (Sheet here = sheet, below = sheet; !columns.known && sheet_next(&below, &row);
         here = below) {
        columns = find_columns(&row);
        if (columns.known)
            sheet = here;
    }
    reading->has_lines = columns.known || span_is_several_lines(sheet.rest);
    while (sheet_next(&sheet, &row)) {
        const bool is_title = reading->has_lines && reading->ramp.step_count == 0 &&
                              !columns.known && !has_digit(row.cells[0]) &&
                              !has_digit(row.cells[1]);
        if (!is_title && !read_row(&row, &columns, reading, why))
            return reading->has_lines && sheet_blame(&row, why);
    }
    return true;
}

bool bj_ramp_parse(const char *text, size_t length, BjRamp *ramp, BjMessage *why)
{
    if (!ramp)
        return bj_ramp_check(ramp, why);
    Sheet sheet;
    Reading reading = {0};
    if (!sheet_open(text, length, &sheet, why) || !read_sheet(sheet, &reading, why) ||
        !bj_ramp_check(&reading.ramp, why))
        return false;
    if (reading.has_floor && reading.floor != reading.ramp.steps[0].count)
        return refuse(why,
                      "A step holds from its count upward, so only the lowest can be \"%d or "
                      "less\". %s",
                      reading.floor, HOW);
    *ramp = reading.ramp;
    return true;
}
