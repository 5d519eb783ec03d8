#include "tools/place_photo_tool.h"

#include "camera/image_circle.h"
#include "conversions.h"
#include "dialogs/file_choosers.h"
#include "image/image_operations.h"
#include "io/image_file.h"
#include "main_window.h"
#include "panels/projection_fields.h"
#include "photos/photo_cache.h"
#include "theme.h"
#include "tools/photo_placement.h"
#include "tools/toolbox.h"
#include "viewport/overlay_drawing.h"
#include "viewport/viewport.h"
#include "widgets/form.h"

#include <QCoreApplication>
#include <QPainter>
#include <QPainterPath>
#include <QPushButton>

namespace spolvero {
namespace {

struct LoosePhoto {
    Photo photo;
    ivec2 size{1};
    DecodedPhoto decoded;
};

LoosePhoto readLoosePhoto(const Path& path) {
    const PhotoFile file{toUtf8(path), std::make_shared<const Bytes>(readFile(path)), true};
    // Before the braces: GCC 12 destroys a nested aggregate twice when a later initialiser throws.
    const ivec2 size = decodeImageSize(*file.content, file.path, true);
    const DecodedPhoto decoded = decodeForPreview(file);
    return {{.name = toUtf8(path.filename()), .file = file}, size, decoded};
}

class PlacePhotoTool : public QObject, public Tool {
    Q_DECLARE_TR_FUNCTIONS(PlacePhotoTool)

public:
    explicit PlacePhotoTool(MainWindow& window)
        : m_window(window), m_viewport(window.viewport()), m_navigator(m_viewport.navigator()) {
        buildForm();
        connect(&m_navigator, &Navigator::changed, this, &PlacePhotoTool::followView);
    }

    QWidget* form() const { return m_form; }

    void open(const Path& path) {
        m_window.jobs().start(
            tr("Opening %1…").arg(toQString(path.filename())), JobKind::Blocking,
            [path](const Progress&) { return readLoosePhoto(path); },
            [this](LoosePhoto photo) { start(std::move(photo)); });
    }

    QString hint() const override {
        return tr("Drag the photo: move   ·   Its corners: scale   ·   Outside it: turn   ·   Alt+drag and wheel: move "
                  "the model   ·   Enter: project   ·   Escape: cancel");
    }
    QCursor cursor() const override { return Qt::SizeAllCursor; }

    void deactivate() override {
        m_photo = {};
        m_viewport.easel().setPhotoPreview(PreviewSource::Tool, std::nullopt);
    }

    void hover(const Pointer& pointer) override {
        const Grip grip = gripAt(pointer.position);
        m_viewport.setCursor(grip == Grip::Move    ? Qt::SizeAllCursor
                             : grip == Grip::Scale ? Qt::SizeFDiagCursor
                                                   : Qt::PointingHandCursor);
    }

    void press(const Pointer& pointer) override {
        m_grip = gripAt(pointer.position);
        m_pressed = pointer.position;
        m_atPress = m_placement;
    }

    void drag(const Pointer& pointer) override {
        const QPointF middle = m_navigator.screenCentre() + m_atPress.centre;
        const QLineF from(middle, m_pressed);
        const QLineF to(middle, pointer.position);
        if (m_grip == Grip::Move) {
            m_placement.centre = m_atPress.centre + pointer.position - m_pressed;
        } else if (m_grip == Grip::Scale) {
            m_placement.scale = m_atPress.scale * std::max(to.length(), 12.0) / std::max(from.length(), 12.0);
        } else {
            const double angle = std::remainder(m_atPress.rotation / degree - from.angleTo(to), 360);
            const bool snaps = pointer.modifiers.testFlag(Qt::ShiftModifier);
            m_placement.rotation = (snaps ? std::round(angle / 15) * 15 : angle) * degree;
        }
        showPreview();
    }

    void resize(double pixels) override {
        m_placement.scale *= std::exp(pixels * 0.003);
        showPreview();
    }

    void confirm() override {
        const Image& picture = *m_photo.decoded.image;
        if (SharedLens& lens = m_photo.photo.camera.lens; mayHaveImageCircle(*lens))
            lens = limitedToImageCircle(lens, resized(picture, fitWithin(picture.size(), imageCircleSearchSide)));
        Layer layer{.name = m_photo.photo.name, .photos = PhotoSet{{m_photo.photo}, m_settings}, .needsBake = true};
        m_window.toolbox().finishTask();
        m_window.editor().addLayer(tr("Project Photo"), std::move(layer));
    }

