#include "alignment/features.h"
#include "alignment/pair_canvas.h"
#include "alignment/pair_solution.h"
#include "alignment/photo_task.h"
#include "camera/lens_description.h"
#include "camera/projection.h"
#include "conversions.h"
#include "main_window.h"
#include "theme.h"
#include "tools/toolbox.h"
#include "viewport/overlay_drawing.h"
#include "viewport/viewport.h"
#include "widgets/form.h"
#include "widgets/notice_board.h"

#include <QLabel>
#include <QListWidget>

namespace spolvero {
namespace {

class AlignTool : public PhotoTask {
    Q_DECLARE_TR_FUNCTIONS(AlignTool)

public:
    explicit AlignTool(MainWindow& window)
        : PhotoTask(window, "align",
                    tr("Click a feature on the photo and the same one on the model. Spread the pairs widely.")),
          m_canvas(new PairCanvas(window.jobs())) {
        window.addBesideViewport(m_canvas);
        connect(m_canvas, &PairCanvas::clicked, this, [this](QPointF pixel) {
            m_half.pixel = toVector(pixel);
            completePair();
        });
        connect(m_canvas, &PairCanvas::markerPressed, this, &AlignTool::pressMarker);
        connect(m_canvas, &PairCanvas::markerDropped, this, [this](size_t index, QPointF pixel) {
            if (index < photo().pairs.size())
                return editPairs(tr("Move Point"), [&](auto& pairs) { pairs[index].pixel = toVector(pixel); });
            m_half.pixel = toVector(pixel);
            show();
        });
        buildForm();
    }

    void start(bool movesAll) {
        m_window.toolbox().select(this);
        m_choices.movesAll |= movesAll;
        follow(false);
        form()->refresh();
    }

    QString hint() const override {
        return tr(
            "Click: mark a point   ·   Drag a point: move it   ·   Ctrl+click: remove its pair   ·   Wheel: zoom   ·   "
            "Drag the photo: pan   ·   Alt+drag: turn the model   ·   Enter: done");
    }

    void activate() override {
        m_canvas->show();
        m_choices = {};
        PhotoTask::activate();
    }

    void deactivate() override {
        m_canvas->hide();
        m_canvas->releasePhoto();
        PhotoTask::deactivate();
    }

    void press(const Pointer& pointer) override {
        m_dragged.reset();
        const std::vector<Marker> markers = modelMarkers();
        if (const auto index = markerAt(markers, pointer.position); index && *index < photo().pairs.size()) {
            if (!pointer.modifiers.testFlag(Qt::ControlModifier))
                m_dragged = {*index, photo().pairs[*index].point,
                             markers[*index].position.value_or(pointer.position) - pointer.position};
            pressMarker(*index, pointer.modifiers);
        } else if (const auto hit = pointer.modifiers ? std::nullopt : m_viewport.pick(pointer.position)) {
            m_half.point = hit->position;
            completePair();
        }
    }

    void drag(const Pointer& pointer) override {
        if (const auto hit = m_dragged ? m_viewport.pick(pointer.position + m_dragged->grip) : std::nullopt;
            hit && m_dragged)
            m_dragged->point = hit->position;
        m_viewport.updateOverlays();
    }

    void release(const Pointer&) override {
        const std::optional<Dragged> dragged = std::exchange(m_dragged, std::nullopt);
        if (dragged && dragged->index < photo().pairs.size() && dragged->point != photo().pairs[dragged->index].point)
            editPairs(tr("Move Point"), [&](auto& pairs) { pairs[dragged->index].point = dragged->point; });
    }

    bool cancel() override {
        if (!m_half.pixel && !m_half.point)
            return PhotoTask::cancel();
        m_half = {};
        show();
        return true;
    }

    void paintOverlay(QPainter& painter) override {
        drawMarkers(painter, modelMarkers());
        if (m_half.pixel)
            drawCaption(painter, {m_viewport.width() / 2.0, m_viewport.height() - 56.0},
                        tr("Now click it on the model"));
    }

private:
    struct HalfPair {
        std::optional<dvec2> pixel;
        std::optional<dvec3> point;
    };
    struct Dragged {
        size_t index;
        dvec3 point;
        QPointF grip;
    };

    const std::vector<Photo>& photos() const { return m_editor.activePhotos(); }
    size_t index() const { return m_editor.activePhotoRef().index; }
    bool showsPhoto() const override { return !m_solution.cameras.empty(); }

