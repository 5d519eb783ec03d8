#pragma once

#include "viewport/tool.h"

#include <QCoreApplication>
#include <QImage>
#include <QLineF>

#include <map>
#include <optional>
#include <vector>

namespace spolvero {

class Editor;
class Navigator;

/// What is wrong with one texture set's UVs.
struct UvFaults {
    std::map<int, QImage> overlaps; ///< By UDIM number; only of tiles that have any.
    std::vector<QLineF> collapsed;  ///< Faces without area, in UV.
};

/// Draws the squares of the UV view with their UDIM numbers, and marks faults.
class UvOverlay : public Overlay {
    Q_DECLARE_TR_FUNCTIONS(UvOverlay)

public:
    UvOverlay(const Editor& editor, const Navigator& navigator) : m_editor(editor), m_navigator(navigator) {}

    void setFaults(std::optional<UvFaults> faults) { m_faults = std::move(faults); }
    void paintOverlay(QPainter& painter) override;

private:
    const Editor& m_editor;
    const Navigator& m_navigator;
    std::optional<UvFaults> m_faults;
};

} // namespace spolvero
