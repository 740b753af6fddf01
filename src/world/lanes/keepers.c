#include "world/lanes/keepers.h"

#include "world/organisms/organism.h"

constexpr float KEEPER_REACH = 3;

void keepers_find(Factory *factory) {
    for (int i = 0; i < factory->junction_count; i++) {
        Junction *junction = &factory->junctions[i];
        OrganismKind wanted = junction->is_crossing ? ORGANISM_WORM : ORGANISM_SPONGE;
        junction->keeper = -1;
        for (int m = factory->mould_count - 1; m >= 0; m--) {
            const Mould *mould = &factory->moulds[m];
            bool there = vec2_within(mould->position, junction->position, KEEPER_REACH);
            if (mould->kind == wanted && mould->working && there) junction->keeper = m;
        }
    }
}

bool keepers_pick_out(Factory *factory, const Junction *fork, const Cell *cell) {
    Mould *sponge = &factory->moulds[fork->keeper];
    if (sponge->setting == KIND_STEM) sponge->setting = cell->kind; // it learns from the first other kind
    return cell->kind != KIND_STEM && cell->kind == sponge->setting;
}

bool keepers_intake_near(const Factory *factory, Vec2 point, float margin, Disc *intake) {
    bool found = false;
    for (int i = 0; i < factory->mould_count; i++) {
        if (factory->moulds[i].awake) continue;
        Disc disc = mould_intake(&factory->moulds[i]);
        float gap = vec2_distance(disc.centre, point) - disc.radius;
        if (gap >= margin) continue;
        margin = gap;
        *intake = disc;
        found = true;
    }
    return found;
}
