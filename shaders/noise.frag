// Four patterns that tile. The prelude says what each channel is for.
in vec2 v_uv;

vec3 lattice(vec2 point, float period, float seed) { return hash3(vec3(mod(point, period), seed + period)); }

float slope(vec2 corner, vec2 p, float period, float seed) {
    float angle = TAU * lattice(corner, period, seed).x;
    return dot(direction(angle), p - corner);
}

// Gradient noise, from about -0.7 to 0.7.
float waves(vec2 uv, float period, float seed) {
    vec2 p = uv * period, corner = floor(p), f = p - corner;
    vec2 ease = f * f * f * (f * (f * 6.0 - 15.0) + 10.0);
    return mix(mix(slope(corner, p, period, seed), slope(corner + vec2(1, 0), p, period, seed), ease.x),
               mix(slope(corner + vec2(0, 1), p, period, seed), slope(corner + 1.0, p, period, seed), ease.x),
               ease.y);
}

float clouds(vec2 uv, float period, float seed) {
    float sum = 0.0, weight = 0.62;
    for (int octave = 0; octave < 4; octave++, period *= 2.0, weight *= 0.5) {
        sum += weight * waves(uv, period, seed);
    }
    return 0.5 + sum;
}

// The distances to the nearest two of a scatter of points, and a random number that belongs to the nearest.
vec3 scatter(vec2 uv, float period, float margin) {
    vec2 p = uv * period;
    vec3 nearest = vec3(9, 9, 0);
    for (int i = 0; i < 9; i++) {
        vec2 corner = floor(p) + vec2(i % 3 - 1, i / 3 - 1);
        vec3 random = lattice(corner, period, 5.0);
        float away = distance(p, corner + margin + (1.0 - 2.0 * margin) * random.xy);
        nearest = away < nearest.x ? vec3(away, nearest.x, random.z)
                                   : vec3(nearest.x, min(nearest.y, away), nearest.z);
    }
    return nearest;
}

void main() {
    vec2 bent = v_uv + 0.045 * vec2(waves(v_uv, 8.0, 3.0), waves(v_uv, 8.0, 4.0));
    vec3 foam = scatter(bent, 10.0, 0.0), grain = scatter(v_uv, 20.0, 0.2);
    float grain_radius = 0.22 * grain.z * grain.z + 0.05;
    o_colour = vec4(clouds(v_uv, 4.0, 1.0), clouds(v_uv, 4.0, 2.0), foam.y - foam.x,
                    0.5 + 1.5 * (grain_radius - grain.x));
}
