#include "shapes/shapes_panel.h"

#include "conversions.h"
#include "main_window.h"
#include "patterns/function_editor.h"
#include "shapes/shape_field.h"
#include "shapes/shape_selection.h"
#include "theme.h"
#include "widgets/item_list.h"
#include "widgets/value_fields.h"

#include <QComboBox>
#include <QCoreApplication>
#include <QMenu>
#include <QPushButton>

namespace spolvero {
namespace {

class ShapesPanel : public Form {
    Q_DECLARE_TR_FUNCTIONS(ShapesPanel)

public:
    ShapesPanel(MainWindow& window, ShapeSelection& selection)
        : m_window(window), m_editor(window.editor()), m_selection(selection),
          m_shape(selection.shape(tr("Change Shape"))), m_element(selection.element(tr("Change Shape"))) {
        addShapeList();
        Form& form = *addGroupWhile(*this, [this] { return m_selection.current() != nullptr; });
        addElementList(form);
        addElementFields(form);
        addBoundFields(form);
        addUses(form);
        connect(this, &Form::finished, &m_editor, &Editor::finishAdjusting);
        connect(&m_editor, &Editor::changed, this, &Form::refresh);
        refresh();
    }

private:
    QAction* command(const char* name) { return m_window.commands().find(name); }

    static QStringList combinationNames() { return {tr("Add"), tr("Subtract"), tr("Intersect"), tr("Morph to")}; }

    void changeShape(const std::function<void(Shape&)>& change) const {
        Shape changed = m_shape.get();
        change(changed);
        m_shape.set(changed);
    }

    void addShapeList() {
        auto* list = new ItemList("shapeList");
        list->setProperty("role", "eyes");
        list->allowRenaming();
        list->setFixedHeight(4 * (fontMetrics().height() + 8));
        list->setPlaceholder(tr("A shape can mask a layer, block photos, or stand in for a surface."));
        addWidget(list);
        auto* add = new QAction(themeIcon("add"), tr("Add Shape"), this);
        connect(add, &QAction::triggered, this,
                [this] { m_window.findChild<QMenu*>("shapeMenu")->popup(QCursor::pos()); });
        addIconButtons({add, command("duplicateShape"), command("placeShape"), nullptr, command("deleteShape")});
        connect(this, &Form::refreshing, list, [this, list] {
            const QSignalBlocker quiet(list);
            list->setRowCount(m_selection.shapes().size());
            for (int row = 0; row < list->count(); ++row) {
                const SharedShape& shape = m_selection.shapes()[row];
                list->item(row)->setText(toQString(shape->name));
                list->item(row)->setCheckState(shape->visible ? Qt::Checked : Qt::Unchecked);
                if (shape == m_selection.current())
                    list->setCurrentRow(row);
            }
        });
        connect(list, &QListWidget::currentRowChanged, this, [this](int row) {
            if (row >= 0)
                m_selection.select(m_selection.shapes()[row]->id);
        });
        connect(list, &QListWidget::itemChanged, this,
                [this, list](const QListWidgetItem* item) { applyRow(list->row(item), *item); });
    }

    void applyRow(int row, const QListWidgetItem& item) {
        Shape changed = *m_selection.shapes()[row];
        const bool visible = item.checkState() == Qt::Checked;
        const bool isRenamed = std::exchange(changed.visible, visible) == visible;
        const std::string name = item.text().simplified().toStdString();
        if (isRenamed && (name.empty() || std::exchange(changed.name, name) == name))
            return refresh();
        const QString label = isRenamed ? tr("Rename Shape") : visible ? tr("Show Shape") : tr("Hide Shape");
        m_editor.edit(label, [&](Document& next) { next.shapes[row] = std::make_shared<const Shape>(changed); });
    }

