#include "world/organisms/design/drawing.h"

#include "base/text.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static const char LETTERS[] = "olmsn"; // by Kind
static const char NO_BREAK_SPACE[] = "\u00a0";

int drawing_seek(const DrawnCell *cells, int count, Hex site) {
    int low = 0;
    while (low < count) {
        int middle = (low + count) / 2;
        if (lattice_rank(cells[middle].site) <= lattice_rank(site)) {
            low = middle + 1;
        } else {
            count = middle;
        }
    }
    return low - 1;
}

int drawing_find(const Drawing *drawing, Hex site) {
    int cell = drawing_seek(drawing->cells, drawing->count, site);
    return cell >= 0 && lattice_rank(drawing->cells[cell].site) == lattice_rank(site) ? cell : -1;
}

static int count_pieces(const Drawing *drawing) {
    bool seen[DRAWING_MOST_CELLS] = {};
    int waiting[DRAWING_MOST_CELLS];
    int pieces = 0;
    for (int first = 0; first < drawing->count; first++) {
        if (seen[first]) continue;
        pieces++;
        seen[first] = true;
        waiting[0] = first;
        for (int left = 1; left > 0;) {
            Hex site = drawing->cells[waiting[--left]].site;
            for (int face = 0; face < LATTICE_FACES; face++) {
                int next = drawing_find(drawing, lattice_step(site, face, 1));
                if (next < 0 || seen[next]) continue;
                seen[next] = true;
                waiting[left++] = next;
            }
        }
    }
    return pieces;
}

static int in_reading_order(const void *a, const void *b) {
    int first = lattice_rank(((const DrawnCell *)a)->site),
        second = lattice_rank(((const DrawnCell *)b)->site);
    return (first > second) - (first < second);
}

static Refusal check_lattice(Arena *scratch, const Drawing *drawing) {
    Hex first = drawing->cells[0].site;
    for (int i = 1; i < drawing->count; i++) {
        Hex site = drawing->cells[i].site;
        if (lattice_rank(site) == lattice_rank(drawing->cells[i - 1].site))
            return "Two cells are in one place.";
        if ((site.column + site.row - first.column - first.row) % 2 == 0) continue;
        return text_format(scratch,
                           "The cell in row %d, column %d is off the lattice. Neighbours in a row stand two "
                           "columns apart, and each row is shifted by one.",
                           site.row + 1, site.column + 1);
    }
    return REFUSAL_NONE;
}

static void move_to_corner(Drawing *drawing) {
    Hex corner = drawing->cells[0].site;
    for (int i = 1; i < drawing->count; i++)
        corner.column = (i16)min_int(corner.column, drawing->cells[i].site.column);
    for (int i = 0; i < drawing->count; i++) {
        Hex *site = &drawing->cells[i].site;
        *site = (Hex){(i16)(site->column - corner.column), (i16)(site->row - corner.row)};
    }
}

Refusal drawing_tidy(Arena *scratch, Drawing *drawing) {
    if (drawing->count < DRAWING_LEAST_CELLS)
        return text_format(scratch, "That is too small: a body needs at least %d cells.",
                           DRAWING_LEAST_CELLS);
    qsort(drawing->cells, (size_t)drawing->count, sizeof(DrawnCell), in_reading_order);
    Refusal refusal = check_lattice(scratch, drawing);
    if (refusal) return refusal;
    int pieces = count_pieces(drawing);
    if (pieces > 1) return text_format(scratch, "That is in %d pieces. A body must be one piece.", pieces);
    move_to_corner(drawing);
    return REFUSAL_NONE;
}

static Refusal read_cell(Arena *scratch, Drawing *drawing, char character, int column, int row) {
    constexpr int FARTHEST = 4 * DRAWING_MOST_COLUMNS; // leaves room for any margin round the largest
    const char *letter = strchr(LETTERS, tolower((u8)character));
    if (!letter) {
        return text_format(
            scratch,
            "Row %d, column %d is not a cell. A drawing has only spaces and the letters o, l, m, "
            "s and n.",
            row + 1, column + 1);
    }
    if (drawing->count == DRAWING_MOST_CELLS)
        return "That is over the budget: no body has more than 1,000 cells.";
    if (max_int(column, row) > FARTHEST) return "That drawing has more than 8,000 rows or columns.";
    drawing->cells[drawing->count++] = (DrawnCell){{(i16)column, (i16)row}, (Kind)(letter - LETTERS)};
    return REFUSAL_NONE;
}

Refusal drawing_read(Arena *scratch, Drawing *drawing, const char *text) {
    drawing->count = 0;
    for (int column = 0, row = 0; *text; text++, column++) {
        if (*text == '\n') {
            column = -1;
            row++;
        } else if (strncmp(text, NO_BREAK_SPACE, 2) == 0) { // as a web page or a chat program keeps spaces
            text++;
        } else if (!strchr(" .\r", *text)) {
            Refusal refusal = read_cell(scratch, drawing, *text, column, row);
            if (refusal) return refusal;
        }
    }
    return drawing_tidy(scratch, drawing);
}

void drawing_describe(const Drawing *drawing, Json *json, const char *key) {
    json_open_array(json, key);
    char row[DRAWING_MOST_COLUMNS + 1];
    int length = 0;
    for (int i = 0; i < drawing->count; i++) {
        DrawnCell cell = drawing->cells[i];
        while (length < cell.site.column) row[length++] = ' ';
        row[length++] = LETTERS[cell.kind];
        if (i + 1 < drawing->count && drawing->cells[i + 1].site.row == cell.site.row) continue;
        row[length] = '\0';
        json_text(json, nullptr, row);
        length = 0;
    }
    json_close_array(json);
}

void drawing_archive(Drawing *drawing, Archive *archive) {
    archive_int(archive, &drawing->count, DRAWING_LEAST_CELLS, DRAWING_MOST_CELLS);
    ARCHIVE_FIELD(archive, drawing->cells, drawing->count, site.row);
    ARCHIVE_FIELD(archive, drawing->cells, drawing->count, site.column);
    ARCHIVE_FIELD(archive, drawing->cells, drawing->count, kind);
    if (!archive->reading || archive->fault) return;
    bool in_range = true;
    for (int i = 0; i < drawing->count; i++) {
        DrawnCell cell = drawing->cells[i];
        in_range &= cell.kind < KIND_COUNT && (u16)cell.site.row < DRAWING_MOST_CELLS &&
                    (u16)cell.site.column < DRAWING_MOST_COLUMNS;
    }
    u8 words[256]; // for a refusal that nobody reads
    Arena scratch = {words, words, words + sizeof words};
    archive_require(archive, in_range && !drawing_tidy(&scratch, drawing));
}
