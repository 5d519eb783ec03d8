#include "viewport/viewport.h"

#include "conversions.h"
#include "editor.h"
#include "render/easel.h"
#include "viewport/axis_gizmo.h"
#include "viewport/viewport_input.h"

#include <QBoxLayout>
#include <QElapsedTimer>
#include <QOpenGLContext>
#include <QPainter>
#include <QTimer>

namespace spolvero {

/// A clear widget over the picture. Qt blends it in, so overlays are antialiased and cost no frame of the model.
class Viewport::Sheet : public QWidget {
public:
    explicit Sheet(Viewport& viewport) : QWidget(&viewport), m_viewport(viewport) {
        setAttribute(Qt::WA_TransparentForMouseEvents);
    }

private:
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        std::vector<Overlay*> overlays = m_viewport.m_overlays;
        if (m_viewport.m_tool)
            overlays.push_back(m_viewport.m_tool);
        for (Overlay* overlay : overlays) {
            painter.save();
            overlay->paintOverlay(painter);
            painter.restore();
        }
    }

    Viewport& m_viewport;
};

Viewport::Viewport(const Editor& editor) : m_editor(editor), m_sheet(new Sheet(*this)) {
    setObjectName("viewport");
    setMinimumSize(240, 180);
    new ViewportInput(*this);
    (new QVBoxLayout(this))->addWidget(new AxisGizmo(m_navigator), 0, Qt::AlignBottom | Qt::AlignLeft);

    connect(&editor, &Editor::opened, this, [this] {
        m_navigator.setState({});
        m_navigator.setScene(m_editor.document());
        m_navigator.goHome();
    });
    connect(&editor, &Editor::edited, this, &Viewport::cancelStroke);
    connect(&editor, &Editor::documentChanged, this, [this] {
        m_navigator.setScene(m_editor.document());
        showDocumentAgain();
    });
    connect(&m_navigator, &Navigator::changed, this, [this] {
        update();
        updateOverlays();
    });
}

Viewport::~Viewport() {
    if (context())
        context()->disconnect(this);
    releaseEasel();
}

void Viewport::setViewStyle(const ViewStyle& style) {
    m_style = style;
    update();
    updateOverlays();
    Q_EMIT viewStyleChanged();
}

void Viewport::setShading(Shading shading) {
    ViewStyle style = m_style;
    style.shading = shading;
    setViewStyle(style);
}

void Viewport::setPhotoPreview(PreviewSource source, const std::optional<PhotoPreview>& preview, LayerId replaces) {
    const auto old = m_previews.find(source);
    const bool had = old != m_previews.end();
    if (had ? preview == old->second.photo && replaces == old->second.replaces : !preview)
        return;
    m_documentIsStale |= !had || !preview || old->second.setAside || old->second.replaces != replaces;
    if (preview)
        m_previews.insert_or_assign(source, Preview{*preview, replaces});
    else
        m_previews.erase(source);
    update();
}

void Viewport::setStandIn(std::optional<StandIn> standIn) {
    m_standIn = std::move(standIn);
    showDocumentAgain();
}

const Viewport::Preview* Viewport::shownPreview() const {
    const Preview* last = m_previews.empty() ? nullptr : &m_previews.rbegin()->second;
    return last && (!last->setAside || showsDiagnostics()) ? last : nullptr;
}

const PhotoPreview* Viewport::photoPreview() const {
    return shownPreview() ? &shownPreview()->photo : nullptr;
}

void Viewport::setTool(Tool* tool) {
    cancelStroke();
    if (Tool* old = std::exchange(m_tool, tool))
        old->deactivate();
    setCursor(tool->cursor());
    tool->activate();
    updateOverlays();
}

void Viewport::updateOverlays() {
    m_sheet->update();
}

void Viewport::updateOverlays(const QRectF& area) {
    m_sheet->update(area.toAlignedRect());
}

std::optional<SurfaceHit> Viewport::pick(QPointF position) {
    std::optional<SurfaceHit> hit;
    if (QRectF(rect()).contains(position))
        useEasel([&](Easel& easel) { hit = easel.pick(toVector(position) * devicePixelRatioF() * m_detail); });
    return hit;
}

