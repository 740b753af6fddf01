#include "game/save/format1/old_organisms.h"

#include "game/save/format1/fields.h"
#include "world/organisms/design/starters.h"

constexpr int MOST_MOULDS = 60;
static_assert(MOST_MOULDS <= FAUNA_MOST_PLANTED);

// clang-format off
static const struct {
    const char *name;
    JobKind job;
    const char *drawing;
} OLD_ORGANISMS[] = {
    {"rotifer", JOB_DRIVE,
        "               o o  \n"
        "              o o o \n"
        " o     o o o o o o  \n"
        "  o o o o o o       \n"
        " o     o o o o o o  \n"
        "              o o o \n"
        "               o o  \n"},
    {"amoeba", JOB_SWEEP,
        "         o o        \n"
        "  o o   o o o       \n"
        "   o o o l l o   o o\n"
        "    o l l l l l o o \n"
        "   o l l l l l o o  \n"
        "o o o l l l l o     \n"
        " o   o o l l o o    \n"
        "      o o   o o o   \n"
        "     o o       o    \n"},
    {"worm", JOB_BRIDGE,
        "     m m m m m m m m m m m m m   \n"
        "m m m m m m m m m m m m m m m m m\n"
        "     m m m m m m m m m m m m m   \n"},
    {"borer", JOB_DIG,
        "m m       s s          \n"
        " m m     s s s s       \n"
        "  m m m m s s s s s    \n"
        "   m m m s s s s s s s \n"
        "  m m m m s s s s s    \n"
        " m m     s s s s       \n"
        "m m       s s          \n"},
    {"sponge", JOB_SORT,
        "      s s s s     l \n"
        "   s l l l l s   s l\n"
        "  s l       l s s   \n"
        " s l                \n"
        "s s l               \n"
        " s l                \n"
        "  s l       l s s   \n"
        "   s l l l l s   s l\n"
        "      s s s s     l \n"},
    {"beacon", JOB_CALL,
        "     n         n     \n"
        "      n       n      \n"
        "       n     n       \n"
        "        o o o        \n"
        "       o n n o       \n"
        "n n n o n n n o n n n\n"
        "       o n n o       \n"
        "        o o o        \n"
        "       n     n       \n"
        "      n       n      \n"
        "     n         n     \n"},
    {"hydra", JOB_GUARD,
        "                       m m m m m  \n"
        "                      m           \n"
        "                     m            \n"
        "o                 l l   m m m m m \n"
        " o l l l l l l l l l o m          \n"
        "o o o o o o o o o o o             \n"
        " o l l l l l l l l l o m          \n"
        "o                 l l   m m m m m \n"
        "                     m            \n"
        "                      m           \n"
        "                       m m m m m  \n"},
    {"heart", JOB_PUMP,
        "    m m           m m    \n"
        " m m m m m m m m m m m m \n"
        "m m m m m m m m m m m m m\n"
        " m m m m m m m m m m m m \n"
        "m m m m m m m m m m m m m\n"
        " m m m m m m m m m m m m \n"
        "  m m m m m m m m m m m  \n"
        "     m m m m m m m m     \n"
        "      m m m m m m m      \n"
        "         m m m m         \n"
        "          m m m          \n"
        "           m m           \n"
        "            m            \n"},
};
// clang-format on

static int read_kind(Archive *old, Drawing *drawing) {
    int kind = old_byte(old, COUNT_OF(OLD_ORGANISMS));
    Refusal refusal = drawing_read(nullptr, drawing, OLD_ORGANISMS[kind].drawing);
    assert(!refusal);
    return kind;
}

// It keeps the drawing that it had, and refits itself to today's starter for free once it is awake.
static void read_mould(Archive *old, Fauna *fauna) {
    Drawing drawing;
    u32 serial = old_u32(old);
    auto kind = OLD_ORGANISMS[read_kind(old, &drawing)];
    Organism organism = fauna_mould(plan_new(kind.name, &drawing), kind.job, (Vec2){}, serial);
    organism.next_plan = starters_plan(kind.job);
    organism.refit_is_free = true;
    organism.awake = old_bool(old);
    organism.labour.employed = organism.labour.working = old_bool(old);
    organism.orders.picks = old_byte(old, OLD_KINDS);
    organism.ticks = old_u32(old);
    organism.orders.home = old_vec2(old);
    organism.posture.position = old_vec2(old);
    organism.posture.heading = vec2_polar(old_float(old), 1);
    organism.labour.target = old_vec2(old);
    organism.labour.errand = old_vec2(old);
    organism.labour.power = organism.awake; // each did the ordinary work
    fauna_add(fauna, &organism);
    plan_release(organism.plan);
    plan_release(organism.next_plan);
}

void old_moulds(Archive *old, Fauna *fauna) {
    for (int left = old_count(old, MOST_MOULDS); left > 0; left--) read_mould(old, fauna);
}

void old_member(Archive *old, Fauna *fauna, Cell *cell) {
    if (!archive_require(old, cell->mould <= fauna->count)) return;
    Organism *organism = &fauna->organisms[cell->mould - 1];
    if (!archive_require(old, cell->slot < organism->plan->count)) return;
    organism->lacks[organism->plan->cells[cell->slot].kind]--;
    cell->flags = (cell->flags & (CELL_FOUNDER | CELL_KEPT)) | CELL_UNDER; // every one was a ghost
}

void old_skip_mould_edit(Archive *old) {
    Drawing drawing;
    (void)read_kind(old, &drawing);
    old_skip(old, sizeof(Vec2) + (size_t)drawing.count * sizeof(u32)); // its home, and the ids of its cells
}
