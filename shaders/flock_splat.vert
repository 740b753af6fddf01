// Adds one boid's mass and momentum to the voxel that it is in.
uniform usampler2D u_boids;
out vec4 v_load;

void main() {
    Boid boid = boid_read(u_boids, (u_first_sample + gl_VertexID) % u_survivors);
    ivec3 size = grid_size(FINE), voxel = ivec3(floor(boid.position + u_grid_centre));
    bool within = voxel == clamp(voxel, ivec3(0), size - 1);
    vec2 texel = vec2(slice_corner(voxel.y, FINE) + voxel.xz) + 0.5;
    vec2 texels = vec2(SLICES_PER_ROW, size.y / SLICES_PER_ROW) * float(FINE);
    v_load = vec4(boid.velocity, 1) * u_sample_mass;
    gl_Position = vec4(within ? texel / texels * 2.0 - 1.0 : vec2(2), 0, 1);
    gl_PointSize = 1.0;
}
