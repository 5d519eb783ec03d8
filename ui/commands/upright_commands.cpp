#include "commands/upright_commands.h"

#include "main_window.h"
#include "tools/toolbox.h"
#include "viewport/overlay_drawing.h"
#include "viewport/viewport.h"
#include "widgets/notice_board.h"

#include <QCoreApplication>
#include <QMenu>
#include <QPainterPath>

namespace spolvero {
namespace {

class LevelTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(LevelTool)

public:
    explicit LevelTool(MainWindow& window) : m_window(window) {}

    QString hint() const override {
        return tr("Seen from above, click three points far apart on the ground or another level surface   ·   "
                  "Escape: cancel");
    }
    void activate() override { m_points.clear(); }

    void press(const Pointer& pointer) override {
        if (const std::optional<SurfaceHit> hit = m_window.viewport().pick(pointer.position))
            m_points.push_back(hit->position);
        m_window.viewport().updateOverlays();
        if (m_points.size() == 3)
            level();
    }

    bool cancel() override {
        m_window.toolbox().finishTask();
        return true;
    }

    void paintOverlay(QPainter& painter) override {
        const Viewport& viewport = m_window.viewport();
        QPolygonF marks;
        for (const dvec3& point : m_points) {
            if (const std::optional<QPointF> mark = m_window.viewport().navigator().project(point))
                marks << *mark;
        }
        QPainterPath line;
        line.addPolygon(marks);
        drawOutline(painter, line);
        for (const QPointF& mark : marks)
            drawHandle(painter, mark);
        drawCaption(painter, {viewport.width() / 2.0, viewport.height() - 88.0},
                    tr("Click point %1 of 3 on a level surface").arg(m_points.size() + 1));
    }

private:
    void level() {
        const dvec3 a = m_points[1] - m_points[0];
        const dvec3 b = m_points[2] - m_points[0];
        const dvec3 normal = glm::cross(a, b);
        if (glm::length(normal) <= 0.02 * std::max(glm::dot(a, a), glm::dot(b, b))) {
            m_points.clear();
            return m_window.notices().flash(
                tr("Those points lie nearly in a line. Choose three that make a wide triangle."));
        }
        const dvec3 towardsEye = m_window.viewport().navigator().view().camera.pose.position - m_points[0];
        m_window.toolbox().finishTask();
        setUpright(m_window.editor(), glm::dot(normal, towardsEye) < 0 ? -normal : normal);
    }

    MainWindow& m_window;
    std::vector<dvec3> m_points;
};

struct UprightCommands {
    Q_DECLARE_TR_FUNCTIONS(UprightCommands)
};

} // namespace

void setUpright(Editor& editor, dvec3 up, std::optional<dvec3> front) {
    up = glm::normalize(up);
    // The file's x axis stays to the right, as it does between the usual conventions, unless it is the one going up.
    dvec3 back = glm::cross(std::abs(up.x) < 0.9 ? dvec3(1, 0, 0) : dvec3(0, -up.x, 0), up);
    if (front && glm::length(glm::cross(*front, up)) > 0.1)
        back = *front - up * glm::dot(*front, up);
    back = glm::normalize(back);
    editor.edit(UprightCommands::tr("Set Upright"), [&](Document& next) {
        next.uprightFromMesh = glm::transpose(glm::dmat3(glm::cross(up, back), up, back));
    });
}

std::optional<dvec3> upOfPhotos(const std::vector<Photo>& photos) {
    dvec3 up(0);
    glm::dmat3 level(0);
    for (const Photo& photo : photos) {
        up += dvec3(0, -1, 0) * photo.camera.pose.cameraFromWorld;
        const dvec3 right = dvec3(1, 0, 0) * photo.camera.pose.cameraFromWorld;
        level += glm::outerProduct(right, right);
    }
    const auto count = static_cast<double>(photos.size());
    if (glm::length(up) <= 0.6 * count)
        return std::nullopt;
    // People tilt a camera up and down but hold it level, so up is square to the photos' rows wherever those tell.
    return glm::normalize(glm::inverse(level / count + glm::dmat3(0.01)) * up);
}

void addUprightCommands(MainWindow& window) {
    Commands& commands = window.commands();
    Editor& editor = window.editor();
    QMenu* axes = commands.addSubmenu(Place::ModelUpright, UprightCommands::tr("Up Axis"));
    for (const int axis : {1, 2, 0}) {
        for (const int sign : {1, -1}) {
            dvec3 up(0);
            up[axis] = sign;
            const QChar letter('X' + axis);
            commands.add({.name = QString(sign > 0 ? "up" : "upMinus") + letter,
                          .text = QString(sign > 0 ? "+" : "−") + letter,
                          .submenu = axes,
                          .checked = [&editor, up] { return (editor.document().uprightFromMesh * up).y > 1 - 1e-9; },
                          .run = [&editor, up] { setUpright(editor, up); }});
        }
    }

    auto tool = std::make_unique<LevelTool>(window);
    commands.add({.name = "level",
                  .text = UprightCommands::tr("Level on Three Points"),
                  .place = Place::ModelUpright,
                  .icon = "level",
                  .tip = UprightCommands::tr("Turns a tilted scan upright. Exports keep the file's own coordinates."),
                  .run = [&window, level = tool.get()] { window.toolbox().select(level); }});
    window.toolbox().addTask(std::move(tool), UprightCommands::tr("Level on Three Points"));

    const auto photosUp = [&editor] {
        const Layer* layer = editor.activePhotoLayer();
        return layer && layer->photos ? upOfPhotos(layer->photos->photos) : std::nullopt;
    };
    commands.add({.name = "levelByPhotos",
                  .text = UprightCommands::tr("Level by the Photos"),
                  .place = Place::ModelUpright,
                  .enabled = [photosUp] { return photosUp().has_value(); },
                  .run =
                      [&editor, photosUp] {
                          if (const std::optional<dvec3> up = photosUp())
                              setUpright(editor, *up, -editor.activePhoto()->camera.pose.forward());
                      }});
}

} // namespace spolvero
