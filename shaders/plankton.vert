// One speck of light for each boid. Together they give off the same light whatever their number.
uniform usampler2D u_boids;
out vec3 v_speck; // light, the part of it that is glint, and how sharply it falls off from the centre

const float FLOCK_LIGHT = 520.0; // in square voxels at full brightness
const float BRIGHTEST_SPECK = 1.1;
const float LARGEST_PX = 5.0;

void main() {
    Boid boid = boid_read(u_boids, gl_VertexID);
    vec3 eye = (u_to_eye * vec4(boid.position, 1)).xyz;
    vec2 clip = on_screen(eye) * 2.0 * vec2(u_canvas_px.y / u_canvas_px.x, 1);
    gl_Position = vec4(eye.z < -2.0 ? clip : vec2(2), 0, 1);

    // A speck that is too bright for one pixel grows instead, but only so far.
    float px_per_voxel = u_focal_length * u_canvas_px.y / max(-eye.z, 1.0);
    float light = FLOCK_LIGHT / float(u_count) * px_per_voxel * px_per_voxel;
    float size_px = light > BRIGHTEST_SPECK ? min(1.6 + 0.4 * sqrt(light), LARGEST_PX) : 1.0;
    gl_PointSize = size_px;

    // Boids catch the light on one heading, so a turn runs through the flock as a wave of colour.
    float glint = smoothstep(-0.8, 0.9, dot(boid.velocity, vec3(0.7, 0.6, 0.4)) / CRUISE_SPEED);
    float peak = min(size_px > 1.0 ? light / (PI / 8.0 * size_px * size_px) : light, BRIGHTEST_SPECK);
    v_speck = vec3(vec2(1, glint) * peak / LIGHT_RANGE, size_px > 1.0 ? 4.0 : 0.0);
}
