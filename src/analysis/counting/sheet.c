#include "analysis/counting/sheet.h"

#include "analysis/counting/records.h"
#include "base/count_of.h"
#include "base/number.h"
#include "base/phrase.h"

#include <blackjack/chips.h>

#include <string.h>

static const char CUT_IN_TWO[] = N_("\"%s\" could be one number or two cells. Write the number "
                                    "without a comma, or separate the cells with semicolons.");

enum {
    NOWHERE = RECORD_MOST_CELLS,
    MOST_TITLES = 100, /* rows above the header */
    ROW_MERIT = RECORD_MOST_CELLS,
    HEADING_MERIT = ROW_MERIT * MOST_TITLES + 1
};

/* Where each of our columns is. */
typedef struct {
    size_t named; /* how many of them the header names; 0 for a sheet with no header */
    size_t place[SHEET_MOST_COLUMNS];
    Record record;
    BjMessage fault;
} Header;

/* The first cell whose heading is one of these, and that no earlier column has taken. */
static size_t find_heading(const Header *header, size_t column, const char *names)
{
    for (size_t at = 0; at < header->record.count && at < NOWHERE; at++) {
        bool is_free = true;
        for (size_t other = 0; other < column; other++)
            is_free &= header->place[other] != at;
        if (is_free && span_is_among(header->record.cells[at], names))
            return at;
    }
    return NOWHERE;
}

static void place_column(const SheetColumn *about, size_t column, Header *header)
{
    const char *names = about->name;
    size_t at = NOWHERE;
    for (size_t rank = 0; at == NOWHERE && rank < SHEET_NAME_RANKS && about->headings[rank]; rank++)
        at = find_heading(header, column, names = about->headings[rank]);
    header->place[column] = at;
    header->named += at != NOWHERE;
    size_t rival = at == NOWHERE ? NOWHERE : find_heading(header, column + 1, names);
    if (at != NOWHERE && rival == NOWHERE && about->is_count)
        rival = find_heading(header, column + 1, TRUE_COUNT_NAMES "|" RUNNING_COUNT_NAMES);
    if (rival != NOWHERE)
        refuse(&header->fault,
               N_("Both \"%s\" and \"%s\" could be the %s. Keep one of those columns."),
               span_excerpt(header->record.cells[at]).text,
               span_excerpt(header->record.cells[rival]).text, about->name);
    else if (at == NOWHERE && !about->is_optional)
        refuse(&header->fault, N_("The header has no column \"%s\"."), about->name);
}

/* A # begins a comment, unless it numbers a row, as in #1, or is a spreadsheet's #REF! or #N/A. */
static bool is_comment(const Record *record)
{
    Span first = record->cells[0];
    if (!span_take_prefix(&first, "#") ||
        (record->count > 1 &&
         (first.length == 0 || (!span_has(first, ' ') && !number_read(first, 0, 0).fault))))
        return false;
    return span_has(first, ' ') || !(span_take_suffix(&first, "!") ||
                                     span_take_suffix(&first, "?") || span_is(first, "N/A"));
}

/* Whether the record is a header, if only a faulty one. */
static bool find_header(const SheetKind *kind, const Record *record, Header *header)
{
    Header found = {.record = *record};
    for (size_t column = 0; column < kind->column_count; column++)
        place_column(&kind->columns[column], column, &found);
    if (record->count > RECORD_MOST_CELLS)
        refuse(&found.fault, N_("A sheet may have up to %d columns."), RECORD_MOST_CELLS);
    /* Some programs write their header as a comment. */
    if (found.named < kind->least_named ||
        (is_comment(record) && (header->named > 0 || found.fault.text[0])))
        return false;
    *header = found;
    return true;
}

static SheetRow row_of(const SheetKind *kind, const Header *header, const Record *record)
{
    size_t margin = 0;
    while (margin < record->count && record_cell(record, margin).length == 0)
        margin++;
    SheetRow row = {.has_header = header, .width = record->count - margin, .text = record->text};
    for (size_t column = 0; column < kind->column_count; column++) {
        row.cells[column] = record_cell(record, header ? header->place[column] : margin + column);
        row.headings[column] =
            header ? record_cell(&header->record, header->place[column]) : span_of("");
    }
    return row;
}

static bool can_read(const SheetKind *kind, const Header *header, const Record *record)
{
    const SheetRow row = row_of(kind, header, record);
    return kind->read_row(&row, NULL, NULL);
}

