#pragma once

#include "document/document.h"

namespace spolvero {

/// The document's mesh in its source's coordinates, with its polygons and normals, and one material per canvas.
/// Throws Error when the library's name cannot stand in an OBJ file.
Bytes encodeObj(const Document& document, const std::string& mtlFileName);

/// The materials that encodeObj names, with the textures of any channel. One without a texture gets its source's
/// colour.
Bytes encodeMtl(const Document& document, const std::map<Canvas, std::string>& textureFileNames);

} // namespace spolvero
