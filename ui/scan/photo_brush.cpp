#include "scan/photo_brush.h"

#include "bake/photo_sources.h"
#include "conversions.h"
#include "main_window.h"
#include "photos/photo_lock.h"
#include "scan/latest_bake.h"
#include "tools/toolbox.h"
#include "viewport/overlay_drawing.h"
#include "viewport/viewport.h"
#include "widgets/form.h"
#include "widgets/item_list.h"
#include "widgets/notice_board.h"

#include <QCoreApplication>
#include <QLabel>
#include <QPainter>

namespace spolvero {
namespace {

constexpr double smallestSize = 8;
constexpr double largestSize = 600;

class PhotoBrush : public QObject, public Tool {
    Q_DECLARE_TR_FUNCTIONS(PhotoBrush)

public:
    PhotoBrush(MainWindow& window, LatestBake& latest) : m_window(window), m_editor(window.editor()), m_latest(latest) {
        m_form->addChoice({"photoBrushMode", tr("Mode")},
                          {tr("List photos"), tr("Use here"), tr("Never use here"), tr("Automatic")},
                          bindVariable(m_mode));
        m_form->addSlider({"photoBrushSize", tr("Size")}, {smallestSize, largestSize, tr(" px"), 0, true},
                          bindVariable(m_size));
        m_photoName = m_form->addHeading({});
        m_list->setPlaceholder(tr("Click the model to list the photos that see that point, best first."));
        m_form->addWidget(m_list, 1);
        m_form->addIconButtons(
            {window.commands().find("showSources"), window.commands().find("showCoverage"), nullptr});
        connect(m_form, &Form::edited, this, [this] { m_window.toolbox().refreshHint(); });
        connect(m_list, &QListWidget::itemPressed, this, [this](const QListWidgetItem* item) {
            m_editor.setActivePhoto({m_editor.activePhotoRef().layer, item->data(Qt::UserRole).toUInt()});
        });
        connect(&m_editor, &Editor::edited, this, [this] { cancel(); });
        connect(&m_editor, &Editor::opened, this, [this] { m_asked.reset(); });
        connect(&m_editor, &Editor::changed, this, &PhotoBrush::showPhotos, Qt::QueuedConnection);
    }

    Form* form() const { return m_form; }

    QString hint() const override {
        return choice() ? tr("Drag: mark the selected photo   ·   Ctrl+click: list the photos at a point")
                        : tr("Click: list the photos that see a point, best first   ·   Choose one, then a mode to "
                             "paint with it");
    }

    void activate() override { showPhotos(); }
    void deactivate() override { cancel(); }
    void hover(const Pointer& pointer) override { moveTo(pointer.position); }
    void leave() override { moveTo(std::nullopt); }
    void resize(double pixels) override {
        m_size = std::clamp(m_size + 2 * pixels, smallestSize, largestSize);
        m_form->refresh();
        moveTo(m_pointer);
    }

    void press(const Pointer& pointer) override {
        m_marking = m_editor.activePhoto() && choice() && !pointer.modifiers.testFlag(Qt::ControlModifier);
        if (m_marking)
            return drag(pointer);
        if (!m_editor.activePhoto())
            return m_window.notices().flash(tr("There are no photos yet. Import the cameras of a scan first."));
        m_asked = m_window.viewport().pick(pointer.position);
        showPhotos();
        moveTo(pointer.position);
    }

    void drag(const Pointer& pointer) override {
        moveTo(pointer.position);
        if (!m_marking)
            return;
        if (m_trail.empty())
            mark(pointer.position);
        const double step = m_size / 4;
        for (QLineF rest(m_trail.back(), pointer.position); rest.length() >= step; rest.setP1(m_trail.back()))
            mark(rest.pointAt(step / rest.length()));
    }

    void release(const Pointer&) override {
        const std::vector<PhotoMark> marks = m_marks;
        cancel();
        if (!marks.empty() && checkPhotoIsUnlocked(m_window))
            m_editor.edit(tr("Choose Photo"), [&](Document& next) {
                std::ranges::copy(marks, std::back_inserter(m_editor.activePhotoSetIn(next).marks));
            });
    }

    bool cancel() override {
        m_marks.clear();
        m_trail.clear();
        moveTo(m_pointer);
        return std::exchange(m_marking, false);
    }

