#pragma once

#include "io/layer_import.h"

class QWidget;

namespace spolvero {

class Editor;

enum class ImportTarget : uint8_t { NewLayer, ActiveLayer, Mask };

struct ImageImportChoice {
    ImageImport import;
    ImportTarget target = ImportTarget::NewLayer;
};

/// Asks where an image goes, and suggests what its name tells. Nothing if the user cancels.
std::optional<ImageImportChoice> askAboutImageImport(QWidget* parent, const Editor& editor, const Path& file);

} // namespace spolvero