void Viewport::setMoving(bool moving) {
    m_moving = moving;
    if (!moving) {
        m_detail = 1;
        fitScreen();
    }
}

void Viewport::beginStroke(const Document& document, Brush brush, LayerId layer, StrokeTarget target) {
    cancelStroke();
    setMoving(false);
    for (auto& [source, preview] : m_previews)
        preview.setAside = true;
    brush.radius *= static_cast<float>(devicePixelRatioF());
    useEasel([&](Easel& easel) {
        easel.setDocument(document);
        m_documentIsStale = true;
        easel.beginStroke(brush, layer, target);
        m_stroking = true;
    });
}

void Viewport::extendStroke(const Pointer& pointer) {
    if (!m_stroking)
        return;
    useEasel([&](Easel& easel) {
        easel.extendStroke({toVector(pointer.position) * devicePixelRatioF(), pointer.pressure});
    });
    update();
}

std::optional<Document> Viewport::endStroke() {
    std::optional<Document> painted;
    if (m_stroking)
        useEasel([&](Easel& easel) { painted = easel.endStroke(); });
    m_stroking = false;
    update();
    return painted;
}

void Viewport::cancelStroke() {
    if (!m_stroking)
        return;
    useEasel([](Easel& easel) { easel.cancelStroke(); });
    m_stroking = false;
    update();
}

std::optional<Document> Viewport::documentWithStroke() {
    std::optional<Document> painted;
    if (m_stroking)
        useEasel([&](Easel& easel) { painted = easel.documentWithStroke(); });
    return painted;
}

void Viewport::initializeGL() {
    connect(context(), &QOpenGLContext::aboutToBeDestroyed, this, &Viewport::releaseEasel);
}

void Viewport::paintGL() {
    constexpr int slowFrameMilliseconds = 45;
    fitScreen();
    QElapsedTimer clock;
    clock.start();
    useEasel([this](Easel& easel) {
        ViewStyle style = m_style;
        style.pixelRatio = static_cast<float>(devicePixelRatioF() * m_detail);
        const QSize pixels = size() * devicePixelRatioF();
        easel.draw(defaultFramebufferObject(), {pixels.width(), pixels.height()}, style);
        if (m_moving)
            easel.finish();
    });
    if (m_moving && clock.elapsed() > slowFrameMilliseconds)
        m_detail = 0.5;
}

void Viewport::resizeEvent(QResizeEvent* event) {
    m_sheet->resize(size());
    fitScreen();
    QOpenGLWidget::resizeEvent(event);
}

void Viewport::fitScreen() {
    m_navigator.setScreen(size(), devicePixelRatioF() * m_detail);
}

void Viewport::showDocumentAgain() {
    m_documentIsStale = true;
    update();
}

void Viewport::useEasel(const std::function<void(Easel&)>& use) {
    if (!isValid() || !m_editor.hasDocument())
        return;
    makeCurrent();
    try {
        synchronise();
        use(*m_easel);
    } catch (const std::exception& error) {
        // The easel holds nothing but a cache, so the next use starts afresh.
        releaseEasel();
        const QString message = QString::fromUtf8(error.what());
        if (std::exchange(m_lastFailure, message) != message)
            QTimer::singleShot(0, this, [this, message] { Q_EMIT failed(message); });
    }
}

void Viewport::synchronise() {
    if (m_stroking)
        return;
    if (!m_easel)
        m_easel = std::make_unique<Easel>();
    if (std::exchange(m_documentIsStale, false)) {
        Document shown = m_editor.document();
        if (Layer* replaced = shownPreview() ? shown.layer(shownPreview()->replaces) : nullptr)
            replaced->visible = false;
        if (m_standIn) {
            shown.layers = {{.id = 1, .pixels = m_standIn->pixels}};
            for (TextureSet& set : shown.sets)
                set.background = m_standIn->background;
        }
        m_easel->setDocument(shown);
    }
    fitScreen();
    m_easel->setView(m_navigator.view());
    m_easel->setPhotoPreview(photoPreview() ? std::optional(*photoPreview()) : std::nullopt);
}

void Viewport::releaseEasel() {
    makeCurrent();
    m_easel.reset();
    m_stroking = false;
    m_documentIsStale = true;
}

} // namespace spolvero
