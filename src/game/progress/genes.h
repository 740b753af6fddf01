// Genes: optional rewards for challenges. Each bends a rule while it is switched on, by changing traits.
#pragma once

#include "base/json.h"
#include "base/keys.h"
#include "world/core/universe.h"

constexpr int GENE_COUNT = 14;
constexpr int GENE_SLOTS = 3;
constexpr int GENE_CHOICES = 2;

// trait * gain + add. A gain of 0 means 1.
typedef struct {
    Trait trait;
    float gain, add;
} GeneEffect;

typedef struct {
    const char *key, *name, *text;
    GeneEffect effects[3];
    bool needs_still_water; // it does nothing among flocks
} Gene;

extern const Gene GENES[GENE_COUNT];
extern const KeyTable GENE_KEYS;

// A zeroed Genome has no genes.
typedef struct {
    bool owned[GENE_COUNT];
    bool on[GENE_COUNT];
} Genome;

[[nodiscard]] int genes_count(const bool *marks); // of a Genome's `owned` or `on`

// Changes the traits by every gene that is on.
void genes_apply(const Genome *genome, Traits *traits);

// The genes that a universe offers now, and how many: none unless it is a solved challenge whose gene has not
// been chosen, and never one that is owned. Those that need still water come last once the story
// `has_flocks`.
[[nodiscard]] int genes_offer(const Genome *genome, const Universe *universe, bool has_flocks,
                              int offer[GENE_CHOICES]);

// Into the open object: `genes` for an offer; `slots` and `genes` for them all.
void genes_describe_offer(const Genome *genome, const Universe *universe, bool has_flocks, Json *json);
void genes_describe(const Genome *genome, Json *json);

void genes_archive(Genome *genome, Archive *archive);