    void buildForm() {
        const Binding<AlignmentChoices> choices{[this] { return m_choices; },
                                                [this](const AlignmentChoices& changed) {
                                                    m_choices = changed;
                                                    editPairs(tr("Align Photo"), [](auto&) {});
                                                    follow(false);
                                                }};
        const Binding<LensFreedom> freedom = bindMember(choices, &AlignmentChoices::freedom);
        m_report = plainLabel({});
        m_report->setObjectName("alignReport");
        m_report->setWordWrap(true);
        m_list->setObjectName("pairList");
        m_list->setFocusPolicy(Qt::NoFocus);
        m_list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        m_list->setMinimumHeight(m_list->fontMetrics().height() * 5);
        connect(m_list, &QListWidget::clicked, this, [this](const QModelIndex& row) { pressMarker(row.row(), {}); });
        form()->addWidget(m_report);
        form()->addWidget(m_list, 1);
        m_remove = new QAction(tr("Remove Pair"), this);
        connect(m_remove, &QAction::triggered, this, [this] { pressMarker(m_selected, Qt::ControlModifier); });
        form()->addButtons({m_remove, m_window.commands().find("chooseLens")});
        m_lensFields = form()->addGroup();
        m_lensFields->addSwitch({"findFocalLength", tr("Find the focal length"), tr("Takes five pairs or more.")},
                                bindMember(freedom, &LensFreedom::focalLength));
        m_lensFields->addSwitch({"findDistortion", tr("Find the distortion"),
                                 tr("Takes seven pairs or more, and is kept only if they show it.")},
                                bindMember(freedom, &LensFreedom::distortion));
        m_movesAll = form()->addSwitch({"moveAllCameras", tr("Move all of the layer's cameras"),
                                        tr("Fits the cameras to the model as one. Mark four pairs on one photo, then "
                                           "select a photo taken from elsewhere and mark one or two more.")},
                                       bindMember(choices, &AlignmentChoices::movesAll));
    }

    void follow(bool isAnotherPhoto) override {
        const Lens& lens = *photo().camera.lens;
        if (isAnotherPhoto || lens.size() != m_choices.startLens->size()) {
            m_canvas->setPhoto(photo().file, lens.size());
            m_half = {};
            m_selected = photo().pairs.size();
        }
        // A lens that did not come from here was chosen by the user.
        if (isAnotherPhoto || !std::ranges::contains(m_solvedLenses, photo().camera.lens)) {
            const bool movedAll = m_choices.movesAll && m_layer == m_editor.activePhotoRef().layer;
            m_choices = firstChoices(photos(), index(), isAnotherPhoto && photo().pairs.size() < pairsForPose);
            m_choices.movesAll |= movedAll;
            m_layer = m_editor.activePhotoRef().layer;
            m_solvedLenses = {photo().camera.lens};
        }
        m_solution = solvePairs(photos(), index(), m_choices);
        show();
    }

    void editPairs(const QString& label, const std::function<void(std::vector<PointPair>&)>& change) {
        std::vector<Photo> changed = photos();
        change(changed[index()].pairs);
        const PairSolution solution = solvePairs(changed, index(), m_choices);
        for (size_t i = 0; i < solution.cameras.size(); ++i)
            changed[i].camera = solution.cameras[i];
        changed[index()].enabled |= !solution.cameras.empty() && m_solution.cameras.empty();
        const SharedLens& lens = changed[index()].camera.lens;
        if (lens->description().pins != photo().camera.lens->description().pins)
            m_window.notices().flash(tr("The photo's warp pins were removed, since its camera has changed."));
        m_solvedLenses.push_back(lens);
        m_editor.edit(label, [&](Document& next) { m_editor.activePhotoSetIn(next).photos = changed; });
    }

    void completePair() {
        m_selected = photo().pairs.size();
        if (!m_half.pixel || !m_half.point)
            return show();
        const PointPair pair{*m_half.pixel, *m_half.point};
        m_half = {};
        editPairs(tr("Add Point Pair"), [&](auto& pairs) { pairs.push_back(pair); });
    }

    void pressMarker(size_t pair, Qt::KeyboardModifiers modifiers) {
        m_selected = pair;
        if (modifiers.testFlag(Qt::ControlModifier) && pair < photo().pairs.size())
            editPairs(tr("Remove Point Pair"),
                      [&](auto& pairs) { pairs.erase(pairs.begin() + static_cast<ptrdiff_t>(pair)); });
        else
            show();
    }

    bool isOutlier(size_t pair) const { return pair < m_solution.pairs.size() && m_solution.pairs[pair].isOutlier; }
    QColor colourOf(size_t pair) const {
        return isOutlier(pair) ? outlierColour : pair == m_selected ? colours::accent : Qt::white;
    }

