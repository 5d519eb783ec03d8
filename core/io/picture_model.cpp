#include "io/picture_model.h"

#include "io/image_file.h"

namespace spolvero {

Model readPictureAsModel(const Path& path) {
    const auto picture = std::make_shared<const Image>(readImage(path, {.followExifOrientation = true}));
    Model model{.name = toUtf8(path.stem()),
                .sourceFiles = {{toUtf8(path.filename())}},
                .sourceFolder = toUtf8(std::filesystem::absolute(path).parent_path())};
    Material& material = model.materials.emplace_back(Material{.name = model.name, .colour = vec4(1)});
    material.textures[firstUdim] = picture;
    if (!picture->isOpaque())
        material.maps[Channel::Opacity] = {.textures = material.textures, .component = 3};

    Mesh& mesh = model.mesh;
    const std::array corners{vec2(0, 0), vec2(1, 0), vec2(1, 1), vec2(0, 1)};
    for (const vec2 corner : corners)
        mesh.positions.emplace_back(corner * vec2(picture->size()), 0);
    mesh.triangles = {{0, 1, 2}, {0, 2, 3}};
    mesh.uvs = {corners[0], corners[1], corners[2], corners[0], corners[2], corners[3]};
    mesh.parts.push_back({.name = model.name, .triangleCount = 2, .hasUvs = true});
    return model;
}

} // namespace spolvero
