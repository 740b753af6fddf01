// Moves one boid through one step with no grid, and so with no float target. It is blind to the others, and
// keeps to a place of its own on a veil that folds as time passes.
uniform usampler2D u_boids;

const float SPRING = 5.0, DAMPING = 3.5;

vec3 home(int index) {
    vec3 dice = roll(index, 0u);
    vec2 across = direction(PI * dice.x) * sqrt(abs(dice.y));
    vec3 place = vec3(across.x * 27.0, dice.z * 0.3, across.y * 17.0);
    place += vec3(5, 6, 5) * sin(place.zxy * 0.11 + u_clock * vec3(0.31, 0.43, 0.23));
    place += vec3(5, 4, 6) * sin(place.yzx * 0.16 + u_clock * vec3(-0.37, 0.29, 0.47) + 2.0);
    place += 1.5 * sin(place.zxy * 0.3 + u_clock * vec3(0.61, -0.71, 0.53));
    return place;
}

void main() {
    int index = int(gl_FragCoord.y) * BOIDS_PER_ROW + int(gl_FragCoord.x);
    vec3 place = home(index);
    Boid boid = Boid(place, vec3(0));
    if (index < u_survivors) boid = boid_read(u_boids, index);
    vec3 force = SPRING * (place - boid.position) - DAMPING * boid.velocity + lure_force(boid.position);
    // The fidget hides the coarse steps in which a velocity is stored.
    boid.velocity += force * u_step_seconds + roll(index, u_dice) * sqrt(u_step_seconds);
    boid.position += boid.velocity * u_step_seconds;
    o_colour = boid_pack(boid);
}
