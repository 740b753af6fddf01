// Fills in ACTS. The acts are built on the shared rules, which know them only through this table.
#include "game/progress/act.h"

#define AS_DECLARATION(NAME) extern const Act NAME##_ACT;
EACH_ACT(AS_DECLARATION)

#define AS_ROW(NAME) &NAME##_ACT,
const Act *const ACTS[ACT_COUNT] = {EACH_ACT(AS_ROW)};
