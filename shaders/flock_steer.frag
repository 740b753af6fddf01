// Works out, once for each voxel, how any boid there should steer. A boid of velocity v accelerates by
// rgb - a * v.
uniform sampler2D u_fine, u_coarse; // momentum, then density

// Each rule's strength with its slider at 1.
const float SEPARATION = 15.0;
const float ALIGNMENT = 6.5;
const float COHESION_NEAR = 26.0;
const float COHESION_FAR = 2.5;

const float CRUSH_DENSITY = 4.0; // separation grows no stronger beyond this, which keeps a step stable
const float LONELY_DENSITY = 0.002;
const vec3 ROOST = vec3(34, 15, 34); // the half-axes of the space that the flock keeps to

const ivec3 X = ivec3(1, 0, 0), Y = ivec3(0, 1, 0), Z = ivec3(0, 0, 1);

// In logarithms, a thin veil holds together as firmly as the thick of the flock.
float crowding(ivec3 voxel) { return log(grid_fetch(u_fine, FINE, voxel).a + 0.02); }

float rise(ivec3 at, ivec3 a) { return 0.5 * (crowding(at + a) - crowding(at - a)); }
float bend(ivec3 at, ivec3 a) { return 2.0 * crowding(at) - crowding(at + 2 * a) - crowding(at - 2 * a); }
float twist(ivec3 at, ivec3 a, ivec3 b) { return 2.0 * (rise(at - b, a) - rise(at + b, a)); }

// Projects onto the direction in which the flock is thinnest here, where its density curves down most
// sharply. Squaring the curvature again and again leaves only that eigenvector; where two directions tie it
// leaves some of each, so the result never jumps.
mat3 across_sheet(ivec3 at) {
    vec3 bends = vec3(bend(at, X), bend(at, Y), bend(at, Z));
    vec3 twists = vec3(twist(at, Y, Z), twist(at, X, Z), twist(at, X, Y));
    mat3 curvature =
        mat3(bends.x, twists.z, twists.y, twists.z, bends.y, twists.x, twists.y, twists.x, bends.z);
    mat3 across = curvature * inversesqrt(dot(bends, bends) + 2.0 * dot(twists, twists) + 1e-3) + mat3(0.5);
    for (int i = 0; i < 4; i++) {
        across *= across;
        across /= across[0][0] + across[1][1] + across[2][2];
    }
    return across;
}

// Cohesion pulls across the sheet while separation pushes along it. So a ball spreads into a sheet, a
// thread into a ribbon, and two sheets that touch become one.
vec3 spacing_force(ivec3 at, float density) {
    vec3 uphill = vec3(rise(at, X), rise(at, Y), rise(at, Z));
    vec3 inward = across_sheet(at) * uphill;
    vec3 outward = inward * min(u_cohesion, 1.0) - uphill;
    return inward * COHESION_NEAR * u_cohesion +
           outward * SEPARATION * u_separation * min(density, CRUSH_DENSITY);
}

// The coarse density at a stride from `point` along each axis.
vec3 wide_densities(vec3 point, float stride) {
    return vec3(grid_sample(u_coarse, COARSE, point + stride * vec3(X)).a,
                grid_sample(u_coarse, COARSE, point + stride * vec3(Y)).a,
                grid_sample(u_coarse, COARSE, point + stride * vec3(Z)).a);
}

// Draws in the flock's edges, and strays.
vec3 gathering_force(ivec3 at) {
    vec3 point = (vec3(at) + 0.5) * float(COARSE) / float(FINE);
    vec3 ahead = wide_densities(point, 1.0), behind = wide_densities(point, -1.0);
    float mean = dot(ahead + behind, vec3(1.0 / 6.0));
    return 0.5 * (ahead - behind) / (mean + 0.01) * COHESION_FAR * u_cohesion;
}

vec3 roost_force(vec3 position) {
    float outside = max(length(position / ROOST) - 0.6, 0.0) / 0.4;
    vec3 normal = position / (ROOST * ROOST);
    return -normal / (length(normal) + 1e-6) * 12.0 * outside * outside;
}

// Slow eddies, which fold the sheets and keep the flock from settling into a mill.
vec3 wind_force(vec3 position) {
    vec3 p = position * 0.12;
    vec3 broad = sin(p.yzx * vec3(1.3, 1.1, 1) + u_clock * vec3(0.36, -0.29, 0.33) + vec3(0, 2, 4)) +
                 cos(p.zxy * vec3(1, 0.9, 1.2) + u_clock * vec3(0.21, 0.25, -0.19));
    vec3 fine = sin((p * 2.1 + broad * 0.7).zxy + u_clock * vec3(-0.52, 0.43, 0.68));
    return 2.8 * (broad + 0.6 * fine);
}

// An unseen hunter, which tears the sheets open.
vec3 hunter_force(vec3 position, vec3 pace) {
    vec3 away = position - 0.7 * ROOST * sin(u_clock * pace + vec3(0, 1, 2));
    return 9.0 * away * exp(-dot(away, away) / 30.0);
}

void main() {
    ivec3 at = grid_voxel(gl_FragCoord.xy, FINE);
    vec3 position = vec3(at) + 0.5 - u_grid_centre;
    vec3 weather = wind_force(position) + hunter_force(position, vec3(0.31, 0.43, 0.23)) +
                   hunter_force(position, vec3(-0.38, 0.53, 0.29));
    vec3 force = roost_force(position) + weather * u_turbulence + lure_force(position) + gathering_force(at);

    vec4 crowd = grid_fetch(u_fine, FINE, at);
    if (crowd.a > 0.0) force += spacing_force(at, crowd.a);
    o_colour = vec4(force, 0) + crowd / (crowd.a + LONELY_DENSITY) * ALIGNMENT * u_alignment;
}
