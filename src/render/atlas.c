#include "render/atlas.h"

const u8 ATLAS_PNG[] = {
#embed "assets/species.png"
};
const int ATLAS_PNG_BYTES = sizeof ATLAS_PNG;
