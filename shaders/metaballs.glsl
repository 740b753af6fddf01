// The level at a point is the sum over the balls of radius / distance, so a lone ball's edge is at 1.
//
// The field holds 1 - exp(-DEPTH * level). Laying one ball over another with ordinary alpha blending then
// adds their levels exactly, and no number of them overflows an 8-bit target.
const float DEPTH = 0.55;

// Beyond this many radii a ball adds nothing, which is what lets cost follow area. As in metaballs.c.
const float REACH = 2.4;

float level_to_field(float level) { return 1.0 - exp(-DEPTH * level); }
float field_to_level(float field) { return -log(max(1.0 - field, 0.002)) / DEPTH; }
