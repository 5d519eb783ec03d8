#include "panels/photos_panel.h"

#include "conversions.h"
#include "dialogs/photo_mask_dialog.h"
#include "document/photo_set.h"
#include "main_window.h"
#include "panels/photo_list.h"
#include "panels/projection_fields.h"
#include "photos/camera_views.h"
#include "photos/photo_cache.h"
#include "photos/photo_lock.h"
#include "scan/blend_fields.h"
#include "viewport/viewport.h"
#include "widgets/form.h"

#include <QCoreApplication>
#include <QLabel>
#include <QListView>

namespace spolvero {
namespace {

/// White balance as photographers set it, from -1 to 1. A unit of warmth is a stop more red and a stop less blue.
struct Balance {
    double warmth = 0;
    double tint = 0; ///< Towards magenta.

    static Balance of(dvec3 gains) {
        return {std::log2(gains.r / gains.b) / 2, std::log2(std::sqrt(gains.r * gains.b) / gains.g)};
    }
    vec3 gains() const { return glm::exp2(dvec3(warmth + tint / 3, -2 * tint / 3, -warmth + tint / 3)); }
};

class PhotosPanel : public Form {
    Q_DECLARE_TR_FUNCTIONS(PhotosPanel)

public:
    explicit PhotosPanel(MainWindow& window)
        : m_window(window), m_editor(window.editor()), m_commands(window.commands()),
          m_cameras(new CameraViews(window)), m_photos(new PhotoList(m_editor, window.photoCache(), this)) {
        m_invitation = addGroup();
        m_invitation->addHint(tr("Drop a photo on the window to line it up by hand, or import the cameras of a scan to "
                                 "project all of its photos at once."));
        m_invitation->addButtons({m_commands.find("placePhoto")});
        m_invitation->addButtons({m_commands.find("importCameras")});

        addList();
        m_settings = addGroup();
        addPhotoCommands();
        m_fields = m_settings->addGroup();
        addPhotoFields();
        m_layerName = m_fields->addHeading({});
        addProjectionFields(*m_fields, "photo",
                            {[this] {
                                 const Layer* layer = m_editor.activePhotoLayer();
                                 return layer && layer->photos ? layer->photos->settings : ProjectionSettings();
                             },
                             [this](const ProjectionSettings& settings) {
                                 m_editor.adjust(tr("Change Projection"), [&](Document& next) {
                                     m_editor.activePhotoSetIn(next).settings = settings;
                                 });
                             }});
        addBlendFields(window, *m_fields->addFold(tr("Blending")));
        connect(this, &Form::finished, &m_editor, &Editor::finishAdjusting);
        connect(&m_editor, &Editor::changed, this, &PhotosPanel::showActivePhoto);
        connect(&window.photoCache(), &PhotoCache::loaded, &m_commands, &Commands::refresh);
    }

private:
    void addList() {
        m_list->setObjectName("photoList");
        m_list->setModel(m_photos);
        m_list->setIconSize(PhotoList::thumbnailSize);
        // Otherwise the list would measure every row, and so read every photo.
        m_list->setUniformItemSizes(true);
        m_list->setTextElideMode(Qt::ElideMiddle);
        m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        m_list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
        m_list->setMinimumHeight(PhotoList::thumbnailSize.height() * 3);
        m_list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        addWidget(m_list, 1);
        const auto select = [this](const QModelIndex& index) { m_editor.setActivePhoto(m_photos->photoAt(index)); };
        connect(m_list, &QListView::pressed, this, select);
        connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this,
                [this, select](const QModelIndex& index) {
                    if (index.isValid() && m_photos->photoAt(index) != m_editor.activePhotoRef())
                        select(index);
                });
        connect(m_list, &QListView::doubleClicked, this,
                [this] { m_window.viewport().navigator().lookThrough(m_editor.activePhoto()->camera); });
    }