    bool cancel() override {
        m_window.toolbox().finishTask();
        return true;
    }

    void paintOverlay(QPainter& painter) override {
        const QPolygonF frame = corners();
        painter.save();
        painter.setTransform(screenFromPhoto(), true);
        painter.setOpacity(m_look.overlayOpacity);
        // A flat picture says nothing about where a fisheye's pixels land.
        if (m_placement.lens == PlacedLens::Pinhole || m_navigator.state().orthographic)
            painter.drawImage(QRect(0, 0, m_photo.size.x, m_photo.size.y), m_photo.decoded.picture);
        painter.restore();

        QPainterPath outline;
        outline.addPolygon(frame);
        outline.closeSubpath();
        QLineF stalk(QLineF(frame[0], frame[1]).center(), QLineF(frame[2], frame[3]).center());
        stalk.setLength(-24);
        outline.addPolygon(QPolygonF({stalk.p1(), stalk.p2()}));
        drawOutline(painter, outline, colours::accent);
        for (const QPointF& corner : frame)
            drawHandle(painter, corner);
        drawHandle(painter, stalk.p2());
        // Theta counts from the view's axis, which stays where it is when an ordinary photo moves aside.
        if (m_settings.maxTheta < 90 * degree && m_placement.lens == PlacedLens::Pinhole)
            drawRing(painter, m_navigator.screenCentre(), 3, colours::accent);
    }

private:
    enum class Grip : uint8_t { Move, Scale, Turn };
    struct Look {
        double overlayOpacity = 0.35;
        float previewOpacity = 1;
    };

    void buildForm() {
        auto* project = new QPushButton(tr("Project"));
        auto* giveUp = new QPushButton(tr("Cancel"));
        project->setObjectName("projectPhoto");
        project->setProperty("role", "primary");
        connect(project, &QPushButton::clicked, this, &PlacePhotoTool::confirm);
        connect(giveUp, &QPushButton::clicked, this, &PlacePhotoTool::cancel);
        m_form->addHint(tr("Line the photo up with the model. It stays adjustable as a layer."));
        m_form->addRow({project, giveUp});
        auto* align = new QAction(themeIcon("align"), tr("Align by Points Instead"), this);
        connect(align, &QAction::triggered, this, [this] {
            // An orthographic view says nothing about the camera that took the photo.
            if (SharedLens& lens = m_photo.photo.camera.lens; lens->isOrthographic())
                lens = pinholeLens(m_photo.size, dvec2(m_photo.size.x), dvec2(m_photo.size) / 2.0);
            m_photo.photo.enabled = false; // until the pairs have placed it
            confirm();
            m_window.commands().find("alignPhoto")->trigger();
        });
        m_form->addButtons({align});

        const Binding<PhotoPlacement> placement = bindVariable(m_placement);
        m_form->addHeading(tr("Placement"));
        m_form->addSlider({"placeOverlay", tr("Overlay"), tr("The opacity of the flat photo over the view.")},
                          {0, 100, "%"}, bindNumber(bindVariable(m_look), &Look::overlayOpacity, percent));
        m_form->addSlider(
            {"placePreview", tr("Preview"), tr("The opacity of the photo on the model, while you place it.")},
            {0, 100, "%"}, bindNumber(bindVariable(m_look), &Look::previewOpacity, percent));
        m_form->addSlider({"placeRotation", tr("Rotation")}, {-180, 180, "°", 1},
                          bindNumber(placement, &PhotoPlacement::rotation, degree));
        m_lensFields = m_form->addGroup();
        m_lensFields->addChoice({"placeLens", tr("Lens")}, {tr("Ordinary"), tr("Fisheye")},
                                {[this] { return static_cast<int>(m_placement.lens); },
                                 [this](int lens) { chooseLens(static_cast<PlacedLens>(lens)); }});
        m_lensFields->addSlider(
            {"placeFieldOfView", tr("Photo's width"), tr("The angle that the photo spans from side to side.")},
            {1, 360, "°", 1, true},
            {[this] { return m_placement.fieldOfView(m_navigator.scale()) / degree; },
             [this](double angle) { m_placement.setFieldOfView(angle * degree, m_navigator.scale()); }});
        m_form->addHeading(tr("Projection"));
        addProjectionFields(*m_form, "place", bindVariable(m_settings));
        connect(m_form, &Form::edited, this, &PlacePhotoTool::showPreview);
    }

