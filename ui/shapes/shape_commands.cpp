#include "conversions.h"
#include "document/fill.h"
#include "layers/active_layer.h"
#include "main_window.h"
#include "patterns/fill_form.h"
#include "photos/photo_lock.h"
#include "shapes/shape_selection.h"
#include "widgets/notice_board.h"

#include <QCoreApplication>
#include <QMenu>

namespace spolvero {
namespace {

constexpr const char* firstFunction = R"(// A ball with ripples.
float shape(vec3 p) {
  vec3 w = sin(9.0 * p);
  float r = 0.85;
  r += 0.1 * w.x * w.y * w.z;
  return 0.7 * (length(p) - r);
}
)";

class ShapeCommands : public QObject {
    Q_DECLARE_TR_FUNCTIONS(ShapeCommands)

public:
    ShapeCommands(MainWindow& window, ShapeSelection& selection)
        : QObject(&window), m_window(window), m_editor(window.editor()), m_selection(selection) {
        addNewShapes();
        addForCurrent({.name = "placeShape",
                       .text = tr("Place Shape"),
                       .icon = "gizmo",
                       .tip = tr("Moves, turns and scales it with a gizmo."),
                       .run = [this] { m_selection.placeShape(); }});
        addForCurrent(
            {.name = "duplicateShape", .text = tr("Duplicate Shape"), .icon = "layer_duplicate", .run = [this] {
                 const Shape copy = *m_selection.current();
                 add(tr("Duplicate Shape"), toQString(copy.name), copy);
             }});
        addForCurrent(
            {.name = "deleteShape", .text = tr("Delete Shape"), .icon = "delete", .run = [this] { remove(); }});
        addForCurrent({.name = "maskWithShape",
                       .text = tr("Mask the Active Layer"),
                       .tip = tr("The layer shows only inside the shape. The Properties panel softens the edge."),
                       .enabled = [this] { return unlockedLayer(m_editor) != nullptr; },
                       .checked = [this] { return m_selection.current() && activeGenerator().shape == id(); },
                       .run = [this] { toggleMask(); }});
        addBlocking({.name = "blockPhoto",
                     .text = tr("Block the Active Photo"),
                     .tip = tr("What lies behind the shape takes nothing from this photo.")},
                    false);
        addBlocking({.name = "blockPhotoSet", .text = tr("Block All Photos of Its Layer")}, true);
    }

private:
    uint32_t id() const { return m_selection.current()->id; }

    void addForCurrent(Command command) {
        command.place = Place::SceneShapes;
        command.enabled = [this, also = command.enabled] { return m_selection.current() && (!also || also()); };
        m_window.commands().add(command);
    }

    void addNewShapes() {
        QMenu* menu = m_window.commands().addSubmenu(Place::SceneShapes, tr("Add Shape"));
        menu->setObjectName("shapeMenu");
        const auto offer = [&](const QString& name, const QString& text, const std::function<void(Shape&)>& form) {
            m_window.commands().add({.name = name, .text = text, .submenu = menu, .run = [this, text, form] {
                                         const Document& document = m_editor.document();
                                         Shape shape{.transform = uprightCubeAround(document.model->mesh.bounds(),
                                                                                    document.uprightFromMesh)};
                                         form(shape);
                                         add(tr("Add Shape"), text, shape);
                                     }});
        };
        const QStringList keys{"Sphere", "Box", "RoundedBox", "Torus", "Cylinder", "Plane", "Function"};
        for (int index = 0; index < keys.size(); ++index) {
            offer("add" + keys[index] + "Shape", primitiveNames()[index],
                  [this, index](Shape& shape) { startAs(shape, static_cast<Primitive>(index)); });
        }
        offer("addLatticeShape", tr("Lattice of dots"), [](Shape& shape) {
            setRepeating(shape, true);
            shape.transform.scale /= 3;
            shape.bound *= 3;
        });
    }

    /// A floor under the model, or a solid beside it, where it is not lost inside.
    void startAs(Shape& shape, Primitive primitive) const {
        shape.elements.front().primitive = primitive;
        provideFunction(shape);
        const glm::mat3 axes = shape.transform.rotation();
        const vec3 half = glm::abs(m_editor.document().model->mesh.bounds().size() * axes) / 2.0F;
        if (primitive == Primitive::Plane) {
            shape.transform.position -= axes[1] * half.y;
            shape.bound = {1.5F, 0.05F, 1.5F};
            shape.stretches = false;
        } else {
            shape.transform.position += axes[0] * half.x;
            shape.transform.scale *= 0.35F;
        }
    }

