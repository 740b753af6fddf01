// Bodies that nobody designed: the grammar's, and their mutations.
#include "test.h"
#include "world/organisms/design/grammar.h"
#include "world/organisms/design/mutation.h"

#include <stdlib.h>

static bool is_sound(const Drawing *drawing) {
    Drawing tidied = *drawing;
    Arena scratch = *test_scratch();
    bool sound = !drawing_tidy(&scratch, &tidied);
    for (int i = 0; sound && i < drawing->count; i++)
        sound = lattice_rank(tidied.cells[i].site) == lattice_rank(drawing->cells[i].site);
    return sound;
}

static int count_differences(const Drawing *a, const Drawing *b) {
    int differences = 0;
    for (Kind kind = 0; kind < KIND_COUNT; kind++) {
        int more = 0;
        for (int i = 0; i < a->count; i++) more += a->cells[i].kind == kind;
        for (int i = 0; i < b->count; i++) more -= b->cells[i].kind == kind;
        differences += abs(more);
    }
    return differences;
}

TEST(the_grammar_draws_sound_bodies_of_about_the_size_asked_for) {
    Random random = {1};
    for (int i = 0; i < 2000; i++) {
        Brief brief = {(Build)(i % BUILD_COUNT), 14 + random_below(&random, 107), random_unit(&random),
                       random_unit(&random)};
        Drawing drawing;
        grammar_draw(&random, brief, &drawing);
        CHECK(is_sound(&drawing));
        CHECK(drawing.count > brief.cells / 3 && drawing.count < brief.cells + 40);
    }
}

TEST(a_line_of_mutations_stays_sound_mirrored_and_in_bounds_and_each_is_small) {
    Random random = {2};
    Drawing drawing;
    CHECK(!drawing_read(test_scratch(), &drawing,
                        "  o o o o o o\n m o o l o o o\nm o o l l o o n\n m o o l o o o\n  o o o o o o"));
    int changes = 0, least = drawing.count, most = drawing.count;
    for (int generation = 0; generation < 1500; generation++) {
        Drawing before = drawing;
        changes += mutation_apply(*test_scratch(), &random, &drawing);
        CHECK(is_sound(&drawing) && count_differences(&before, &drawing) <= 4);
        least = min_int(least, drawing.count);
        most = max_int(most, drawing.count);
    }
    CHECK(changes > 1400 && least >= 28 && most <= 110 && most > least + 6);
    int last_row = drawing.cells[drawing.count - 1].site.row;
    for (const DrawnCell *cell = drawing.cells; cell < drawing.cells + drawing.count; cell++) {
        int twin = drawing_find(&drawing, (Hex){cell->site.column, (i16)(last_row - cell->site.row)});
        CHECK(twin >= 0 && drawing.cells[twin].kind == cell->kind);
    }
}
