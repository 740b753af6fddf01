// In the order of ShapeKind in scene.h.
const int ROCK = 0, WALL = 1, MEMBRANE = 2, SPRING = 3, NUCLEUS = 4, LIGHT = 5, VENT = 6, MINERALS = 7, FOOD = 8,
          SLOT = 9, RING = 10, SOFT_GLOW = 11, RIPPLE = 12, SPARKLE = 13, HALO = 14;

// How far each kind shines, in radii. It must fade to nothing by then.
float shape_reach(int kind) {
    if (kind == SPARKLE) return 2.5;
    if (kind == SPRING || kind == NUCLEUS || kind == VENT) return 1.9;
    return kind == SOFT_GLOW ? 1.0 : 1.4;
}