    void addPhotoCommands() {
        QAction* mask =
            m_commands.add({.name = "maskPhoto",
                            .text = tr("Mask the Photo…"),
                            .place = Place::PhotoEdit,
                            .icon = "mask",
                            .tip = tr("Paint out what must not land on the model."),
                            .enabled = [this] { return hasUnlockedPhoto(m_editor) && !activePicture().isNull(); },
                            .run = [this] { maskPhoto(); }});
        QAction* remove = m_commands.add({.name = "removePhoto",
                                          .text = tr("Remove the Photo"),
                                          .place = Place::PhotoEdit,
                                          .icon = "delete",
                                          .enabled = [this] { return hasUnlockedPhoto(m_editor); },
                                          .run = [this] { removePhoto(); }});
        QAction* look = m_commands.find("lookThrough");

        QWidget* overlay = m_settings->addSlider(
            {"throughOverlay", tr("Photo overlay"), tr("The photo's opacity while you look through its camera.")},
            {0, 100, "%"},
            {[this] { return m_cameras->overlayOpacity() / percent; },
             [this](double opacity) { m_cameras->setOverlayOpacity(opacity * percent); }});
        overlay->hide();
        connect(look, &QAction::toggled, overlay, &QWidget::setVisible);
        m_settings->addIconButtons({m_commands.find("alignPhoto"), m_commands.find("warpPhoto"),
                                    m_commands.find("chooseLens"), mask, nullptr, remove});
        m_settings->addIconButtons({look, m_commands.find("showCameras"), m_commands.find("showSources"),
                                    m_commands.find("showCoverage"), nullptr});
    }

    void addPhotoFields() {
        const Binding<Photo> photo{[this] { return m_editor.activePhoto() ? *m_editor.activePhoto() : Photo(); },
                                   [this](const Photo& changed) {
                                       m_editor.adjust(tr("Adjust Photo"),
                                                       [&](Document& next) { m_editor.activePhotoIn(next) = changed; });
                                   }};
        const Binding<vec3> gains = bindMember(photo, &Photo::whiteBalance);
        const Binding<Balance> balance{[gains] { return Balance::of(gains.get()); },
                                       [gains](const Balance& changed) { gains.set(changed.gains()); }};
        m_photoName = m_fields->addHeading({});
        m_fields->addSlider({"photoExposure", tr("Exposure")}, {-4, 4, tr(" EV"), 2},
                            bindNumber(photo, &Photo::exposure));
        m_fields->addSlider({"photoWarmth", tr("Warmth"), tr("White balance, from blue to amber.")}, {-100, 100},
                            bindNumber(balance, &Balance::warmth, percent));
        m_fields->addSlider({"photoTint", tr("Tint"), tr("White balance, from green to magenta.")}, {-100, 100},
                            bindNumber(balance, &Balance::tint, percent));
    }

    QImage activePicture() const {
        return m_editor.activePhoto() ? m_window.photoCache().preview(m_editor.activePhoto()->file).picture : QImage();
    }

    void maskPhoto() {
        const Photo& photo = *m_editor.activePhoto();
        PhotoMaskDialog dialog(&m_window, toQString(photo.name), activePicture(), photo.mask);
        if (dialog.exec() == QDialog::Accepted)
            m_editor.edit(tr("Mask Photo"),
                          [&](Document& next) { m_editor.activePhotoIn(next).mask = dialog.photoMask(); });
    }

    void removePhoto() {
        m_editor.edit(tr("Remove Photo"), [this](Document& next) {
            const PhotoRef active = m_editor.activePhotoRef();
            spolvero::removePhoto(next, active.layer, active.index);
        });
    }

    void showActivePhoto() {
        const Photo* photo = m_editor.activePhoto();
        m_invitation->setVisible(!photo);
        m_list->setVisible(photo != nullptr);
        m_settings->setVisible(photo != nullptr);
        if (!photo)
            return;
        m_fields->setEnabled(hasUnlockedPhoto(m_editor));
        m_list->setCurrentIndex(m_photos->indexOf(m_editor.activePhotoRef()));
        m_photoName->setText(tr("Photo: %1").arg(toQString(photo->name)));
        m_layerName->setText(tr("Layer: %1").arg(toQString(m_editor.activePhotoLayer()->name)));
        refresh();
    }

    MainWindow& m_window;
    Editor& m_editor;
    Commands& m_commands;
    CameraViews* m_cameras;
    PhotoList* m_photos;
    QListView* m_list = new QListView;
    Form* m_invitation;
    Form* m_settings;
    Form* m_fields; // those that change the layer
    QLabel* m_photoName = nullptr;
    QLabel* m_layerName;
};

} // namespace

void addPhotosPanel(MainWindow& window) {
    window.addPanel("photosPanel", PhotosPanel::tr("Photos"), new PhotosPanel(window), DockPlace::RightBottom);
}

} // namespace spolvero
