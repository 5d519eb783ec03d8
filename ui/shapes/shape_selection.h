#pragma once

#include "document/shape.h"
#include "widgets/binding.h"

#include <QCoreApplication>
#include <span>

namespace spolvero {

class Editor;
class MainWindow;
class Tool;

/// The shape that the panel, the commands and the gizmo work on, and one of its elements. A change of either is
/// announced as `Editor::changed`.
class ShapeSelection : public QObject {
    Q_DECLARE_TR_FUNCTIONS(ShapeSelection)

public:
    explicit ShapeSelection(MainWindow& window);

    std::span<const SharedShape> shapes() const;
    /// Null only when there are no shapes.
    SharedShape current() const;
    void select(uint32_t id);
    size_t elementIndex() const;
    void selectElement(size_t index);

    /// These give a default where there is nothing to give, and change the document as `Editor::adjust` does.
    Binding<Shape> shape(const QString& label);
    Binding<ShapeElement> element(const QString& label);

    /// Starts the gizmo.
    void placeShape();
    void placeElement();

private:
    MainWindow& m_window;
    Editor& m_editor;
    uint32_t m_id = 0;
    size_t m_element = 0;
    Tool* m_shapeGizmo;
    Tool* m_elementGizmo;
};

/// The Scene menu's commands for shapes.
void addShapeCommands(MainWindow& window, ShapeSelection& selection);
/// In the order of the enumerators.
QStringList primitiveNames();
/// Gives a shape that has come to need a function one to start from.
void provideFunction(Shape& shape);
/// Switches copies on or off, and fits the bound to show some.
void setRepeating(Shape& shape, bool repeats);

} // namespace spolvero
