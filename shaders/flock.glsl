// What the plankton's shaders share. Lengths are in voxels of the fine grid, from its centre, with y up.
precision highp usampler2D;

layout(std140) uniform Flock {
    mat4 u_to_eye;
    vec4 u_lures[6];      // place and radius in screen heights from the centre, then pull
    vec3 u_grid_centre;   // moves by up to a voxel each step, so that nothing can line up with the grid
    float u_focal_length; // in screen heights
    float u_separation;
    float u_alignment;
    float u_cohesion;
    float u_turbulence;
    float u_clock; // wraps as u_seconds does
    float u_step_seconds;
    uint u_dice; // new each step
    int u_count;
    int u_survivors; // boids from this one on are new
    int u_first_sample;
    float u_sample_mass;
};

const float CRUISE_SPEED = 6.5;
const float TOP_SPEED = 20.0;

// A boid is one texel of integers, which every WebGL2 device can draw into: the bits of its position, then
// its velocity in three times ten bits. flock.c reads the same layout.
const int BOIDS_PER_ROW = 2048;

struct Boid {
    vec3 position, velocity;
};

vec3 unpack_thirds(uint bits) { return vec3(uvec3(bits, bits >> 10, bits >> 20) & 1023u) / 511.5 - 1.0; }

Boid boid_read(usampler2D boids, int index) {
    uint id = uint(index);
    uvec4 bits = texelFetch(boids, ivec2(id % uint(BOIDS_PER_ROW), id / uint(BOIDS_PER_ROW)), 0);
    return Boid(uintBitsToFloat(bits.xyz), unpack_thirds(bits.w) * TOP_SPEED);
}

uvec4 boid_pack(Boid boid) {
    uvec3 steps = uvec3(clamp(boid.velocity / TOP_SPEED, -1.0, 1.0) * 511.5 + 512.0);
    return uvec4(floatBitsToUint(boid.position), steps.x | steps.y << 10 | steps.z << 20);
}

// Three numbers from -1 to 1.
vec3 roll(int index, uint dice) {
    uint bits = uint(index) * 0x9e3779b1u + dice;
    bits = (bits ^ bits >> 16) * 0x7feb352du;
    bits = (bits ^ bits >> 15) * 0x846ca68bu;
    return unpack_thirds(bits ^ bits >> 16);
}

// A grid is twice as wide and deep as it is high. Its level slices lie side by side in one texture.
const int FINE = 80, COARSE = 20; // voxels across
const int SLICES_PER_ROW = 8;

ivec3 grid_size(int across) { return ivec3(across, across / 2, across); }
ivec2 slice_corner(int slice, int across) {
    return ivec2(uint(slice) % uint(SLICES_PER_ROW), uint(slice) / uint(SLICES_PER_ROW)) * across;
}

ivec3 grid_voxel(vec2 texel, int across) {
    ivec2 tile = ivec2(texel / float(across)), within = ivec2(texel) - tile * across;
    return ivec3(within.x, tile.y * SLICES_PER_ROW + tile.x, within.y);
}

vec4 grid_fetch(sampler2D grid, int across, ivec3 voxel) {
    voxel = clamp(voxel, ivec3(0), grid_size(across) - 1);
    return texelFetch(grid, slice_corner(voxel.y, across) + voxel.xz, 0);
}

// Interpolated. `point` counts voxels from the grid's corner.
vec4 grid_sample(sampler2D grid, int across, vec3 point) {
    point = clamp(point, vec3(0.5), vec3(grid_size(across)) - 0.501);
    int slice = int(point.y - 0.5);
    vec2 texel = 1.0 / vec2(textureSize(grid, 0));
    return mix(textureLod(grid, (vec2(slice_corner(slice, across)) + point.xz) * texel, 0.0),
               textureLod(grid, (vec2(slice_corner(slice + 1, across)) + point.xz) * texel, 0.0),
               fract(point.y - 0.5));
}

// In screen heights from the centre, with y up.
vec2 on_screen(vec3 eye) { return eye.xy * u_focal_length / max(-eye.z, 1.0); }

// Lures act along the line of sight, so a boid answers to what it appears to be near, at any depth.
vec3 lure_force(vec3 position) {
    vec2 seen = on_screen((u_to_eye * vec4(position, 1)).xyz);
    vec2 force = vec2(0);
    for (int i = 0; i < u_lures.length(); i++) {
        vec2 toward = (u_lures[i].xy - seen) / u_lures[i].z;
        float distance2 = dot(toward, toward), pull = u_lures[i].w;
        // A bloom is smelt from afar, and the hand is felt only close by.
        force += toward * pull * (pull > 0.0 ? 16.0 / (1.0 + distance2) : 260.0 * exp(-distance2));
    }
    return vec3(force, 0) * mat3(u_to_eye);
}

// The specks' light is stored divided by this, so that folds have room in an 8-bit target.
const float LIGHT_RANGE = 4.0;
