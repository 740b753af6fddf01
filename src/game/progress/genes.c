#include "game/progress/genes.h"

#include "world/habitats/challenges/challenge.h"

// Saves name a row by `key`: rows may move, keys may not.
const Gene GENES[GENE_COUNT] = {
    {.key = "triplets",
     .name = "Triplets",
     .text = "Stems split in three, but need more room to do it. Springs give a third less.",
     .effects = {{TRAIT_TRIPLETS, .add = 1}, {TRAIT_ROOM, .add = -1}, {TRAIT_MEALS, .gain = 2.0f / 3}}},
    {.key = "dwarf",
     .name = "Thumbnail",
     .text = "Cells are born small and stay small, so nearly twice as many fit.",
     .effects = {{TRAIT_SIZE, .gain = 0.72f}}},
    {.key = "popcorn",
     .name = "Popcorn",
     .text = "Daughters leap apart as they are born, and knock the pile loose.",
     .effects = {{TRAIT_PARTING, .gain = 10}}},
    {.key = "leftovers",
     .name = "Leftovers",
     .text = "One Stem in three is still fed after dividing, and divides again. Springs give a fifth less.",
     .effects = {{TRAIT_LEFTOVERS, .add = 1.0f / 3}, {TRAIT_MEALS, .gain = 0.8f}}},
    {.key = "lockstep",
     .name = "Lockstep",
     .text = "Stems ripen faster, then wait for the beat and all divide at once.",
     .effects = {{TRAIT_BEAT_TICKS, .add = 120}, {TRAIT_GROWTH, .add = 2}}},
    {.key = "changeling",
     .name = "Changeling",
     .text = "One daughter in twelve is born a Leaf, a Muscle or a Shell.",
     .effects = {{TRAIT_CHANGELINGS, .add = 1.0f / 12}}},
    {.key = "nose",
     .name = "Keen nose",
     .text =
         "Hungry strays smell food from afar, and swim to it. Not in the Pond, whose blooms have no scent.",
     .effects = {{TRAIT_NOSE, .add = 1}},
     .needs_still_water = true},
    {.key = "sleepwalker",
     .name = "Sleepwalker",
     .text =
         "Strays that fall asleep wander off to the nucleus. Not in the Pond or the Body, where none sleep.",
     .effects = {{TRAIT_SLEEPWALK, .add = 1}},
     .needs_still_water = true},
    {.key = "elbows",
     .name = "Elbows",
     .text =
         "A Stem with no room to divide shoves its neighbours aside. Not in the Pond or the Body, where no crowd stops division.",
     .effects = {{TRAIT_ELBOWS, .add = 1}},
     .needs_still_water = true},
    {.key = "youth",
     .name = "Second youth",
     .text =
         "A stray of any other kind that falls asleep wakes up as a Stem. Not in the Pond or the Body, where none sleep.",
     .effects = {{TRAIT_SECOND_YOUTH, .add = 1}},
     .needs_still_water = true},
    {.key = "piper",
     .name = "Pied piper",
     .text = "While you stir, strays come swimming to your hand from all around.",
     .effects = {{TRAIT_PIPER, .add = 1}}},
    {.key = "whirlpool",
     .name = "Whirlpool",
     .text = "Your hand is smaller, and the water spins around it.",
     .effects = {{TRAIT_WHIRLPOOL, .add = 1}, {TRAIT_HAND_REACH, .gain = 0.7f}}},
    {.key = "spoon",
     .name = "Spoon-fed",
     .text = "Your hand feeds the Stems that it touches, three a second.",
     .effects = {{TRAIT_HAND_MEALS, .add = 3}}},
    {.key = "queen",
     .name = "Queen",
     .text = "The founder is a spring of her own: she feeds the Stems around her, two a second.",
     .effects = {{TRAIT_FOUNDER_MEALS, .add = 2}}},
};

static const char *gene_key(int row) { return GENES[row].key; }

const KeyTable GENE_KEYS = {gene_key, GENE_COUNT};

int genes_count(const bool *marks) {
    int count = 0;
    for (int row = 0; row < GENE_COUNT; row++) count += marks[row];
    return count;
}

void genes_apply(const Genome *genome, Traits *traits) {
    for (int row = 0; row < GENE_COUNT; row++) {
        for (int i = 0; i < COUNT_OF(GENES[row].effects) && genome->on[row]; i++) {
            GeneEffect effect = GENES[row].effects[i];
            traits->of[effect.trait] =
                traits->of[effect.trait] * (effect.gain == 0 ? 1 : effect.gain) + effect.add;
        }
    }
}

int genes_offer(const Genome *genome, const Universe *universe, bool has_flocks, int offer[GENE_CHOICES]) {
    const Challenge *challenge = challenge_of(universe);
    if (!challenge || !challenge->solved || challenge->claimed) return 0;
    int unowned[GENE_COUNT];
    int left = 0;
    for (int row = 0; row < GENE_COUNT; row++) {
        if (!genome->owned[row] && !(has_flocks && GENES[row].needs_still_water)) unowned[left++] = row;
    }
    for (int row = 0; row < GENE_COUNT && has_flocks && left < GENE_CHOICES; row++) {
        if (!genome->owned[row] && GENES[row].needs_still_water) unowned[left++] = row;
    }
    Random random = {universe->key};
    int count = min_int(left, GENE_CHOICES);
    for (int i = 0; i < count; i++) {
        int *picked = &unowned[random_below(&random, left)];
        offer[i] = *picked;
        *picked = unowned[--left];
    }
    return count;
}

static void describe_gene(const Genome *genome, int row, Json *json) {
    json_open_object(json, nullptr);
    json_text(json, "key", GENES[row].key);
    json_text(json, "name", GENES[row].name);
    json_text(json, "text", GENES[row].text);
    json_bool(json, "owned", genome->owned[row]);
    json_bool(json, "on", genome->on[row]);
    json_close_object(json);
}

void genes_describe_offer(const Genome *genome, const Universe *universe, bool has_flocks, Json *json) {
    int offer[GENE_CHOICES];
    int count = genes_offer(genome, universe, has_flocks, offer);
    json_open_array(json, "genes");
    for (int i = 0; i < count; i++) describe_gene(genome, offer[i], json);
    json_close_array(json);
}

void genes_describe(const Genome *genome, Json *json) {
    json_int(json, "slots", GENE_SLOTS);
    json_open_array(json, "genes");
    for (int row = 0; row < GENE_COUNT; row++) describe_gene(genome, row, json);
    json_close_array(json);
}

void genes_archive(Genome *genome, Archive *archive) {
    int order[GENE_COUNT];
    int count = archive_marks(archive, GENE_KEYS, genome->owned, order);
    for (int i = 0; i < count; i++) archive_bool(archive, &genome->on[order[i]]);
    archive_require(archive, genes_count(genome->on) <= GENE_SLOTS);
}
