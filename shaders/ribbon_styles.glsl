// RibbonStyle, from scene.h.
const int RIBBON_CURRENT = 0, RIBBON_PREVIEW = 1, RIBBON_VESSEL = 2, RIBBON_LINE = 3, RIBBON_TRAIL = 4;
