// ShapeKind, from scene.h.
const int SHAPE_ROCK = 0, SHAPE_WALL = 1, SHAPE_MEMBRANE = 2, SHAPE_SPRING = 3, SHAPE_NUCLEUS = 4,
          SHAPE_LIGHT = 5, SHAPE_VENT = 6, SHAPE_MINERALS = 7, SHAPE_FOOD = 8, SHAPE_SLOT = 9,
          SHAPE_RING = 10, SHAPE_GLOW = 11, SHAPE_RIPPLE = 12, SHAPE_SPARKLE = 13, SHAPE_HALO = 14,
          SHAPE_BLOOM = 15;

// How far each kind shines, in radii. It must fade to nothing by then.
float shape_reach(int kind) {
    if (kind == SHAPE_SPARKLE) return 2.5;
    if (kind == SHAPE_SPRING || kind == SHAPE_NUCLEUS || kind == SHAPE_VENT) return 1.9;
    return kind == SHAPE_GLOW ? 1.0 : 1.4;
}