    void start(LoosePhoto photo) {
        m_navigator.stopLookingThrough();
        m_window.photoCache().insert(photo.photo.file, photo.decoded);
        m_photo = std::move(photo);
        m_placement = {.photoSize = m_photo.size, .scale = fittingScale()};
        m_settings = {};
        m_window.toolbox().select(this);
        showPreview();
    }

    double fittingScale() const {
        const dvec2 room = toVector(m_navigator.screenCentre()) * 1.5 / dvec2(m_photo.size);
        return std::min(room.x, room.y);
    }

    void chooseLens(PlacedLens lens) {
        if (std::exchange(m_placement.lens, lens) == lens)
            return;
        m_placement.scale = fittingScale();
        if (lens == PlacedLens::Fisheye)
            m_placement.setFieldOfView(180 * degree, m_navigator.scale());
    }

    /// A fisheye keeps its angle when the view's changes, and an ordinary photo its place on the screen.
    void followView() {
        if (!m_navigator.state().orthographic) {
            const double before = std::exchange(m_focalLength, m_navigator.scale());
            if (m_placement.lens == PlacedLens::Fisheye && before > 0)
                m_placement.scale *= m_focalLength / before;
        }
        showPreview();
    }

    void showPreview() {
        if (m_viewport.tool() != this)
            return;
        if (m_navigator.throughCamera())
            return m_window.toolbox().finishTask();
        m_photo.photo.camera = m_placement.camera(m_navigator.view().camera, m_navigator.scale());
        m_viewport.easel().setPhotoPreview(
            PreviewSource::Tool, PhotoPreview{m_photo.photo, m_photo.decoded.image, m_settings, m_look.previewOpacity});
        m_viewport.updateOverlays();
        m_lensFields->setEnabled(!m_navigator.state().orthographic);
        m_form->refresh();
    }

    QTransform screenFromPhoto() const {
        const QPointF middle = m_navigator.screenCentre();
        return m_placement.viewFromPhoto() * QTransform::fromTranslate(middle.x(), middle.y());
    }

    /// Clockwise from the top left.
    QPolygonF corners() const {
        return screenFromPhoto().map(QPolygonF(QRectF(0, 0, m_photo.size.x, m_photo.size.y))).first(4);
    }

    Grip gripAt(QPointF position) const {
        const QPolygonF frame = corners();
        if (std::ranges::any_of(frame, [&](QPointF corner) { return QLineF(corner, position).length() < 14; }))
            return Grip::Scale;
        return frame.containsPoint(position, Qt::OddEvenFill) ? Grip::Move : Grip::Turn;
    }

    MainWindow& m_window;
    Viewport& m_viewport;
    Navigator& m_navigator;
    Form* m_form = new Form;
    Form* m_lensFields = nullptr;
    LoosePhoto m_photo;
    PhotoPlacement m_placement;
    ProjectionSettings m_settings;
    Look m_look;
    double m_focalLength = 0;
    Grip m_grip = Grip::Move;
    QPointF m_pressed;
    PhotoPlacement m_atPress;
};

} // namespace

void addPhotoPlacing(MainWindow& window) {
    auto owned = std::make_unique<PlacePhotoTool>(window);
    PlacePhotoTool* tool = owned.get();
    window.toolbox().addTask(std::move(owned), PlacePhotoTool::tr("Place Photo"), tool->form());

    const FileKind photos{.description = PlacePhotoTool::tr("Photos"),
                          .extensions = readableImageExtensions(),
                          .open = [tool](const Path& path) { tool->open(path); }};
    window.addFileKind(photos);
    window.commands().add({.name = "placePhoto",
                           .text = PlacePhotoTool::tr("Place Photo…"),
                           .place = Place::PhotoAdd,
                           .icon = "photo",
                           .shortcuts = "Ctrl+I",
                           .tip = PlacePhotoTool::tr("Lays one photo over the view, to line up by hand and project."),
                           .toolBar = OnToolBar::IconAndText,
                           .run = [&window, photos] {
                               if (const auto path = chooseFile(&window, PlacePhotoTool::tr("Place Photo"), "photo",
                                                                {nameFilter(photos.description, photos.extensions)}))
                                   photos.open(*path);
                           }});
}

} // namespace spolvero