/* How well the top of the sheet reads with this separator. A header outweighs any rows. */
static size_t merit(const SheetKind *kind, Records records, char separator)
{
    Record record;
    Header header = {0};
    size_t sum = 0;
    records.separator = separator;
    for (size_t i = 0; i < MOST_TITLES && records_next(&records, &record); i++) {
        if (find_header(kind, &record, &header))
            return HEADING_MERIT * header.named;
        sum += can_read(kind, NULL, &record) ? ROW_MERIT : record.count % ROW_MERIT;
    }
    return sum;
}

static bool choose_separator(const SheetKind *kind, Records *records, bool *has_header,
                             BjMessage *why)
{
    size_t best = 0;
    char rival = '\0';
    for (const char *separator = ",;\t|"; *separator; separator++) {
        const size_t own = merit(kind, *records, *separator);
        if (own > best)
            records->separator = *separator;
        rival = own == best ? *separator : own > best ? '\0' : rival;
        best = own > best ? own : best;
    }
    *has_header = best >= HEADING_MERIT;
    const char marks[2][2] = {{records->separator}, {rival}};
    return !*has_header || !rival ||
           refuse(
               why,
               N_("The cells could be separated by \"%s\" or by \"%s\", as there is a header for "
                  "each. Use one."),
               marks[0], marks[1]);
}

static bool refuse_line(BjMessage *why, size_t line, Phrase cause)
{
    /* TRANSLATORS: %s is a whole sentence about that line of a file. */
    return refuse(why, N_("Line %d: %s"), line, cause);
}

typedef struct {
    const SheetKind *kind;
    void *result;
    bool has_lines, has_header, has_rows;
    Header header; /* the latest, which holds until the next */
    /* A bet of 1 beside a cell of 500 may be 1,500, unless another row shows that the next column
     * holds numbers of its own. So this refusal waits for the end. */
    BjMessage thousands;
    bool has_own_numbers;
} Reading;

static bool is_number(Span text)
{
    return !number_read(text, NUMBER_GROUPS | NUMBER_CURRENCY | NUMBER_REAL, 4).fault;
}

/* Looks for a number that a comma has cut in two. */
static bool check_commas(Reading *reading, const Record *record, BjMessage *why)
{
    const SheetColumn *columns = reading->kind->columns;
    const size_t *place = reading->header.place;
    for (size_t i = 0; i < reading->kind->column_count; i++) {
        /* A count and then its bet are two cells, whatever they look like. */
        const bool is_lone_count =
            columns[i].is_count && !(columns[i + 1].is_amount && place[i + 1] == place[i] + 1);
        if (!columns[i].is_amount && !is_lone_count)
            continue;
        const Span cell = record_cell(record, place[i]), next = record_cell(record, place[i] + 1);
        char joined[2 * sizeof(Excerpt)] = "";
        text_append(joined, sizeof joined, "%s,%s", span_excerpt(cell).text,
                    span_excerpt(next).text);
        const bool is_thousands =
            columns[i].is_amount && is_number(span_of(joined)) &&
            number_read(span_of(joined), NUMBER_GROUPS | NUMBER_CURRENCY | NUMBER_DECIMALS, 0)
                    .size >= 1000 &&
            next.length >= 3;
        const bool is_too_wide =
            record->count > reading->header.record.count && is_number(span_of(joined));
        if (is_too_wide || (is_thousands && next.start[0] == '0'))
            return refuse(why, CUT_IN_TWO, joined);
        if (is_thousands && !reading->thousands.text[0])
            refuse_line(&reading->thousands, record->line, PHRASE(CUT_IN_TWO, joined));
        reading->has_own_numbers |= columns[i].is_amount && !is_thousands && is_number(next);
    }
    return true;
}

static bool read_record(Reading *reading, const Record *record, char separator, BjMessage *why)
{
    const SheetKind *kind = reading->kind;
    const Header *header = reading->header.named ? &reading->header : NULL;
    if (record->hides_rows)
        return refuse(why,
                      N_("A quotation mark here could be plain text, or could make one cell of "
                         "the lines below it. Take it out."));
    if (find_header(kind, record, &reading->header))
        return !reading->header.fault.text[0] ||
               refuse_with(why, phrase_of_message(&reading->header.fault));
    if (is_comment(record))
        return !header || !can_read(kind, header, record) ||
               refuse(why, N_("This could be a comment or a row. Delete the line, or its #."));
    const SheetRow row = row_of(kind, header, record);
    if (!header && reading->has_header)
        return row.width < 2 || !can_read(kind, NULL, record) ||
               refuse(why,
                      N_("This could be a title or a row, as it is above the header. Move it or "
                         "delete it."));
    if (!header && !reading->has_rows && !span_has_digit(record->text) && reading->has_lines)
        return row.width < 2 ||
               refuse(why,
                      N_("\"%s\" could be a title, or a header whose names are not "
                         "known. Begin with the line %s."),
                      span_excerpt(record->text).text, kind->header);
    reading->has_rows = true;
    return (!header || separator != ',' || check_commas(reading, record, why)) &&
           kind->read_row(&row, reading->result, why);
}

