#include "world/organisms/memento.h"

#include "base/memory.h"

static void forget(Memento *memento) {
    plan_release(memento->organism.plan);
    plan_release(memento->organism.next_plan);
    memory_free(memento->ids);
}

static void remember(Memento *memento, const Organism *organism) {
    *memento = (Memento){*organism, MEMORY_NEW(u32, organism_first_spare(organism))};
    memento->organism.grip = GRIP_NONE;
    plan_share(organism->plan);
    plan_share(organism->next_plan);
}

Memento *memento_new(const Organism *organism) {
    Memento *memento = MEMORY_NEW(Memento, 1);
    remember(memento, organism);
    return memento;
}

void memento_free(Memento *memento) {
    if (memento) forget(memento);
    memory_free(memento);
}

void memento_renew(Memento *memento, const Organism *organism) {
    forget(memento);
    remember(memento, organism);
}
