#pragma once

#include "image/image.h"

#include <functional>
#include <span>

/// Equirectangular pictures of all directions. Directions are those of a camera that looks at the picture's middle.
namespace spolvero {

constexpr int widestPanorama = 2048;

/// `lightFrom` gives linear light for a unit direction, on any thread.
Image panoramaOf(int width, const std::function<vec3(vec3 direction)>& lightFrom);
/// Of six square pictures, in the order of `cubeFaceCameras`.
Image panoramaOfFaces(std::span<const Image> faces);
/// Of a photo that a mirrored ball just fills, taken from far away.
Image panoramaOfMirrorBall(const Image& ball);

/// Floats of linear light, resized as such, so that a small sun keeps its power. None is negative or endless.
Image linearLightOf(const Image& image, ivec2 size);
/// The way back.
Image encodedLight(Image linear);

} // namespace spolvero
