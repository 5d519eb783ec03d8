#include "widgets/curve_editor.h"

#include "conversions.h"
#include "document/adjustment.h"
#include "theme.h"
#include "widgets/form.h"

#include <QMouseEvent>
#include <QPainter>
#include <algorithm>

namespace spolvero {
namespace {

constexpr double margin = 6;
constexpr double gripRadius = 9;
constexpr double removingDistance = 28;
constexpr float smallestGap = 0.01F;

} // namespace

CurveEditor::CurveEditor() : m_colour(colours::text) {
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setCursor(Qt::CrossCursor);
    setToolTip(tr("Click to add a point. Right-click one to remove it."));
    setPoints({});
}

void CurveEditor::setPoints(const std::vector<vec2>& points) {
    m_points = points.size() < 2 ? std::vector{vec2(0), vec2(1)} : points;
    update();
}

void CurveEditor::setCurveColour(const QColor& colour) {
    m_colour = colour;
    update();
}

QSize CurveEditor::sizeHint() const {
    return {fontMetrics().height() * 7, fontMetrics().height() * 9};
}

QRectF CurveEditor::frame() const {
    return QRectF(rect()).adjusted(margin, margin, -margin, -margin);
}

QPointF CurveEditor::positionOf(vec2 point) const {
    return frame().bottomLeft() + QPointF(point.x * frame().width(), -point.y * frame().height());
}

vec2 CurveEditor::pointAt(QPointF position) const {
    const dvec2 share = toVector(position - frame().bottomLeft()) / dvec2(frame().width(), -frame().height());
    return glm::clamp(vec2(share), 0.0F, 1.0F);
}

void CurveEditor::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colours::well);
    painter.drawRoundedRect(rect(), 4, 4);

    painter.setPen(colours::control);
    for (const float share : {0.25F, 0.5F, 0.75F}) {
        painter.drawLine(positionOf({share, 0}), positionOf({share, 1}));
        painter.drawLine(positionOf({0, share}), positionOf({1, share}));
    }
    painter.drawLine(positionOf(vec2(0)), positionOf(vec2(1)));

    QPolygonF line;
    for (int step = 0; step <= width(); ++step) {
        const float x = static_cast<float>(step) / static_cast<float>(width());
        line << positionOf({x, curveAt(m_points, x)});
    }
    const QColor ink = isEnabled() ? m_colour : colours::disabledText;
    painter.setPen(QPen(ink, 1.6));
    painter.drawPolyline(line);
    for (const vec2 point : m_points)
        painter.drawEllipse(positionOf(point), 3.5, 3.5);

    if (m_drag && m_points.size() > m_drag->others.size()) {
        const vec2 point = m_points[m_drag->index];
        painter.setBrush(colours::accent);
        painter.drawEllipse(positionOf(point), 3.5, 3.5);
        painter.setPen(colours::dimText);
        painter.drawText(frame(), Qt::AlignRight | Qt::AlignBottom,
                         tr("%1% → %2%").arg(qRound(point.x / percent)).arg(qRound(point.y / percent)));
    }
}

void CurveEditor::mousePressEvent(QMouseEvent* event) {
    if (m_drag)
        return;
    const QPointF position = event->position();
    const auto distanceTo = [&](vec2 point) { return QLineF(positionOf(point), position).length(); };
    const float x = pointAt(position).x;
    Drag drag{.others = m_points};
    auto place = std::ranges::min_element(drag.others, {}, distanceTo);
    const bool isGripped = distanceTo(*place) <= gripRadius;
    if (isGripped)
        drag.grip = positionOf(*place) - position;
    else
        place = std::ranges::find_if(drag.others, [&](vec2 point) { return point.x > x - smallestGap; });
    drag.index = place - drag.others.begin();
    // Two points cannot share an x, so a click above or below one takes it along.
    if (isGripped || (place != drag.others.end() && place->x < x + smallestGap))
        drag.others.erase(place);

    if (event->button() == Qt::LeftButton) {
        m_drag = std::move(drag);
        isGripped ? update() : dragTo(position);
    } else if (event->button() == Qt::RightButton && isGripped && drag.others.size() >= 2) {
        announce(std::move(drag.others));
        Q_EMIT finished();
    }
}

void CurveEditor::mouseMoveEvent(QMouseEvent* event) {
    dragTo(event->position());
}

void CurveEditor::mouseReleaseEvent(QMouseEvent* event) {
    if (!m_drag || event->button() != Qt::LeftButton)
        return;
    m_drag.reset();
    update();
    Q_EMIT finished();
}

void CurveEditor::dragTo(QPointF position) {
    if (!m_drag)
        return;
    std::vector<vec2> points = m_drag->others;
    const size_t index = m_drag->index;
    const bool isEnd = index == 0 || index == points.size();
    if (isEnd || frame().marginsAdded(QMarginsF() + removingDistance).contains(position)) {
        vec2 point = pointAt(position + m_drag->grip);
        if (index > 0)
            point.x = std::max(point.x, points[index - 1].x + smallestGap);
        if (index < points.size())
            point.x = std::min(point.x, points[index].x - smallestGap);
        points.insert(points.begin() + static_cast<std::ptrdiff_t>(index), point);
    }
    announce(std::move(points));
}

void CurveEditor::announce(std::vector<vec2> points) {
    if (points == m_points)
        return;
    m_points = std::move(points);
    update();
    Q_EMIT edited();
}

CurveEditor* addCurve(Form& form, const Field& field, const Binding<std::vector<vec2>>& points) {
    auto* editor = new CurveEditor;
    editor->setObjectName(field.name);
    editor->setAccessibleName(field.label);
    if (!field.tip.isEmpty())
        editor->setToolTip(plainToolTip(field.tip + " " + editor->toolTip()));
    editor->setPoints(points.get());
    form.addWidget(editor);
    QObject::connect(&form, &Form::refreshing, editor, [editor, points] { editor->setPoints(points.get()); });
    QObject::connect(editor, &CurveEditor::edited, &form, [&form, editor, points] {
        points.set(editor->points());
        Q_EMIT form.edited();
    });
    QObject::connect(editor, &CurveEditor::finished, &form, &Form::finished);
    return editor;
}

} // namespace spolvero
