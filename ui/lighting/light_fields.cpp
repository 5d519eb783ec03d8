#include "conversions.h"
#include "lighting/lighting_editor.h"
#include "main_window.h"
#include "theme.h"
#include "tools/toolbox.h"
#include "viewport/gizmo_task.h"
#include "viewport/overlay_drawing.h"
#include "viewport/viewport.h"
#include "widgets/item_list.h"
#include "widgets/value_fields.h"

#include <QCoreApplication>
#include <QMenu>
#include <QPainterPath>

namespace spolvero {
namespace {

class LightFields : public QObject, public Overlay {
    Q_DECLARE_TR_FUNCTIONS(LightFields)

public:
    LightFields(Form& form, LightingEditor& lighting)
        : QObject(&form), m_lighting(lighting), m_window(lighting.window()),
          m_gizmo(addGizmoTask(
              m_window, "light", tr("Move Light"), [this] { return target(); },
              [this](const Transform& moved) { move(moved); })) {
        addList(form);
        addValues(*addGroupWhile(form, [this] { return hasLight(); }));
        m_window.viewport().addOverlay(this);
        connect(&form, &Form::refreshing, this, [this] {
            if (isMoving())
                m_window.viewport().updateOverlays();
        });
    }

    /// While one is being moved, each light is a ring with a line the way it shines.
    void paintOverlay(QPainter& painter) override {
        if (!isMoving())
            return;
        const Navigator& navigator = m_window.viewport().navigator();
        for (const Light& light : m_lighting.get().lights) {
            const std::optional<QPointF> at = navigator.project(light.position);
            const auto ahead =
                navigator.project(dvec3(light.position) + dvec3(light.direction) * (0.6 * navigator.sceneRadius()));
            if (!at)
                continue;
            drawRing(painter, *at, 11, toColour(light.colour));
            if (ahead && light.kind != LightKind::Point) {
                QPainterPath beam(*at);
                beam.lineTo(*ahead);
                drawOutline(painter, beam, toColour(light.colour));
            }
        }
    }

private:
    static QStringList kindNames() { return {tr("Directional"), tr("Spot"), tr("Point")}; }

    bool hasLight() const { return m_lighting.lightIndex().has_value(); }
    bool isMoving() const { return m_window.viewport().tool() == m_gizmo; }

    Binding<Light> light(const QString& label) {
        const Binding<Lighting> all = m_lighting.binding(label);
        return {
            [this] { return hasLight() ? m_lighting.get().lights.at(m_lighting.lightIndex().value_or(0)) : Light(); },
            [this, all](const Light& changed) {
                Lighting next = all.get();
                if (const std::optional<size_t> index = m_lighting.lightIndex())
                    next.lights[*index] = changed;
                all.set(next);
            }};
    }

    /// A light shines along its gizmo's -z.
    std::optional<GizmoTarget> target() {
        if (!hasLight())
            return std::nullopt;
        const Light now = light({}).get();
        const auto size = static_cast<float>(m_window.viewport().navigator().sceneRadius());
        const vec3 angles(std::asin(std::clamp(now.direction.y, -1.0F, 1.0F)),
                          std::atan2(-now.direction.x, -now.direction.z), 0);
        return GizmoTarget{
            {now.position, angles, vec3(size)}, GizmoTarget::Outline::None, true, now.kind != LightKind::Point, false};
    }

    void move(const Transform& transform) {
        const Binding<Light> moved = light(tr("Move Light"));
        Light next = moved.get();
        next.position = transform.position;
        next.direction = -transform.rotation()[2];
        moved.set(next);
    }

    void add(LightKind kind) {
        const size_t count = m_lighting.get().lights.size();
        const Light added = newLight(m_window.editor().document(), kind, count);
        m_lighting.edit(tr("Add Light"), [&](Lighting& next) { next.addLight(added); });
        m_lighting.selectLight(count);
        startMoving();
    }

    /// Backs the view away until the gizmo is within it.
    void startMoving() {
        constexpr int mostSteps = 16;
        constexpr int margin = 110;
        Viewport& viewport = m_window.viewport();
        Navigator& navigator = viewport.navigator();
        const QRectF inside = viewport.rect().marginsRemoved(QMargins() + std::min(margin, viewport.height() / 4));
        const dvec3 position = light({}).get().position;
        for (int step = 0; step < mostSteps && !inside.contains(navigator.project(position).value_or(QPointF()));
             ++step)
            navigator.zoom(1.15, navigator.pivot(), navigator.screenCentre());
        m_window.toolbox().select(m_gizmo);
    }

