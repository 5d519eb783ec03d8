#include "commands/diagnostic_views.h"

#include "commands/view_commands.h"
#include "main_window.h"
#include "theme.h"
#include "viewport/viewport.h"

#include <QCoreApplication>
#include <QMenu>
#include <QPainter>

namespace spolvero {
namespace {

/// Its colours are those of shaders/view/diagnose.frag.
struct Legend {
    QString title;
    std::vector<std::pair<QColor, QString>> keys;
};

class DiagnosticViews : public QObject, public Overlay {
    Q_DECLARE_TR_FUNCTIONS(DiagnosticViews)

public:
    explicit DiagnosticViews(MainWindow& window)
        : QObject(&window), m_window(window), m_viewport(window.viewport()),
          m_menu(window.commands().addSubmenu(Place::ViewShading, tr("Diagnostic View"))) {
        const QColor cold(0, 0, 230);
        const QColor mild(128, 255, 128);
        const QColor hot(230, 0, 0);
        const std::pair outside(QColor(41, 41, 41), tr("Outside the photo"));
        add(Shading::Position, "showPosition",
            {tr("Surface Position"), {{Qt::red, "X"}, {Qt::green, "Y"}, {Qt::blue, "Z"}}});
        add(Shading::TriangleId, "showTriangleId", {tr("Triangle ID"), {}});
        m_menu->addSeparator();
        add(Shading::ProjectedUv, "showProjectedUv",
            {tr("Projected UV"),
             {{Qt::red, tr("To the photo's right")}, {Qt::green, tr("To the photo's top")}, outside}});
        add(Shading::Validity, "showValidity",
            {tr("Validity"),
             {{{64, 204, 89}, tr("The photo lands")},
              {{242, 217, 64}, tr("Beside an outline")},
              {{51, 102, 230}, tr("Hidden from the camera")},
              {{140, 77, 191}, tr("Facing away")},
              {{217, 51, 51}, tr("Past the theta limit")},
              outside}});
        add(Shading::Theta, "showTheta",
            {tr("Theta"), {{cold, tr("On the axis")}, {hot, tr("At the limit, in bands of 10°")}, outside}});
        add(Shading::Depth, "showDepth",
            {tr("Depth"), {{Qt::white, tr("Near the camera")}, {{26, 26, 26}, tr("Far from it")}}});
        add(Shading::PixelsPerTexel, "showPixelsPerTexel",
            {tr("Photo Pixels per Texel"),
             {{cold, tr("Fewer: the photo is stretched")},
              {mild, tr("One")},
              {hot, tr("More: detail is lost")},
              outside}});

        m_viewport.addOverlay(this);
        connect(m_menu, &QMenu::aboutToShow, &window.commands(), &Commands::refresh);
        connect(&window.editor(), &Editor::opened, this, [this] {
            if (m_viewport.showsDiagnostics())
                m_viewport.setShading(Shading::Lit);
        });
    }

    void paintOverlay(QPainter& painter) override {
        const auto shown = m_legends.find(m_viewport.viewStyle().shading);
        if (shown == m_legends.end())
            return;
        constexpr int margin = 12;
        const Legend& legend = shown->second;
        const QFontMetrics metrics = painter.fontMetrics();
        const int line = metrics.height() + 4;
        const QString exit = tr("Press L or C to leave");
        int width = std::max(metrics.horizontalAdvance(legend.title), metrics.horizontalAdvance(exit));
        for (const auto& [colour, meaning] : legend.keys)
            width = std::max(width, line + metrics.horizontalAdvance(meaning));
        QRect plate(0, 0, width + 2 * margin, static_cast<int>(legend.keys.size() + 2) * line + margin);
        plate.moveBottomRight(m_viewport.rect().bottomRight() - QPoint(margin, margin));
        painter.setPen(Qt::NoPen);
        painter.setBrush(colours::well);
        painter.drawRoundedRect(plate, 6, 6);

        QRect row(plate.left() + margin, plate.top() + margin / 2, width + margin, line);
        painter.setPen(colours::accent);
        painter.drawText(row, Qt::AlignVCenter, legend.title);
        for (const auto& [colour, meaning] : legend.keys) {
            row.translate(0, line);
            painter.setPen(colours::control);
            painter.setBrush(colour);
            painter.drawRoundedRect(QRect(row.left(), row.top() + 4, line - 8, line - 8), 2, 2);
            painter.setPen(colours::text);
            painter.drawText(row.translated(line, 0), Qt::AlignVCenter, meaning);
        }
        painter.setPen(colours::dimText);
        painter.drawText(row.translated(0, line), Qt::AlignVCenter, exit);
    }

private:
    void add(Shading shading, const QString& name, Legend legend) {
        Command command{.name = name, .text = legend.title, .submenu = m_menu};
        if (shading != Shading::Position && shading != Shading::TriangleId)
            command.enabled = [this] { return m_window.editor().activePhoto() || m_viewport.easel().photoPreview(); };
        addShadingCommand(m_window, shading, command);
        m_legends[shading] = std::move(legend);
    }

    MainWindow& m_window;
    Viewport& m_viewport;
    QMenu* m_menu;
    std::map<Shading, Legend> m_legends;
};

} // namespace

void addDiagnosticViews(MainWindow& window) {
    new DiagnosticViews(window);
}

} // namespace spolvero
