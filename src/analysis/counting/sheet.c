#include "analysis/counting/sheet.h"

#include "analysis/counting/figures.h"

#include <blackjack/chips.h>

#include <string.h>

bool sheet_open(const char *text, size_t length, Sheet *sheet, BjMessage *why)
{
    *sheet = (Sheet){{text ? text : "", text ? length : 0}, 1};
    if (sheet->rest.length > BJ_MAX_INPUT_BYTES)
        return refuse(why, "That is more than 1 MiB of text, which is the limit.");
    return !memchr(sheet->rest.start, '\0', sheet->rest.length) ||
           refuse(why,
                  "Line 1: this is not UTF-8 text; it may be UTF-16, or a workbook. Save it as "
                  "\"CSV UTF-8\".");
}

static bool ends_line(Span text, size_t at)
{
    return text.start[at] == '\n' ||
           (text.start[at] == '\r' && (at + 1 == text.length || text.start[at + 1] != '\n'));
}

/* A quote that begins a cell holds line breaks and separators, if it is ever closed. Returns where
 * it closes, or `at`. */
static size_t skip_quoted(Span text, size_t at)
{
    size_t before = at;
    while (before > 0 && text.start[before - 1] == ' ')
        before--;
    if (text.start[at] != '"' || (before > 0 && !strchr(",;|\t", text.start[before - 1])))
        return at;
    for (size_t end = at + 1; end < text.length; end++) {
        if (text.start[end] != '"')
            continue;
        if (end + 1 == text.length || text.start[end + 1] != '"')
            return end;
        end++;
    }
    return at;
}

static Span take_line(Sheet *sheet)
{
    const Span text = sheet->rest;
    size_t length = 0;
    for (; length < text.length && !ends_line(text, length); length++)
        for (const size_t close = skip_quoted(text, length); length < close; length++)
            sheet->line += ends_line(text, length);
    sheet->rest = span_after(text, length + (length < text.length));
    sheet->line++;
    return (Span){text.start, length};
}

static Span unquoted(Span cell)
{
    cell = span_trim(cell);
    span_take_start(&cell, "="); /* ="-1" and '-1 keep a spreadsheet from reading a formula */
    Span inside = cell;
    if (span_take_start(&inside, "\"") && span_take_end(&inside, "\""))
        cell = inside;
    span_take_start(&cell, "'");
    return cell;
}

static SheetRow split_row(Span line, char separator)
{
    SheetRow row = {.text = span_trim(line)};
    for (size_t column = 0; column < SHEET_COLUMNS; column++) {
        size_t length = 0;
        while (length < line.length && line.start[length] != separator)
            length = skip_quoted(line, length) + 1;
        row.cells[column] = unquoted((Span){line.start, length});
        if (row.cells[column].length > 0)
            row.count = column + 1;
        line = span_after(line, length + (length < line.length));
    }
    return row;
}

static size_t filled_cells(const SheetRow *row)
{
    size_t filled = 0;
    for (size_t column = 0; column < row->count; column++)
        filled += row->cells[column].length > 0;
    return filled;
}

/* By the separator that makes the most of it. A comma comes last, since it is also a decimal mark.
 */
static SheetRow best_split(Span line)
{
    SheetRow best = split_row(line, '\t');
    for (const char *separator = ";|,"; *separator; separator++) {
        const SheetRow row = split_row(line, *separator);
        if (filled_cells(&row) > filled_cells(&best))
            best = row;
    }
    return best;
}

/* Not a spreadsheet's #REF! or #N/A, nor a column of numbers that is headed by a bare #. */
static bool is_comment(const SheetRow *row)
{
    const Span first = row->cells[0];
    if (first.length == 0 || first.start[0] != '#')
        return false;
    const bool is_error = !span_has(first, ' ') &&
                          (strchr("!?", first.start[first.length - 1]) || span_is(first, "#N/A"));
    return !is_error && (first.length > 1 || row->count == 1);
}

bool sheet_next(Sheet *sheet, SheetRow *row)
{
    while (sheet->rest.length > 0) {
        const size_t number = sheet->line;
        Span line = take_line(sheet);
        span_take_start(&line, "\uFEFF");
        Span words = line;
        if (span_next_word(&words, ",;|:-`\"").length == 0) /* so too a rule under a header */
            continue;
        *row = best_split(line);
        row->line = number;
        if (!is_comment(row))
            return true;
    }
    return false;
}

bool sheet_check_unsplit(const SheetRow *row, size_t column, size_t headed, BjMessage *why)
{
    if (row->count <= headed || column + 1 >= row->count)
        return true;
    const Span cell = row->cells[column], next = row->cells[column + 1];
    if (next.length == 0 || next.start != cell.start + cell.length + 1 || next.start[-1] != ',' ||
        next.start[0] < '0' || next.start[0] > '9')
        return true;
    return refuse(why,
                  "\"%s\" could be one number or two cells, and the row has more cells than the "
                  "header. Write the number without a comma, or give each column a heading.",
                  span_excerpt((Span){cell.start, cell.length + 1 + next.length}).text);
}

bool sheet_blame(const SheetRow *row, BjMessage *why)
{
    if (!why)
        return false;
    const BjMessage cause = *why;
    return refuse(why, "Line %zu: %s", row->line, cause.text);
}
