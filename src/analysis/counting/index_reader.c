/* Reads a sheet of indices: finds its columns, and sees that its rows agree. */
#include "analysis/counting/figures.h"
#include "analysis/counting/index.h"
#include "analysis/counting/index_cells.h"
#include "analysis/counting/sheet.h"

static const struct {
    const char *name, *others;
} COLUMNS[INDEX_COLUMNS] = {
    [COLUMN_HAND] = {"hand", "hand|player|playerhand|yourhand"},
    [COLUMN_UP] = {"up", "up|upcard|dealer|dealercard|dealerupcard|against|vs"},
    [COLUMN_WHEN] = {"when", "when|direction|condition"},
    [COLUMN_COUNT] = {"count", "count|index|tc|truecount"},
    [COLUMN_MOVE] = {"move", "move|action|play|decision"},
    [COLUMN_GAIN] = {"gain", "gain"},
};

enum { NOWHERE = SHEET_COLUMNS, NAMES_IN_A_HEADER = 3 };

typedef struct {
    size_t of[INDEX_COLUMNS];
    size_t headed; /* how many cells the header has */
} Places;

/* Whether the row is a header, if only part of one. A column's own name beats its other names. */
static bool find_places(const SheetRow *row, Places *places)
{
    int named = 0;
    places->headed = row->count;
    for (IndexColumn column = 0; column < INDEX_COLUMNS; column++) {
        size_t *place = &places->of[column];
        *place = NOWHERE;
        for (size_t i = 0; i < row->count; i++)
            if (*place == NOWHERE ? span_is_among(row->cells[i], COLUMNS[column].others)
                                  : span_is(row->cells[i], COLUMNS[column].name))
                *place = i;
        named += *place != NOWHERE;
    }
    return named >= NAMES_IN_A_HEADER;
}

static bool check_places(const Places *places, BjMessage *why)
{
    for (IndexColumn column = 0; column < COLUMN_GAIN; column++)
        if (places->of[column] == NOWHERE)
            return refuse(why,
                          "The header has no column \"%s\". It needs hand, up, when, count and "
                          "move.",
                          COLUMNS[column].name);
    return true;
}

static bool read_row(const SheetRow *row, const Places *places, BjIndex *index, BjMessage *why)
{
    if (row->count < COLUMN_GAIN)
        return refuse(why,
                      "An index has five cells, as in \"hard 16,T,from,0,stand\", and this has "
                      "%zu.",
                      row->count);
    Span cells[INDEX_COLUMNS];
    for (IndexColumn column = 0; column < INDEX_COLUMNS; column++)
        cells[column] =
            places->of[column] == NOWHERE ? span_of("") : row->cells[places->of[column]];
    return sheet_check_unsplit(row, places->of[COLUMN_COUNT], places->headed, why) &&
           index_read(cells, index, why);
}

/* One that is there already is left out, and one that gainsays another is refused. */
static bool add_index(BjIndices *indices, const BjIndex *index, BjMessage *why)
{
    for (const BjIndex *other = indices->all; other < indices->all + indices->count; other++) {
        if (!index_shares_cell(index, other) || index->when != other->when)
            continue;
        if (index->move == other->move && index->count == other->count)
            return true;
        if (index->move == other->move ||
            (index->count == other->count && index_hits_or_stands(index) &&
             index_hits_or_stands(other)))
            return refuse(why, "\"%s\" disagrees with \"%s\" above. Keep one.",
                          bj_index_text(index).text, bj_index_text(other).text);
    }
    if (!index_fits(index, indices->all, indices->count, why))
        return false;
    indices->all[indices->count++] = *index;
    return true;
}

/* Moves past the header, and any titles above it. A sheet without one keeps the usual order. */
static bool read_header(Sheet *sheet, Places *places, BjMessage *why)
{
    const Places usual = {{0, 1, 2, 3, 4, 5}, INDEX_COLUMNS};
    SheetRow row;
    BjIndex index;
    Sheet rest = *sheet;
    if (!sheet_next(&rest, &row))
        return refuse(why,
                      "There is nothing to read. Begin with the line hand,up,when,count,move.");
    do {
        if (find_places(&row, places)) {
            *sheet = rest;
            return check_places(places, why) || sheet_blame(&row, why);
        }
    } while (!read_row(&row, &usual, &index, NULL) && sheet_next(&rest, &row));
    *places = usual;
    return true;
}

bool bj_indices_parse(const char *text, size_t length, BjIndices *indices, BjMessage *why)
{
    if (!indices)
        return bj_indices_check(indices, why);
    Sheet sheet;
    Places places = {0};
    if (!sheet_open(text, length, &sheet, why) || !read_header(&sheet, &places, why))
        return false;
    BjIndices read = {0};
    for (SheetRow row; sheet_next(&sheet, &row);) {
        Places anew;
        BjIndex index = {0};
        const bool is_header = find_places(&row, &anew);
        if (is_header ? !check_places(&anew, why)
                      : !read_row(&row, &places, &index, why) || !add_index(&read, &index, why))
            return sheet_blame(&row, why);
        if (is_header)
            places = anew;
    }
    *indices = read;
    return true;
}
