#include "world/organisms/design/mutation.h"

#include <string.h>

// No change takes a body further outside these.
constexpr int LEAST_CELLS = 28, MOST_CELLS = 110;
constexpr int MOST_COLUMNS = 36, MOST_ROWS = 20;

constexpr int TRIES = 48;

static int last_row(const Drawing *drawing) { return drawing->cells[drawing->count - 1].site.row; }

static int last_column(const Drawing *drawing) {
    int last = 0;
    for (int i = 0; i < drawing->count; i++) last = max_int(last, drawing->cells[i].site.column);
    return last;
}

static Hex twin_of(const Drawing *drawing, Hex site) {
    return (Hex){site.column, (i16)(last_row(drawing) - site.row)};
}

static bool is_mirrored(const Drawing *drawing) {
    bool mirrored = true;
    for (int i = 0; i < drawing->count && mirrored; i++)
        mirrored = drawing_find(drawing, twin_of(drawing, drawing->cells[i].site)) >= 0;
    return mirrored;
}

// What is to be at a site: a kind, or KIND_COUNT for nothing. It may be what is there already.
static DrawnCell propose(Random *random, const Drawing *drawing) {
    DrawnCell cell = drawing->cells[random_below(random, drawing->count)];
    Hex beside = lattice_step(cell.site, random_below(random, LATTICE_FACES), 1);
    int neighbour = drawing_find(drawing, beside);
    // A kind mostly spreads from next door, so that organs come in patches.
    Kind novel = random_below(random, 3) ? cell.kind : (Kind)random_below(random, KIND_COUNT);
    if (neighbour >= 0) return (DrawnCell){beside, novel};
    return random_below(random, 2) ? (DrawnCell){beside, novel} : (DrawnCell){cell.site, KIND_COUNT};
}

static bool is_so_already(const Drawing *drawing, DrawnCell change) {
    int cell = drawing_find(drawing, change.site);
    return cell >= 0 && drawing->cells[cell].kind == change.kind;
}

static void redraw(const Drawing *from, DrawnCell change, Drawing *to) {
    Hex twin = is_mirrored(from) ? twin_of(from, change.site) : change.site;
    to->count = 0;
    for (const DrawnCell *cell = from->cells; cell < from->cells + from->count; cell++) {
        int rank = lattice_rank(cell->site);
        if (rank != lattice_rank(change.site) && rank != lattice_rank(twin)) to->cells[to->count++] = *cell;
    }
    if (change.kind == KIND_COUNT) return;
    to->cells[to->count++] = change;
    if (twin.row != change.site.row) to->cells[to->count++] = (DrawnCell){twin, change.kind};
}

static bool is_in_bounds(const Drawing *changed, const Drawing *before) {
    return changed->count >= min_int(before->count, LEAST_CELLS) &&
           changed->count <= max_int(before->count, MOST_CELLS) &&
           last_row(changed) <= max_int(last_row(before), MOST_ROWS) &&
           last_column(changed) <= max_int(last_column(before), MOST_COLUMNS);
}

bool mutation_apply(Arena scratch, Random *random, Drawing *drawing) {
    if (drawing->count + 2 > DRAWING_MOST_CELLS) return false;
    Drawing changed;
    for (int i = 0; i < TRIES; i++) {
        DrawnCell change = propose(random, drawing);
        if (is_so_already(drawing, change)) continue;
        redraw(drawing, change, &changed);
        if (drawing_tidy(&scratch, &changed) || !is_in_bounds(&changed, drawing)) continue;
        drawing->count = changed.count;
        memcpy(drawing->cells, changed.cells, (size_t)changed.count * sizeof(DrawnCell));
        return true;
    }
    return false;
}
