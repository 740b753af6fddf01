#include "game/progress/lineage.h"

int lineage_held_seconds(const Lineage *lineage, float rate) {
    int held = 0;
    while (held < GATE_HOLD_SECONDS && lineage->rates[GATE_HOLD_SECONDS - 1 - held] >= rate) held++;
    return held;
}

float lineage_gain(const Lineage *lineage) { return clamp(sqrtf(lineage->best), 1, 3); }

void lineage_archive(Lineage *lineage, Archive *archive) {
    for (int i = 0, count = archive_count(archive, GATE_HOLD_SECONDS); i < count; i++)
        archive_float(archive, &lineage->rates[i], 0, LINEAGE_MOST);
    archive_float(archive, &lineage->best, 0, LINEAGE_MOST);
}
