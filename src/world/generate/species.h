// The species of wild microbe. Row i is tile i of assets/species.png, counted along each row of tiles
// from the top left. A tile shows its microbe facing +x, inside the tile's inscribed circle, as light on
// black. Rows keep their order, because the atlas follows it.
#pragma once

enum {
    SPECIES_ATLAS_COLUMNS = 5,
    SPECIES_ATLAS_ROWS = 4,
    SPECIES_COUNT = SPECIES_ATLAS_COLUMNS * SPECIES_ATLAS_ROWS,
};

typedef struct {
    const char *key; // Also names its drawing, assets/species/KEY.js.
    const char *name;
    const char *note; // One sentence for the field guide.
    float radius;     // Half the tile's width, in world units. A player's cell has radius 1.
    float spin;       // Radians a second, or 0 for one that swims head first.
} Species;

extern const Species SPECIES[SPECIES_COUNT];