    void remove() {
        const auto index = static_cast<ptrdiff_t>(m_lighting.lightIndex().value_or(0));
        m_lighting.edit(tr("Delete Light"), [&](Lighting& next) { next.removeLight(index); });
    }

    QList<QAction*> addCommands() {
        Commands& commands = m_window.commands();
        QMenu* menu = commands.addSubmenu(Place::SceneLighting, tr("Add Light"));
        const auto hasRoom = [this] { return m_lighting.get().lights.size() < mostLights; };
        for (int kind = 0; const char* name : {"addDirectionalLight", "addSpotLight", "addPointLight"}) {
            commands.add(
                {.name = name, .text = kindNames()[kind], .submenu = menu, .enabled = hasRoom, .run = [this, kind] {
                     add(static_cast<LightKind>(kind));
                 }});
            ++kind;
        }
        auto* adding = new QAction(themeIcon("add"), tr("Add Light"), this);
        connect(adding, &QAction::triggered, menu, [menu] { menu->popup(QCursor::pos()); });
        return {adding,
                commands.add({.name = "moveLight",
                              .text = tr("Move Light"),
                              .place = Place::SceneLighting,
                              .icon = "gizmo",
                              .enabled = [this] { return hasLight(); },
                              .run = [this] { startMoving(); }}),
                nullptr,
                commands.add({.name = "deleteLight",
                              .text = tr("Delete Light"),
                              .place = Place::SceneLighting,
                              .icon = "delete",
                              .enabled = [this] { return hasLight(); },
                              .run = [this] { remove(); }})};
    }

    void addList(Form& form) {
        auto* list = new ItemList("lightList");
        list->setProperty("role", "eyes");
        list->setFixedHeight(static_cast<int>(mostLights) * (form.fontMetrics().height() + 8));
        list->setPlaceholder(tr("Add up to four lights, for highlights and shadows."));
        form.addWidget(list);
        form.addIconButtons(addCommands());
        connect(&form, &Form::refreshing, list, [this, list] {
            const QSignalBlocker quiet(list);
            const std::vector<Light> lights = m_lighting.get().lights;
            list->setRowCount(lights.size());
            for (int row = 0; row < list->count(); ++row) {
                list->item(row)->setText(kindNames()[static_cast<int>(lights[row].kind)]);
                list->item(row)->setCheckState(lights[row].enabled ? Qt::Checked : Qt::Unchecked);
            }
            list->setCurrentRow(static_cast<int>(m_lighting.lightIndex().value_or(0)));
        });
        connect(list, &QListWidget::currentRowChanged, this,
                [this](int row) { m_lighting.selectLight(std::max(row, 0)); });
        connect(list, &QListWidget::itemChanged, this, [this, list](const QListWidgetItem* item) {
            m_lighting.edit(tr("Switch Light"), [&](Lighting& next) {
                next.lights.at(list->row(item)).enabled = item->checkState() == Qt::Checked;
            });
        });
    }

    void addValues(Form& form) {
        const Binding<Light> chosen = light(tr("Change Light"));
        form.addSlider({"lightStrength", tr("Strength")}, {1, 2000, "%", 0, true},
                       bindNumber(chosen, &Light::strength, percent));
        Form* cone = addGroupWhile(form, [chosen] { return chosen.get().kind == LightKind::Spot; });
        cone->addSlider({"coneAngle", tr("Cone"), tr("From one edge to the other.")}, {2, 178, "°"},
                        bindNumber(chosen, &Light::coneAngle, degree / 2));
        cone->addSlider({"coneSoftness", tr("Softness")}, {0, 100, "%"},
                        bindNumber(chosen, &Light::coneSoftness, percent));
        addColourButton(form, {"lightColour", tr("Colour")}, bindMember(chosen, &Light::colour));
        form.addSwitch({"castsShadows", tr("Casts shadows")}, bindMember(chosen, &Light::castsShadows));
    }

    LightingEditor& m_lighting;
    MainWindow& m_window;
    Tool* m_gizmo;
};

} // namespace

void addLightFields(Form& form, LightingEditor& lighting) {
    form.addHeading(LightFields::tr("Lights"));
    new LightFields(form, lighting);
}

} // namespace spolvero
