#pragma once

#include "document/history.h"

#include <QObject>

namespace spolvero {

struct PhotoRef {
    LayerId layer = 0;
    size_t index = 0;

    bool operator==(const PhotoRef&) const = default;
};

/// Null when there is no such photo.
const Photo* findPhoto(const Document& document, PhotoRef photo);
Photo* findPhoto(Document& document, PhotoRef photo);

/// Whether a photo layer bakes to the same pixels in both documents. False when either lacks it.
bool bakesAlike(const Document& a, const Document& b, LayerId layer);

/// Owns the open document, its history and what is selected in it. Every change goes through here.
class Editor : public QObject {
    Q_OBJECT

public:
    using Change = std::function<void(Document&)>;

    void open(Document document, const QString& name);
    bool hasDocument() const { return m_history.has_value(); }
    /// These two need a document. The reference lasts until the next change.
    const Document& document() const { return history().current(); }
    const History& history() const { return m_history.value(); } // NOLINT(bugprone-unchecked-optional-access)

    /// One undo step, unless nothing changes. Photo layers that it affects are marked for baking.
    void edit(const QString& label, const Change& change);
    /// As `edit`, but calls with the same label make one step until `finishAdjusting`, as a slider's drag does.
    void adjust(const QString& label, const Change& change);
    void finishAdjusting() { m_adjusting.clear(); }
    /// For derived data, such as a finished bake: neither an undo step nor unsaved work.
    void catchUp(const Change& change);
    void undo();
    void redo();
    /// Undoes or redoes up to a state of the history.
    void goTo(size_t state);

    /// Adds a layer above the active one and makes it active. Its id is chosen here.
    void addLayer(const QString& label, Layer layer);
    /// "Paint 1", "Paint 2" and so on.
    std::string newPaintLayerName() const;

    const QString& name() const { return m_name; }
    void setName(const QString& name);
    bool isModified() const { return m_history && m_savedRevision != m_history->revision(); }
    /// The revision of the history that is on disk, or nothing when none is.
    void setSavedRevision(std::optional<uint64_t> revision);

    /// Null only when there are no layers.
    const Layer* activeLayer() const;
    /// Aims the tools at its pixels or, with `mask`, at its mask.
    void setActiveLayer(LayerId layer, bool mask = false);
    bool editsMask() const { return m_editsMask && activeLayer() && activeLayer()->hasMask(); }
    /// Null only when there are no photos. It stays selected while a paint layer is active.
    const Photo* activePhoto() const;
    const Layer* activePhotoLayer() const;
    /// Those of the active photo's layer. Needs an active photo.
    const std::vector<Photo>& activePhotos() const {
        return activePhotoLayer()->photos.value().photos;
    } // NOLINT(bugprone-unchecked-optional-access)
    PhotoRef activePhotoRef() const { return m_activePhoto; }
    /// Makes its layer active too.
    void setActivePhoto(PhotoRef photo);
    /// The active photo and its set in the copy that a Change is given. They need an active photo.
    PhotoSet& activePhotoSetIn(Document& document) const;
    Photo& activePhotoIn(Document& document) const { return *findPhoto(document, m_activePhoto); }

Q_SIGNALS:
    /// Another document took the place of the last. The signals below follow.
    void opened();
    /// The user changed the document, or undid or redid a step.
    void edited();
    /// The document changed in any way.
    void documentChanged();
    /// The document, the selection, the name or the saved state changed.
    void changed();

private:
    std::optional<Document> changedCopy(const Change& change) const;
    void announceEdit();
    void mendSelection();

    std::optional<History> m_history;
    std::optional<uint64_t> m_savedRevision;
    QString m_name;
    QString m_adjusting;
    LayerId m_activeLayer = 0;
    bool m_editsMask = false;
    PhotoRef m_activePhoto;
};

/// Inserts `layer` where `placeForNewLayer` says: above `below`, or on top without one. Returns its new id.
LayerId insertLayer(Document& document, Layer layer, LayerId below);

} // namespace spolvero
