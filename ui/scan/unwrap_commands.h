#pragma once

#include <cstddef>
#include <vector>

namespace spolvero {

class MainWindow;

/// The Unwrap command, and making a model that has just been opened paintable: new UVs if it has none at all, and
/// textures from its vertex colours.
void addUnwrapping(MainWindow& window);

/// Gives new UVs to those parts, without asking.
void unwrapParts(MainWindow& window, const std::vector<size_t>& parts);

/// Gives UVs to a part that the user wants to paint on, or to all parts if none has any.
void unwrapForPainting(MainWindow& window, size_t part);

} // namespace spolvero