    std::vector<Marker> modelMarkers() const {
        std::vector<Marker> markers;
        for (const PointPair& pair : photo().pairs) {
            const bool isDragged = m_dragged && m_dragged->index == markers.size();
            markers.push_back({onScreen(isDragged ? m_dragged->point : pair.point), {}, colourOf(markers.size())});
        }
        if (m_half.point)
            markers.push_back({onScreen(*m_half.point), {}, colours::accent});
        return markers;
    }

    /// Where the solved camera puts a point of the model on the photo.
    std::optional<QPointF> reprojected(dvec3 point) const {
        if (m_solution.cameras.empty())
            return std::nullopt;
        const Camera& camera = m_solution.cameras[index()];
        const dvec3 seen = camera.pose.toCamera(point);
        return thetaOf(seen) <= camera.lens->thetaLimit() ? std::optional(toPoint(camera.lens->project(seen)))
                                                          : std::nullopt;
    }

    void show() {
        std::vector<Marker> markers;
        while (m_list->count() > std::ssize(photo().pairs))
            delete m_list->item(m_list->count() - 1);
        m_list->clearSelection();
        for (const PointPair& pair : photo().pairs) {
            const size_t i = markers.size();
            markers.push_back({toPoint(pair.pixel), reprojected(pair.point), colourOf(i)});
            const QString error = i < m_solution.pairs.size()
                                      ? tr("%1 px").arg(QLocale().toString(m_solution.pairs[i].error, 'f', 1))
                                      : QString();
            QListWidgetItem* item =
                std::cmp_less(i, m_list->count()) ? m_list->item(static_cast<int>(i)) : new QListWidgetItem(m_list);
            item->setText((isOutlier(i) ? tr("Pair %1\t%2, left out") : tr("Pair %1\t%2")).arg(i + 1).arg(error));
            item->setForeground(isOutlier(i) ? outlierColour : colours::text);
            if (i == m_selected)
                m_list->setCurrentItem(item, QItemSelectionModel::ClearAndSelect);
        }
        if (m_half.pixel)
            markers.push_back({toPoint(*m_half.pixel), {}, colours::accent});
        m_canvas->setMarkers(std::move(markers), m_half.point ? tr("Now click it on the photo") : QString());
        m_report->setText(m_solution.report);
        m_remove->setEnabled(m_selected < photo().pairs.size());
        m_lensFields->setEnabled(!m_choices.movesAll);
        m_movesAll->setVisible(photos().size() > 1 || m_choices.movesAll);
        m_viewport.updateOverlays();
    }

    PairCanvas* m_canvas;
    QListWidget* m_list = new QListWidget;
    QLabel* m_report = nullptr;
    QAction* m_remove = nullptr;
    Form* m_lensFields = nullptr;
    QWidget* m_movesAll = nullptr;

    AlignmentChoices m_choices;
    LayerId m_layer = 0;
    std::vector<SharedLens> m_solvedLenses; ///< Those that go with the present choices.
    PairSolution m_solution;
    HalfPair m_half;
    std::optional<Dragged> m_dragged;
    size_t m_selected = 0;
};

} // namespace

void addPointAlignment(MainWindow& window) {
    auto owned = std::make_unique<AlignTool>(window);
    AlignTool* tool = owned.get();
    window.toolbox().addTask(std::move(owned), AlignTool::tr("Align by Points"), tool->form());
    const Editor& editor = window.editor();
    window.commands().add(
        {.name = "alignPhoto",
         .text = AlignTool::tr("Align by Points"),
         .place = Place::PhotoEdit,
         .icon = "align",
         .tip = AlignTool::tr("Finds the photo's camera from features that you mark on photo and model."),
         .enabled = [&editor] { return PhotoTask::canWorkOnActivePhoto(editor); },
         .run = [tool] { tool->start(false); }});
    window.commands().add(
        {.name = "fitCameras",
         .text = AlignTool::tr("Fit the Cameras to the Model"),
         .place = Place::PhotoEdit,
         .tip = AlignTool::tr("Moves, turns and scales all of the layer's cameras as one, from a few pairs of points."),
         .enabled = [&editor] { return PhotoTask::canWorkOnActivePhoto(editor); },
         .run = [tool] { tool->start(true); }});
}

bool offerFitIfCamerasMiss(MainWindow& window, const std::vector<Photo>& photos) {
    const std::optional<std::string> miss = photosMissMesh(photos, window.editor().document().model->mesh);
    if (miss)
        window.notices().post(toQString(*miss), {{AlignTool::tr("Fit Them by Points"),
                                                  [&window] { window.commands().find("fitCameras")->trigger(); }}});
    return miss.has_value();
}

} // namespace spolvero
