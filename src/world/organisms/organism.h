// The machines. Each is one row of EACH_ORGANISM and one file in organisms/.
#pragma once

#include "world/core/universe.h"

typedef struct {
    const char *key, *name, *job;
    const char *icon; // for its tool: SVG path data on a grid of 24 by 24
    // Its cells, head to the right, as rows of text that end with nullptr. Each letter is a cell of that
    // kind: o Stem, l Leaf, m Muscle, s Shell, n Nerve. Neighbours in a row stand two columns apart.
    const char *const *drawing;
    bool roams; // whether it leaves its mould for clear water, or has to stay where it was planted
    const Habitat *lives_in; // if it has work in only one
    bool has_setting;        // whether a click chooses a kind of cell for it, as Mould.setting
    // Optional: the words that stand beneath it while it is awake, or nullptr.
    const char *(*label)(Arena *scratch, const Universe *universe, const Mould *mould);
    // Where a slot is, in its own frame, `seconds` after it woke.
    Vec2 (*pose)(const Mould *mould, Vec2 slot, float seconds);
    // Its job, once a tick while it is awake.
    void (*work)(Universe *universe, Mould *mould, Tick tick);
} Organism;

#define AS_DECLARATION(NAME) extern const Organism NAME;
EACH_ORGANISM(AS_DECLARATION)
#undef AS_DECLARATION

extern const Organism *const ORGANISMS[ORGANISM_COUNT];
extern const KeyTable ORGANISM_KEYS;

static inline bool organism_suits(OrganismKind kind, const Universe *universe) {
    u32 only = universe->rules->only_organisms;
    if (only) return only >> kind & 1;
    return !ORGANISMS[kind]->lives_in || ORGANISMS[kind]->lives_in == universe->rules;
}

// A drawing, measured.
typedef struct {
    int count;
    Vec2 slots[MOULD_MAX_SLOTS];
    Kind kinds[MOULD_MAX_SLOTS];
    int needs[KIND_COUNT];
    float radius;
} BodyPlan;

[[nodiscard]] const BodyPlan *organism_plan(OrganismKind kind);

// The disc from which it takes cells.
[[nodiscard]] Disc mould_intake(const Mould *mould);

// ORGANISM_COUNT if there is none with that key.
[[nodiscard]] OrganismKind organism_named(const char *key);

// For `work`: turns the organism toward `place` and swims there. Returns whether it has arrived.
bool organism_swim(Mould *mould, Vec2 place, float speed);
void organism_face(Mould *mould, Vec2 direction);

// For `work`: circles its home.
void organism_idle(Mould *mould, float radius, float speed);

// For `work`: the junction that this Sponge or Worm should keep, or nullptr. It takes the nearest to its home
// that `suits` it and that no elder of its kind is heading for.
[[nodiscard]] const Junction *organism_choose_junction(const Factory *factory, const Mould *mould,
                                                       bool (*suits)(const Factory *, const Mould *,
                                                                     const Junction *));
