#include "analysis/counting/records.h"

#include <csv.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_LINES = 64 /* of one record */ };

typedef struct {
    Record *record;
    char separator;
    char *free;
    size_t cell_count,
        most_hidden; /* the second counts separators within a cell of several lines */
    bool is_ended, has_ditto;
} Split;

static void note_line_break(Split *split, Span cell)
{
    size_t separators = 0;
    for (size_t i = 0; i < cell.length; i++)
        separators += cell.start[i] == split->separator;
    const Span first = span_trim(span_cut(&cell, '\n'));
    if (separators == 0 || !span_has_digit(cell))
        return;
    split->has_ditto |= first.length == 0 || first.start[0] == split->separator;
    split->most_hidden = separators > split->most_hidden ? separators : split->most_hidden;
}

static void add_cell(void *bytes, size_t length, void *context)
{
    Split *split = context;
    Span cell = {length ? memcpy(split->free, bytes, length) : "", length};
    split->free += length;
    if (span_has(cell, '\n'))
        note_line_break(split, cell);
    /* ="-1" and '-1 keep a spreadsheet from reading a formula, and ** is Markdown's bold. */
    cell = span_trim(cell);
    if (span_take_prefix(&cell, "=\""))
        span_take_suffix(&cell, "\"");
    else if (span_take_prefix(&cell, "**"))
        span_take_suffix(&cell, "**");
    else if (!span_take_prefix(&cell, "'"))
        span_take_prefix(&cell, "=");
    if (split->cell_count < RECORD_MOST_CELLS)
        split->record->cells[split->cell_count] = span_trim(cell);
    split->cell_count++;
    if (span_trim(cell).length > 0)
        split->record->count = split->cell_count;
}

static void end_record(int ending, void *context)
{
    (void)ending;
    ((Split *)context)->is_ended = true;
}

static Span take_line(Records *records)
{
    Span line = {records->rest.start, 0};
    while (line.length < records->rest.length && !strchr("\r\n", line.start[line.length]))
        line.length++;
    records->rest = span_after(records->rest, line.length);
    span_take_prefix(&records->rest, "\r");
    span_take_prefix(&records->rest, "\n");
    records->lines_read++;
    span_take_prefix(&line, "\uFEFF");
    return line;
}

/* Returns whether its quotes closed, and were no ditto marks. */
static bool split_record(Records *records, unsigned char quote, Record *record)
{
    *record = (Record){.line = records->lines_read + 1};
    Split split = {record, records->separator,
                   .free = records->cells + (records->rest.start - records->text.start)};
    struct csv_parser parser;
    csv_init(&parser, 0);
    csv_set_delim(&parser, (unsigned char)records->separator);
    csv_set_quote(&parser, quote);
    for (int lines = 0; !split.is_ended && records->rest.length > 0 && lines < MOST_LINES;
         lines++) {
        const Span line = take_line(records);
        record->text = lines == 0 ? span_trim(line) : record->text;
        csv_parse(&parser, line.start, line.length, add_cell, end_record, &split);
        csv_parse(&parser, "\n", 1, add_cell, end_record, &split);
    }
    csv_free(&parser);
    record->hides_rows = split.most_hidden > 0 && split.most_hidden + 1 >= split.cell_count;
    return split.is_ended && !split.has_ditto;
}

bool records_next(Records *records, Record *record)
{
    for (Records ahead = *records; ahead.rest.length > 0; *records = ahead) {
        Span line = take_line(&ahead);
        if (span_next_word(&line, ",;|:-`\"").length == 0)
            continue;
        Records quoted = *records;
        if (split_record(&quoted, CSV_QUOTE, record))
            *records = quoted;
        else
            split_record(records, '\0', record);
        return true;
    }
    return false;
}

bool records_open(Records *records, Span text)
{
    *records =
        (Records){.text = text, .rest = text, .separator = ',', .cells = malloc(text.length + 1)};
    return records->cells != NULL;
}

void records_close(Records *records)
{
    free(records->cells);
}

Span record_cell(const Record *record, size_t index)
{
    return index < record->count && index < RECORD_MOST_CELLS ? record->cells[index] : span_of("");
}
