#include "viewport/viewport.h"

#include "conversions.h"
#include "editor.h"
#include "render/easel.h"
#include "viewport/axis_gizmo.h"
#include "viewport/viewport_input.h"

#include <QBoxLayout>
#include <QElapsedTimer>
#include <QPaintEvent>
#include <QPainter>

namespace spolvero {
namespace {

constexpr int slowFrameMilliseconds = 45;
constexpr int restMilliseconds = 60;
constexpr double compositingSeconds = 0.15;

} // namespace

Viewport::Viewport(const Editor& editor, SharedEasel& easel, Kind kind) : m_easel(easel), m_kind(kind) {
    setObjectName(isFlat() ? "uvViewport" : "viewport");
    setMinimumSize(240, 180);
    setAttribute(Qt::WA_OpaquePaintEvent);
    new ViewportInput(*this);
    m_frameTimer.setSingleShot(true);
    m_idleTimer.setSingleShot(true);
    connect(&m_frameTimer, &QTimer::timeout, this, [this] {
        if (isVisible())
            update(refresh());
    });
    connect(&m_idleTimer, &QTimer::timeout, this, &Viewport::prepareForPainting);
    connect(&easel, &SharedEasel::changed, this, &Viewport::requestFrame);
    connect(&editor, &Editor::changed, this, [this] { m_idleTimer.start(restMilliseconds); });
    connect(&m_navigator, &Navigator::changed, this, &Viewport::requestFrame);
    if (isFlat())
        return;
    (new QVBoxLayout(this))->addWidget(new AxisGizmo(m_navigator), 0, Qt::AlignBottom | Qt::AlignLeft);
    connect(&editor, &Editor::opened, this, [this, &editor] {
        m_navigator.setState({});
        m_navigator.setScene(editor.document());
        m_navigator.goHome();
    });
    connect(&editor, &Editor::documentChanged, this, [this, &editor] { m_navigator.setScene(editor.document()); });
}

void Viewport::useEasel(const std::function<void(Easel&)>& work) {
    m_easel.use([&](Easel& easel) {
        // The picture holds still until a stroke ends.
        if (!m_easel.isStroking() || !m_view.camera.lens) {
            fitScreen();
            m_view = m_navigator.view();
        }
        easel.setView(m_view);
        work(easel);
    });
}

void Viewport::setViewStyle(const ViewStyle& style) {
    m_style = style;
    if (!isFlat())
        m_easel.setDiagnosing(style.isDiagnostic());
    requestFrame();
    Q_EMIT viewStyleChanged();
}

void Viewport::setShading(Shading shading) {
    ViewStyle style = m_style;
    style.shading = shading;
    style.channel = Channel::BaseColour;
    setViewStyle(style);
}

QImage Viewport::picture() {
    do {
        update(refresh());
    } while (m_isStale);
    return frame().copy();
}

void Viewport::setTool(Tool* tool) {
    m_tool = tool;
    setCursor(isFlat() && !tool->worksInUvView() ? Qt::OpenHandCursor : tool->cursor());
    requestFrame();
    updateOverlays();
}

void Viewport::setShowsTool(bool shown) {
    if (std::exchange(m_showsTool, shown) != shown)
        updateOverlays();
}

std::optional<SurfaceHit> Viewport::pick(QPointF position) {
    std::optional<SurfaceHit> hit;
    if (QRectF(rect()).contains(position))
        useEasel([&](Easel& easel) { hit = easel.pick(toVector(position) * pixelRatio()); });
    return hit;
}

void Viewport::setMoving(bool moving) {
    m_moving = moving;
    if (!moving) {
        m_detail = 1;
        fitScreen();
    }
}

void Viewport::requestFrame() {
    m_isStale = true;
    m_frameTimer.start();
}

QRect Viewport::refresh() {
    fitScreen();
    if (!std::exchange(m_isStale, false))
        return {};
    QElapsedTimer clock;
    clock.start();
    Box<ivec2> changed;
    const double ratio = pixelRatio();
    useEasel([&](Easel& easel) {
        ViewStyle style = m_style;
        style.pixelRatio = static_cast<float>(ratio);
        style.paintToolIsActive = m_tool && m_tool->paints();
        // A large change comes in page by page, so that the window goes on answering.
        changed = easel.refresh(m_frame, style, m_easel.isStroking() ? 0 : m_moving ? 0.01 : compositingSeconds);
        if (!easel.isComplete())
            requestFrame();
    });
    if (m_moving && clock.elapsed() > slowFrameMilliseconds && m_detail == 1)
        m_detail = 0.5;
    m_idleTimer.start(restMilliseconds);
    Q_EMIT refreshed();
    if (changed.empty())
        return {};
    return QRectF(toPoint(dvec2(changed.low - 1) / ratio), toPoint(dvec2(changed.high + 2) / ratio)).toAlignedRect();
}

void Viewport::prepareForPainting() {
    bool more = false;
    const QPoint pointer = mapFromGlobal(QCursor::pos());
    const vec2 near = toVector(rect().contains(pointer) ? pointer : rect().center()) * pixelRatio();
    if (isVisible() && m_showsTool && !m_moving && m_tool && m_tool->paints())
        useEasel([&](Easel& easel) { more = easel.prepareForPainting(near); });
    if (more)
        m_idleTimer.start(0);
}

QImage Viewport::frame() const {
    return {m_frame.row(0), m_frame.size().x, m_frame.size().y, QImage::Format_RGB32};
}

void Viewport::paintEvent(QPaintEvent* event) {
    if (const QRect changed = refresh(); !changed.isEmpty() && !event->rect().contains(changed))
        update(changed);
    QPainter painter(this);
    const QImage image = frame();
    if (image.isNull())
        return painter.fillRect(rect(), palette().window());
    // One to one, unless the frame has fewer pixels while the view moves.
    const QSizeF natural = QSizeF(image.size()) / devicePixelRatioF();
    const bool isWhole = std::abs(natural.width() - width()) < 1 && std::abs(natural.height() - height()) < 1;
    painter.drawImage(QRectF({}, isWhole ? natural : QSizeF(size())), image);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    std::vector<Overlay*> overlays = m_overlays;
    if (m_tool && m_showsTool && (!isFlat() || m_tool->worksInUvView()))
        overlays.push_back(m_tool);
    for (Overlay* overlay : overlays) {
        painter.save();
        overlay->paintOverlay(painter);
        painter.restore();
    }
}

void Viewport::resizeEvent(QResizeEvent*) {
    fitScreen();
}

void Viewport::fitScreen() {
    m_navigator.setScreen(size(), pixelRatio());
}

} // namespace spolvero
