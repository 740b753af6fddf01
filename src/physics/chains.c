#include "physics/chains.h"

#include "base/memory.h"

#include <string.h>

static u32 head_count(int count) { return 4u << (31 - __builtin_clz((u32)count | 16)); }

void chains_reserve(Chains *chains, int capacity) {
    MEMORY_RESIZE(chains->heads, head_count(capacity));
    MEMORY_RESIZE(chains->links, capacity + 1);
}

void chains_free(Chains *chains) {
    memory_free(chains->heads);
    memory_free(chains->links);
    *chains = (Chains){};
}

void chains_clear(Chains *chains, int count) {
    chains->link_count = 0;
    chains->link_limit = count;
    chains->mask = head_count(count) - 1;
    memset(chains->heads, 0, (chains->mask + 1) * sizeof *chains->heads);
}