    void addElementList(Form& form) {
        form.addHeading(tr("Elements"));
        auto* list = new ItemList("elementList");
        form.addWidget(list);
        QPushButton* add = addButton(form, {"addElement", tr("Add")}, [this] { addElement(); });
        QPushButton* place =
            addButton(form, {"placeElement", tr("Place"), tr("Moves, turns and scales it within the shape.")},
                      [this] { m_selection.placeElement(); });
        QPushButton* remove = addButton(form, {"removeElement", tr("Remove")}, [this] {
            changeShape(
                [&](Shape& shape) { shape.elements.erase(shape.elements.begin() + m_selection.elementIndex()); });
        });
        form.addRow({add, place, remove});
        connect(&form, &Form::refreshing, list, [=, this] {
            const QSignalBlocker quiet(list);
            const std::vector<ShapeElement> elements = m_shape.get().elements;
            list->setRowCount(elements.size());
            for (int row = 0; row < list->count(); ++row) {
                const QString name = primitiveNames()[static_cast<int>(elements[row].primitive)];
                list->item(row)->setText(
                    row == 0 ? name : combinationNames()[static_cast<int>(elements[row].combination)] + ": " + name);
            }
            list->setCurrentRow(static_cast<int>(m_selection.elementIndex()));
            list->setFixedHeight(std::clamp(list->count(), 1, 4) * list->sizeHintForRow(0) + 4);
            add->setEnabled(elements.size() < mostShapeElements);
            remove->setEnabled(elements.size() > 1);
        });
        connect(list, &QListWidget::currentRowChanged, this,
                [this](int row) { m_selection.selectElement(std::max(row, 0)); });
    }

    void addElement() {
        changeShape([](Shape& shape) {
            shape.elements.push_back({.transform = {.position = {0.45F, 0.45F, 0.45F}, .scale = vec3(0.5F)}});
        });
        m_selection.selectElement(m_shape.get().elements.size() - 1);
        m_selection.placeElement();
    }

    void addElementFields(Form& form) {
        form.addChoice({"elementPrimitive", tr("Kind")}, primitiveNames(),
                       bindIndex(m_element, &ShapeElement::primitive));
        const auto when = [&](Primitive primitive) -> Form& {
            return *addGroupWhile(form, [this, primitive] { return m_element.get().primitive == primitive; });
        };
        const Binding<double> rounding = bindNumber(m_element, &ShapeElement::rounding, percent);
        when(Primitive::RoundedBox).addSlider({"elementRounding", tr("Rounding")}, {0, 100, "%"}, rounding);
        when(Primitive::Torus).addSlider({"elementTube", tr("Tube")}, {1, 50, "%"}, rounding);
        addFunctionEditor(when(Primitive::Function), m_window,
                          {"shapeFunction", tr("GLSL function"),
                           tr("Define float shape(vec3 p): the distance to the surface, negative inside. It must never "
                              "be more than the true distance.")},
                          errorsInShapeFunction, bindMember(m_shape, &Shape::function),
                          [this] { return m_shape.get().id; });
        Form& joining = *addGroupWhile(form, [this] { return m_selection.elementIndex() > 0; });
        joining.addChoice({"elementCombination", tr("Joining"), tr("How it joins the elements before it.")},
                          combinationNames(), bindIndex(m_element, &ShapeElement::combination));
        const auto morphs = [this] { return m_element.get().combination == Combination::Morph; };
        addGroupWhile(joining, morphs)
            ->addSlider({"elementMorph", tr("Morph")}, {0, 100, "%"},
                        bindNumber(m_element, &ShapeElement::morph, percent));
        addGroupWhile(joining, std::not_fn(morphs))
            ->addSlider({"elementBlend", tr("Smooth blend")}, {0, 100, "%"},
                        bindNumber(m_element, &ShapeElement::blend, percent));
    }

