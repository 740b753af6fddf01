// Moves one boid through one step, as the steering grid says.
uniform usampler2D u_boids;
uniform sampler2D u_steering;

const float PACE_KEEPING = 1.3; // a second: how quickly a boid returns to its cruising speed
const float FIDGET = 3.5;       // parts boids that coincide, and gives a sheet its thickness

Boid scattered(int index) {
    vec3 dice = roll(index, u_dice) + roll(index, u_dice + 1u) / 1023.0;
    vec2 around = direction(PI * dice.x) * sqrt(max(1.0 - dice.y * dice.y, 0.0));
    vec3 position = vec3(around, dice.y) * pow(abs(dice.z), 1.0 / 3.0) * vec3(22, 9, 22);
    return Boid(position, roll(index, u_dice + 2u) * CRUISE_SPEED);
}

void main() {
    int index = int(gl_FragCoord.y) * BOIDS_PER_ROW + int(gl_FragCoord.x);
    if (u_survivors == 0) {
        o_colour = boid_pack(scattered(index));
        return;
    }
    // A newcomer starts beside an older boid, so the count can change without disturbing the flock.
    bool newcomer = index >= u_survivors;
    Boid boid = boid_read(u_boids, newcomer ? index % u_survivors : index);
    vec3 dice = roll(index, u_dice);
    if (newcomer) boid.position += 0.3 * dice;

    vec4 steering = grid_sample(u_steering, FINE, boid.position + u_grid_centre);
    float shortfall = CRUISE_SPEED / (length(boid.velocity) + 0.01) - 1.0;
    vec3 force = steering.xyz + boid.velocity * (PACE_KEEPING * shortfall - steering.w);
    boid.velocity += force * u_step_seconds + dice * FIDGET * sqrt(u_step_seconds);
    boid.position += clamp(boid.velocity, -TOP_SPEED, TOP_SPEED) * u_step_seconds;
    o_colour = boid_pack(boid);
}
