// Averages the fine grid into the coarse one. Each of eight samples lies between eight fine voxels.
uniform sampler2D u_fine;

void main() {
    vec3 corner = vec3(grid_voxel(gl_FragCoord.xy, COARSE) * (FINE / COARSE));
    vec4 sum = vec4(0);
    for (int i = 0; i < 8; i++) {
        sum += grid_sample(u_fine, FINE, corner + 1.0 + 2.0 * vec3(ivec3(i, i >> 1, i >> 2) & 1));
    }
    o_colour = sum / 8.0;
}
