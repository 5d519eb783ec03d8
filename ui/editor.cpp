#include "editor.h"

#include "document/layer_edits.h"
#include "document/photo_set.h"

#include <algorithm>
#include <utility>

namespace spolvero {
namespace {

size_t photoCount(const Layer* layer) {
    return layer && layer->photos ? layer->photos->photos.size() : 0;
}

} // namespace

const Photo* findPhoto(const Document& document, PhotoRef photo) {
    const Layer* layer = document.layer(photo.layer);
    return layer && layer->photos && photo.index < photoCount(layer) ? &layer->photos->photos[photo.index] : nullptr;
}

Photo* findPhoto(Document& document, PhotoRef photo) {
    return const_cast<Photo*>(findPhoto(std::as_const(document), photo));
}

bool bakesAlike(const Document& a, const Document& b, LayerId layer) {
    return a.layer(layer) && b.layer(layer) && takesPhotosAlike(a, b) &&
           a.layer(layer)->photos == b.layer(layer)->photos &&
           blocksAlike(a, b, a.layer(layer)->photos.value_or(PhotoSet()));
}

LayerId insertLayer(Document& document, Layer layer, LayerId below) {
    return insertLayers(document, {std::move(layer)}, placeForNewLayer(document, below));
}

void Editor::open(Document document, const QString& name) {
    m_savedRevision = m_history.emplace(std::move(document)).revision();
    m_name = name;
    m_activeLayer = 0;
    m_activePhoto = {};
    finishAdjusting();
    mendSelection();
    Q_EMIT opened();
    announceEdit();
}

std::optional<Document> Editor::changedCopy(const Change& change) const {
    Document next = document();
    change(next);
    for (Layer& layer : next.layers) {
        if (layer.photos && document().layer(layer.id) && !bakesAlike(document(), next, layer.id))
            layer.needsBake = true;
    }
    if (next == document())
        return std::nullopt;
    return next;
}

void Editor::edit(const QString& label, const Change& change) {
    finishAdjusting();
    adjust(label, change);
    finishAdjusting();
}

void Editor::adjust(const QString& label, const Change& change) {
    std::optional<Document> next = hasDocument() ? changedCopy(change) : std::nullopt;
    if (!m_history || !next)
        return;
    if (std::exchange(m_adjusting, label) == label)
        m_history->amend(std::move(*next));
    else
        m_history->commit(std::move(*next), label.toStdString());
    announceEdit();
}

void Editor::catchUp(const Change& change) {
    const bool wasSaved = !isModified();
    Document next = document();
    change(next);
    if (m_history)
        m_history->amend(std::move(next));
    if (wasSaved)
        m_savedRevision = history().revision();
    Q_EMIT documentChanged();
    Q_EMIT changed();
}

void Editor::undo() {
    finishAdjusting();
    if (m_history)
        m_history->undo();
    announceEdit();
}

void Editor::redo() {
    finishAdjusting();
    if (m_history)
        m_history->redo();
    announceEdit();
}

void Editor::goTo(size_t state) {
    finishAdjusting();
    if (m_history)
        m_history->goTo(state);
    announceEdit();
}

void Editor::addLayer(const QString& label, Layer layer) {
    edit(label, [&](Document& next) {
        m_editsMask = false;
        const bool hasPhotos = layer.photos.has_value();
        m_activeLayer = insertLayer(next, std::move(layer), m_activeLayer);
        if (hasPhotos)
            m_activePhoto = {m_activeLayer};
    });
}

std::string Editor::newPaintLayerName() const {
    return unusedLayerName(document(), tr("Paint %1").toStdString());
}

void Editor::setName(const QString& name) {
    m_name = name;
    Q_EMIT changed();
}

void Editor::setSavedRevision(std::optional<uint64_t> revision) {
    m_savedRevision = revision;
    Q_EMIT changed();
}

const Layer* Editor::activeLayer() const {
    return hasDocument() ? document().layer(m_activeLayer) : nullptr;
}

void Editor::setActiveLayer(LayerId layer, bool mask) {
    m_editsMask = mask;
    m_activeLayer = layer;
    if (photoCount(activeLayer()) > 0 && m_activePhoto.layer != layer)
        m_activePhoto = {layer};
    mendSelection();
    Q_EMIT changed();
}

const Layer* Editor::activePhotoLayer() const {
    return activePhoto() ? document().layer(m_activePhoto.layer) : nullptr;
}

const Photo* Editor::activePhoto() const {
    return hasDocument() ? findPhoto(document(), m_activePhoto) : nullptr;
}

void Editor::setActivePhoto(PhotoRef photo) {
    m_activePhoto = photo;
    setActiveLayer(photo.layer);
}

PhotoSet& Editor::activePhotoSetIn(Document& document) const {
    return document.layer(m_activePhoto.layer)->photos.value(); // NOLINT(bugprone-unchecked-optional-access)
}

void Editor::announceEdit() {
    mendSelection();
    Q_EMIT edited();
    Q_EMIT documentChanged();
    Q_EMIT changed();
}

void Editor::mendSelection() {
    if (!hasDocument())
        return;
    const std::vector<Layer>& layers = document().layers;
    if (!activeLayer()) {
        m_activeLayer = layers.empty() ? 0 : layers.back().id;
        m_editsMask = false;
    }
    if (const size_t count = photoCount(document().layer(m_activePhoto.layer)); count > 0) {
        m_activePhoto.index = std::min(m_activePhoto.index, count - 1);
        return;
    }
    m_activePhoto = {};
    for (const Layer& layer : layers) {
        if (photoCount(&layer) > 0)
            m_activePhoto = {layer.id};
    }
}

} // namespace spolvero
