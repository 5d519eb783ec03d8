#include "viewport/gizmo_task.h"

#include "main_window.h"
#include "tools/toolbox.h"
#include "viewport/viewport.h"
#include "widgets/value_fields.h"

#include <QLabel>

namespace spolvero {
namespace {

/// Counts from the middle of the model, in halves of its longest side, so that one range of sliders suits any model.
class ModelUnits {
public:
    explicit ModelUnits(const Editor& editor) : m_editor(editor) {}

    Transform fromMesh(const Transform& transform) {
        follow();
        return {(transform.position - m_cube.position) / m_cube.safeScale(), transform.angles,
                transform.scale / m_cube.safeScale()};
    }

    Transform toMesh(const Transform& transform) const {
        return {transform.position * m_cube.safeScale() + m_cube.position, transform.angles,
                transform.scale * m_cube.safeScale()};
    }

private:
    void follow() {
        if (m_model.lock() == m_editor.document().model)
            return;
        m_model = m_editor.document().model;
        m_cube = uprightCubeAround(m_editor.document().model->mesh.bounds(), glm::dmat3(1));
    }

    const Editor& m_editor;
    std::weak_ptr<const Model> m_model;
    Transform m_cube;
};

/// Rows of sliders for position, turn and size, for a transform that is about 1 large.
void addTransformFields(Form& form, const QString& prefix, const Binding<Transform>& transform,
                        const std::function<bool()>& scales) {
    form.addHint(TransformGizmo::tr("Position"));
    addVectorRow(form, prefix + "Position", {-4, 4, "", 2}, bindMember(transform, &Transform::position));
    form.addHint(TransformGizmo::tr("Turn"));
    addVectorRow(form, prefix + "Turn", {-180, 180, "°"}, bindMember(transform, &Transform::angles), degree);
    Form* size = addGroupWhile(form, scales);
    size->addHint(TransformGizmo::tr("Size"));
    addVectorRow(*size, prefix + "Size", {0.01, 50, "", 2, true}, bindMember(transform, &Transform::scale));
}

} // namespace

Tool* addGizmoTask(MainWindow& window, const QString& name, const QString& title,
                   const std::function<std::optional<GizmoTarget>()>& get,
                   const std::function<void(const Transform&)>& set) {
    Editor& editor = window.editor();
    auto gizmo = std::make_unique<TransformGizmo>(
        window.viewport(), TransformGizmo::Subject{get, set, [&editor] { editor.finishAdjusting(); }});
    Tool* tool = gizmo.get();

    auto* form = new Form;
    const auto units = std::make_shared<ModelUnits>(editor);
    addTransformFields(*form, name,
                       {[get, units] {
                            const std::optional<GizmoTarget> target = get();
                            return target ? units->fromMesh(target->transform) : Transform();
                        },
                        [set, units](const Transform& changed) { set(units->toMesh(changed)); }},
                       [get] { return get().value_or(GizmoTarget()).scales; });
    form->addHint(TransformGizmo::tr("A size of 1 fits the model, and a position of 0 is its middle."));
    addButton(*form, {name + "Done", TransformGizmo::tr("Done")}, [&window] { window.toolbox().finishTask(); });
    QObject::connect(form, &Form::finished, &editor, &Editor::finishAdjusting);
    QObject::connect(&editor, &Editor::changed, form, [&window, form, tool, get] {
        form->refresh();
        if (window.viewport().tool() != tool)
            return;
        window.viewport().updateOverlays();
        if (!get())
            window.toolbox().finishTask();
    });
    QObject::connect(&window.viewport(), &Viewport::escaped, form, [&window, tool] {
        if (window.viewport().tool() == tool)
            window.toolbox().finishTask();
    });
    window.toolbox().addTask(std::move(gizmo), title, form);
    return tool;
}

} // namespace spolvero