static bool read_records(const SheetKind *kind, Records *records, void *result, BjMessage *why)
{
    Reading reading = {.kind = kind,
                       .result = result,
                       .has_lines = !kind->may_be_typed || span_is_several_lines(records->text)};
    if (!choose_separator(kind, records, &reading.has_header, why))
        return false;
    BjMessage cause;
    for (Record record; records_next(records, &record);) {
        if (read_record(&reading, &record, records->separator, &cause))
            continue;
        if (!span_is_utf8(record.text))
            refuse(&cause,
                   N_("This is not UTF-8 text; it may be Windows-1252. Save it as \"CSV UTF-8\"."));
        return reading.has_lines ? refuse_line(why, record.line, phrase_of_message(&cause))
                                 : refuse_with(why, phrase_of_message(&cause));
    }
    return !reading.thousands.text[0] || reading.has_own_numbers ||
           refuse_with(why, phrase_of_message(&reading.thousands));
}

bool sheet_read(const SheetKind *kind, const char *text, size_t length, void *result,
                BjMessage *why)
{
    const Span whole = text ? (Span){text, length} : span_of("");
    if (whole.length > BJ_MAX_INPUT_BYTES)
        return refuse(why, N_("That is more than 1 MiB of text, which is the limit."));
    if (span_has(whole, '\0'))
        return refuse(why,
                      N_("Line 1: this is not UTF-8 text; it may be UTF-16, or a workbook. Save "
                         "it as \"CSV UTF-8\"."));
    Records records;
    const bool is_read = records_open(&records, whole)
                             ? read_records(kind, &records, result, why)
                             : refuse(why, N_("There is not enough memory."));
    records_close(&records);
    return is_read;
}

static Bound take_bound(Span *text)
{
    /* A sign that begins another comes after it. */
    static const struct {
        const char *before, *after;
        Bound bound;
    } BOUNDS[] = {{">=", "or more", BOUND_FROM},       {"\u2265", "+", BOUND_FROM},
                  {"from", "and up", BOUND_FROM},      {"<=", "or less", BOUND_UP_TO},
                  {"\u2264", "or below", BOUND_UP_TO}, {"<", NULL, BOUND_BELOW},
                  {"below", NULL, BOUND_BELOW},        {">", NULL, BOUND_ABOVE}};
    for (size_t i = 0; i < COUNT_OF(BOUNDS); i++)
        if (span_take_start(text, BOUNDS[i].before) ||
            (BOUNDS[i].after && span_take_end(text, BOUNDS[i].after)))
            return BOUNDS[i].bound;
    return BOUND_NONE;
}

bool sheet_read_count(Span cell, Span heading, CountCell *count, BjCountKind *kind, BjMessage *why)
{
    cell = span_trim(cell);
    const bool is_true = span_take_start(&cell, "TC") || span_is_among(heading, TRUE_COUNT_NAMES);
    const bool is_running =
        span_take_start(&cell, "RC") || span_is_among(heading, RUNNING_COUNT_NAMES);
    if ((is_true || *kind == BJ_COUNT_TRUE) && (is_running || *kind == BJ_COUNT_RUNNING))
        return refuse(
            why,
            N_("Some counts are true counts (TC) and some running counts (RC). Keep one kind."));
    *kind = is_true ? BJ_COUNT_TRUE : is_running ? BJ_COUNT_RUNNING : *kind;
    count->bound = take_bound(&cell);
    if (cell.length == 0)
        return refuse(why, N_("The count is missing. Give a whole number, such as 3 or -1."));
    /* "1,000" is one with three decimals as well as a thousand. */
    const Number number = number_read(cell, NUMBER_REAL, 0);
    if (number.fault || number.size != number_read(cell, NUMBER_REAL | NUMBER_GROUPS, 0).size)
        return refuse(why, N_("The count \"%s\" is not a whole number, such as 3 or -1."),
                      span_excerpt(cell).text);
    if (number.size > BJ_MAX_COUNT)
        return refuse(why, N_("The count %s is too far from 0. Counts run from -%d to %d."),
                      span_excerpt(cell).text, BJ_MAX_COUNT, BJ_MAX_COUNT);
    count->count = number.is_negative ? -(int32_t)number.size : (int32_t)number.size;
    return true;
}
