#include "render/png.h"

#include <stb/stb_image.h>

GLuint png_texture(const u8 *bytes, int size) {
    int width = 0, height = 0;
    u8 *pixels = stbi_load_from_memory(bytes, size, &width, &height, nullptr, STBI_rgb_alpha);
    assert(pixels);
    GLuint texture = gl_texture((TextureDesc){width, height, .mipmaps = true});
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    glGenerateMipmap(GL_TEXTURE_2D);
    stbi_image_free(pixels);
    return texture;
}
