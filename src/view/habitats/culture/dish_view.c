#include "view/habitats/culture/dish_view.h"

const HabitatView DISH_VIEW = {.water = {0x020d14, 0x24758c, 0x58c8e8, 0x5d7486, RIBBON_CURRENT}};