    void paintOverlay(QPainter& painter) override {
        if (!m_trail.empty()) {
            QColor colour = choice() == PhotoChoice::Use     ? toColour(colourOfPhoto(m_editor.activePhotoRef().index))
                            : choice() == PhotoChoice::Never ? Qt::black
                                                             : Qt::white;
            colour.setAlpha(110);
            painter.setPen(QPen(colour, m_size, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
            painter.drawPolyline(QPolygonF(m_trail) << m_trail.back() + QPointF(0.1, 0));
        }
        if (const auto asked = m_asked ? m_window.viewport().navigator().project(m_asked->position) : std::nullopt)
            drawHandle(painter, *asked);
        if (m_pointer && choice())
            drawRing(painter, *m_pointer, m_size / 2);
    }

private:
    std::optional<PhotoChoice> choice() const {
        constexpr std::array<std::optional<PhotoChoice>, 4> ofModes{std::nullopt, PhotoChoice::Use, PhotoChoice::Never,
                                                                    PhotoChoice::Automatic};
        return ofModes[m_mode];
    }

    void moveTo(std::optional<QPointF> position) {
        m_pointer = position;
        m_window.viewport().updateOverlays();
    }

    void mark(QPointF position) {
        m_trail += position;
        const std::optional<SurfaceHit> hit = m_window.viewport().pick(position);
        if (!hit)
            return;
        // The brush's radius on the surface, from how far a short step there moves on the screen.
        const Navigator& navigator = m_window.viewport().navigator();
        const dvec3 step = dvec3(1e-5 * navigator.sceneRadius(), 0, 0) * navigator.view().camera.pose.cameraFromWorld;
        const std::optional<QPointF> from = navigator.project(hit->position);
        const std::optional<QPointF> to = navigator.project(hit->position + step);
        if (from && to)
            m_marks.push_back({static_cast<uint32_t>(m_editor.activePhotoRef().index),
                               choice().value_or(PhotoChoice::Automatic), hit->position,
                               static_cast<float>(m_size / 2 * glm::length(step) / QLineF(*from, *to).length())});
    }

    void showPhotos() {
        if (m_window.viewport().tool() != this)
            return;
        const Layer* layer = m_editor.activePhotoLayer();
        m_photoName->setText(layer ? tr("This photo: %1").arg(toQString(m_editor.activePhoto()->name))
                                   : tr("No photo"));
        if (!layer || !m_asked)
            return m_list->setRowCount(0);
        const SharedBakeRecord record = m_latest.requireForActiveLayer();
        if (!record)
            return;
        const std::vector<PhotoRank> ranks = photosSeeing(*record, m_asked->position, m_asked->triangle);
        m_list->setRowCount(ranks.size());
        m_list->setCurrentRow(-1);
        m_list->setPlaceholder(tr("No choice of photos here. Click another point."));
        for (int row = 0; row < m_list->count(); ++row) {
            const PhotoRank rank = ranks[row];
            const QString name =
                toQString(findPhoto(m_editor.document(), {m_editor.activePhotoRef().layer, rank.photo})->name);
            QListWidgetItem& item = *m_list->item(row);
            item.setText(rank.score > 0 ? tr("%1   %2%").arg(name, QString::number(std::ceil(100 * rank.score)))
                                        : tr("%1   not used").arg(name));
            item.setData(Qt::DecorationRole, toColour(colourOfPhoto(rank.photo)));
            item.setData(Qt::UserRole, rank.photo);
            if (rank.photo == m_editor.activePhotoRef().index)
                m_list->setCurrentRow(row);
        }
    }

    MainWindow& m_window;
    Editor& m_editor;
    LatestBake& m_latest;
    Form* m_form = new Form;
    ItemList* m_list = new ItemList("photosAtPoint");
    QLabel* m_photoName;
    int m_mode = 0;
    double m_size = 80;
    bool m_marking = false;
    std::optional<QPointF> m_pointer;
    std::optional<SurfaceHit> m_asked;
    QList<QPointF> m_trail;
    std::vector<PhotoMark> m_marks;
};

} // namespace

void addPhotoBrush(MainWindow& window, LatestBake& latest) {
    auto tool = std::make_unique<PhotoBrush>(window, latest);
    Form* form = tool->form();
    window.toolbox().add(
        std::move(tool),
        {.name = "photoBrush",
         .text = PhotoBrush::tr("Photo Brush"),
         .icon = "photo_brush",
         .shortcuts = "Shift+B",
         .tip = PhotoBrush::tr("Lists the photos that see a point, and paints where one is used or never used.")},
        form);
}

} // namespace spolvero
