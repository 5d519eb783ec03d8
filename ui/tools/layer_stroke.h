#pragma once

#include "document/document.h"
#include "paint/stroke_point.h"
#include "tools/regions.h"
#include "viewport/tool.h"

#include <QCoreApplication>
#include <QString>

namespace spolvero {

class Applicator;
class MainWindow;
class Viewport;

/// Takes one stroke of any tool from the pointer to the history. It finds the layer or mask to change, adds a paint
/// layer where the active one takes no paint, and explains why nothing happens when nothing can.
class LayerStroke {
    Q_DECLARE_TR_FUNCTIONS(LayerStroke)

public:
    /// What a tool does, which decides where it goes when the active layer is no paint layer: adding goes onto a new
    /// one, and erasing into the mask.
    enum class Intent : uint8_t { Add, Erase, Mask };
    /// Called once the stroke's place is known. Sizes are in the easel's view pixels: see `Viewport::pixelRatio`.
    using MakeApplicator = std::function<std::shared_ptr<Applicator>(LayerId, StrokeTarget)>;

    explicit LayerStroke(MainWindow& window) : m_window(window) {}

    /// Changes the document under the stroke, in the same undo step. It must keep the layers' ids.
    using Preparation = std::function<void(Document&)>;

    /// In the window's tool viewport, unless given one. False when it cannot start. An edit of the document cancels it.
    bool begin(const QString& label, Intent intent, const MakeApplicator& makeApplicator, Viewport* viewport = nullptr,
               Preparation prepare = {});
    void extend(const Pointer& pointer);
    /// One undo step, unless nothing changed.
    void finish();
    /// False when there was no stroke.
    bool cancel();
    bool isActive() const;

    using MakeBrush = std::function<Brush(LayerId, StrokeTarget)>;
    /// Whether a fill of this many texels would hold the window up.
    static bool isLong(double texels, const Brush& brush);
    /// A whole stroke that fills about `texels` of a region, which must not depend on the view. A long one is a job.
    void fill(const QString& label, Intent intent, const MakeBrush& makeBrush, const SurfaceRegion& region,
              double texels);

private:
    /// Gives the document to paint on, unless nothing can be.
    std::optional<Document> choosePlace(const QString& label, Intent intent, Preparation prepare);
    bool canChange(const Document& document, const Layer* layer);
    void commit(const Layer& painted);
    void explainEmptyStroke(QPointF position);

    MainWindow& m_window;
    Viewport* m_viewport = nullptr;
    Preparation m_prepare;
    QString m_label;
    LayerId m_layer = 0;
    bool m_onNewLayer = false;
    StrokeTarget m_target = StrokeTarget::Pixels;
    std::optional<QPointF> m_start;
};

} // namespace spolvero
