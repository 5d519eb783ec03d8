#include "shapes/shape_selection.h"

#include "main_window.h"
#include "tools/toolbox.h"
#include "viewport/gizmo_task.h"
#include "viewport/viewport.h"

namespace spolvero {
namespace {

/// How much a shape's scale lengthens each of an element's axes.
vec3 stretchOf(const Transform& shape, const Transform& element) {
    const glm::mat3 axes = element.rotation();
    const vec3 scale = shape.safeScale();
    return {glm::length(axes[0] * scale), glm::length(axes[1] * scale), glm::length(axes[2] * scale)};
}

Transform inMesh(const Transform& shape, const Transform& element) {
    Transform placed{.position = shape.toOuter(element.position), .scale = element.scale * stretchOf(shape, element)};
    placed.setRotation(shape.rotation() * element.rotation());
    return placed;
}

Transform inShape(const Transform& shape, const Transform& placed) {
    Transform element{.position = shape.localFromOuter() * (placed.position - shape.position)};
    element.setRotation(glm::transpose(shape.rotation()) * placed.rotation());
    element.scale = placed.scale / stretchOf(shape, element);
    return element;
}

} // namespace

ShapeSelection::ShapeSelection(MainWindow& window) : QObject(&window), m_window(window), m_editor(window.editor()) {
    using Target = std::optional<GizmoTarget>;
    using enum GizmoTarget::Outline;
    const Binding<Shape> whole = shape(tr("Place Shape"));
    m_shapeGizmo = addGizmoTask(
        window, "shapeGizmo", tr("Place Shape"),
        [this] {
            const SharedShape held = current();
            return held ? Target({held->boundTransform(), held->boundKind == BoundKind::Sphere ? Sphere : Box})
                        : Target();
        },
        [whole](const Transform& wanted) {
            Shape changed = whole.get();
            changed.setBoundTransform(wanted);
            whole.set(changed);
        });
    const Binding<Transform> part = bindMember(element(tr("Place Element")), &ShapeElement::transform);
    m_elementGizmo = addGizmoTask(
        window, "elementGizmo", tr("Place Element"),
        [this, part] { return current() ? Target(GizmoTarget{inMesh(current()->transform, part.get())}) : Target(); },
        [this, part](const Transform& wanted) { part.set(inShape(current()->transform, wanted)); });
}

std::span<const SharedShape> ShapeSelection::shapes() const {
    return m_editor.hasDocument() ? m_editor.document().shapes : std::span<const SharedShape>();
}

SharedShape ShapeSelection::current() const {
    if (shapes().empty())
        return nullptr;
    const SharedShape chosen = findShape(m_editor.document().shapes, m_id);
    return chosen ? chosen : shapes().back();
}

void ShapeSelection::select(uint32_t id) {
    m_id = id;
    selectElement(0);
}

size_t ShapeSelection::elementIndex() const {
    return current() && m_element < current()->elements.size() ? m_element : 0;
}

void ShapeSelection::selectElement(size_t index) {
    m_element = index;
    Q_EMIT m_editor.changed();
}

Binding<Shape> ShapeSelection::shape(const QString& label) {
    return {[this] { return current() ? *current() : Shape(); },
            [this, label](const Shape& changed) {
                const SharedShape old = current();
                if (!old || changed == *old)
                    return;
                m_editor.adjust(label, [&](Document& next) {
                    std::ranges::replace(next.shapes, old, std::make_shared<const Shape>(changed));
                });
            }};
}

Binding<ShapeElement> ShapeSelection::element(const QString& label) {
    const Binding<Shape> whole = shape(label);
    return {[this] {
                return current() && !current()->elements.empty() ? current()->elements[elementIndex()] : ShapeElement();
            },
            [this, whole](const ShapeElement& changed) {
                Shape next = whole.get();
                next.elements.resize(std::max<size_t>(next.elements.size(), 1));
                next.elements[elementIndex()] = changed;
                provideFunction(next);
                whole.set(next);
            }};
}

void ShapeSelection::placeShape() {
    m_window.toolbox().select(m_shapeGizmo);
}

void ShapeSelection::placeElement() {
    m_window.toolbox().select(m_elementGizmo);
}

} // namespace spolvero