    void addBoundFields(Form& form) {
        form.addHeading(tr("Bound"));
        form.addChoice({"shapeBound", tr("Cut off by"), tr("Nothing of the shape lies outside its bound.")},
                       {tr("Box"), tr("Sphere")}, bindIndex(m_shape, &Shape::boundKind));
        form.addSwitch({"shapeStretches", tr("Scaling stretches the shape"), tr("Otherwise it only widens the bound.")},
                       bindMember(m_shape, &Shape::stretches));
        const auto repeats = [this] { return m_shape.get().spacing != vec3(0); };
        form.addSwitch({"shapeRepeats", tr("Repeat within the bound")},
                       {repeats, [this](bool on) { changeShape([on](Shape& shape) { setRepeating(shape, on); }); }});
        Form& spacing = *addGroupWhile(form, repeats);
        spacing.addHint(tr("Spacing, or 0 for no copies"));
        addVectorRow(spacing, "shapeSpacing", {0, 10, "", 1}, bindMember(m_shape, &Shape::spacing));
    }

    void addUses(Form& form) {
        form.addHeading(tr("Use"));
        for (const char* name : {"maskWithShape", "blockPhoto", "blockPhotoSet"}) {
            QAction* action = command(name);
            QWidget* box =
                form.addSwitch({QString(name) + "Switch", action->text()},
                               {[action] { return action->isChecked(); }, [action](bool) { action->trigger(); }});
            box->setToolTip(action->toolTip());
            box->setEnabled(action->isEnabled());
            connect(action, &QAction::changed, box, [this, box, action] {
                box->setEnabled(action->isEnabled());
                refresh();
            });
        }
        addStandInChoice(form);
        addColourButton(form, {"shapeColour", tr("Colour")}, bindMember(m_shape, &Shape::colour));
    }

    /// What a shape can stand in for.
    struct Previewable {
        QString name;
        PhotoRef place;
    };

    std::vector<Previewable> previewables() const {
        std::vector<Previewable> all{{tr("Nothing")}};
        if (!m_selection.current())
            return all;
        for (const Layer& layer : m_editor.document().layers) {
            if (layer.fill)
                all.push_back({toQString(layer.name), {layer.id}});
            if (!layer.photos)
                continue;
            size_t index = 0;
            for (const Photo& photo : layer.photos->photos)
                all.push_back({toQString(photo.name), {layer.id, index++}});
        }
        return all;
    }

    void addStandInChoice(Form& form) {
        const Binding<int> index{[this] {
                                     const std::vector<Previewable> all = previewables();
                                     const Shape shape = m_shape.get();
                                     const auto found =
                                         std::ranges::find(all, PhotoRef{shape.previewedLayer, shape.previewedPhoto},
                                                           &Previewable::place);
                                     return found == all.end() ? 0 : static_cast<int>(found - all.begin());
                                 },
                                 [this](int chosen) {
                                     const PhotoRef place = previewables().at(chosen).place;
                                     changeShape([&](Shape& shape) {
                                         shape.previewedLayer = place.layer;
                                         shape.previewedPhoto = static_cast<uint32_t>(place.index);
                                     });
                                 }};
        QComboBox* choice = form.addChoice(
            {"shapePreview", tr("Preview"), tr("Shows a fill layer or a photo on the shape.")}, {}, index);
        connect(&form, &Form::refreshing, choice, [this, choice, index] {
            QStringList names;
            for (const Previewable& each : previewables())
                names << each.name;
            setChoices(*choice, names);
            choice->setCurrentIndex(index.get());
        });
    }

    MainWindow& m_window;
    Editor& m_editor;
    ShapeSelection& m_selection;
    Binding<Shape> m_shape;
    Binding<ShapeElement> m_element;
};

} // namespace

void addShapesPanel(MainWindow& window) {
    ShapeSelection& selection = *new ShapeSelection(window);
    addShapeCommands(window, selection);
    window.addPanel("shapesPanel", ShapesPanel::tr("Shapes"), new ShapesPanel(window, selection),
                    DockPlace::RightBottom);
}

} // namespace spolvero