    void add(const QString& label, const QString& name, Shape shape) {
        shape.name = name.toStdString();
        for (int number = 2; std::ranges::contains(m_selection.shapes(), shape.name, &Shape::name); ++number)
            shape.name = name.toStdString() + " " + std::to_string(number);
        uint32_t added = 0;
        m_editor.edit(label, [&](Document& next) { added = addShape(next, shape); });
        m_selection.select(added);
        m_window.showPanel("shapesPanel");
        m_selection.placeShape();
    }

    MaskGenerator activeGenerator() const {
        const auto& generator = activeOrDefault(m_editor).maskSettings.generator;
        return generator ? *generator : MaskGenerator();
    }

    /// A shape that has just been put to use is hidden, or it would cover what it does.
    static void hide(Document& document, const SharedShape& shape) {
        Shape hidden = *shape;
        hidden.visible = false;
        std::ranges::replace(document.shapes, shape, std::make_shared<const Shape>(std::move(hidden)));
    }

    void remove() {
        QStringList unmasked;
        for (const Layer& layer : m_editor.document().layers) {
            if (layer.maskSettings.generator && layer.maskSettings.generator->shape == id())
                unmasked << toQString(layer.name);
        }
        m_editor.edit(tr("Delete Shape"), [&](Document& next) { removeShape(next, id()); });
        if (!unmasked.isEmpty())
            m_window.notices().flash(tr("That shape was the mask of: %1").arg(unmasked.join(", ")));
    }

    void toggleMask() {
        MaskGenerator generator = activeGenerator();
        generator.shape = generator.shape == id() ? 0 : id();
        m_editor.edit(tr("Mask with Shape"), [&](Document& next) {
            setMaskGenerator(*next.layer(m_editor.activeLayer()->id), generator);
            if (generator.shape)
                hide(next, m_selection.current());
        });
    }

    void addBlocking(Command command, bool wholeSet) {
        const auto chosen = [this, wholeSet](auto& photos) {
            return wholeSet ? std::span(photos) : std::span(photos).subspan(m_editor.activePhotoRef().index, 1);
        };
        const auto blocks = [this, chosen] {
            return m_selection.current() && m_editor.activePhoto() &&
                   std::ranges::all_of(chosen(m_editor.activePhotos()),
                                       [&](const Photo& photo) { return std::ranges::contains(photo.blockers, id()); });
        };
        command.enabled = [this] { return hasUnlockedPhoto(m_editor); };
        command.checked = blocks;
        command.run = [this, chosen, blocks] {
            m_editor.edit(tr("Block Photos"), [&, starts = !blocks()](Document& next) {
                for (Photo& photo : chosen(m_editor.activePhotoSetIn(next).photos)) {
                    std::erase(photo.blockers, id());
                    if (starts)
                        photo.blockers.push_back(id());
                }
            });
        };
        addForCurrent(command);
    }

    MainWindow& m_window;
    Editor& m_editor;
    ShapeSelection& m_selection;
};

} // namespace

void addShapeCommands(MainWindow& window, ShapeSelection& selection) {
    new ShapeCommands(window, selection);
}

QStringList primitiveNames() {
    return {ShapeCommands::tr("Sphere"),       ShapeCommands::tr("Box"),      ShapeCommands::tr("Rounded box"),
            ShapeCommands::tr("Torus"),        ShapeCommands::tr("Cylinder"), ShapeCommands::tr("Plane"),
            ShapeCommands::tr("GLSL function")};
}

void provideFunction(Shape& shape) {
    if (shape.usesFunction() && shape.function.empty())
        shape.function = firstFunction;
}

void setRepeating(Shape& shape, bool repeats) {
    constexpr float spacing = 3;
    // Three copies along each side of the bound, which stays where it is.
    constexpr float shrinking = 1.5F * spacing;
    const vec3 factor =
        repeats ? vec3(shrinking) : vec3(1 / std::max({shape.bound.x, shape.bound.y, shape.bound.z, 1.0F}));
    shape.spacing = vec3(repeats ? spacing : 0);
    shape.transform.scale /= factor;
    shape.bound *= factor;
    shape.stretches = !repeats;
}

} // namespace spolvero
