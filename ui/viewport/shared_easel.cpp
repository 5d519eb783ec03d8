#include "viewport/shared_easel.h"

#include "base/error.h"
#include "document/fill.h"
#include "editor.h"
#include "render/easel.h"

#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QTimer>

namespace spolvero {

SharedEasel::SharedEasel(const Editor& editor, QObject* parent) : QObject(parent), m_editor(editor) {
    connect(&editor, &Editor::edited, this, &SharedEasel::cancelStroke);
    connect(&editor, &Editor::documentChanged, this, &SharedEasel::showDocumentAgain);
}

SharedEasel::~SharedEasel() {
    if (m_context)
        m_context->disconnect(this);
    releaseEasel();
}

void SharedEasel::use(const std::function<void(Easel&)>& work) {
    if (!m_editor.hasDocument())
        return;
    try {
        makeCurrent();
        synchronise();
        work(*m_easel);
    } catch (const std::exception& error) {
        // The easel holds nothing but a cache, so the next use starts afresh.
        releaseEasel();
        const QString message = QString::fromUtf8(error.what());
        if (std::exchange(m_lastFailure, message) != message)
            QTimer::singleShot(0, this, [this, message] { Q_EMIT failed(message); });
    }
}

void SharedEasel::makeCurrent() {
    if (!m_context) {
        m_surface = std::make_unique<QOffscreenSurface>();
        m_surface->create();
        m_context = std::make_unique<QOpenGLContext>();
        connect(m_context.get(), &QOpenGLContext::aboutToBeDestroyed, this, &SharedEasel::releaseEasel);
    }
    if (m_context->isValid() &&
        (QOpenGLContext::currentContext() == m_context.get() || m_context->makeCurrent(m_surface.get())))
        return;
    if (!m_context->create() || !m_context->makeCurrent(m_surface.get()))
        throw Error(translate("Engine", "The graphics driver gave no OpenGL context."));
}

void SharedEasel::synchronise() {
    if (m_stroking)
        return;
    if (!m_easel)
        m_easel = std::make_unique<Easel>();
    m_easel->setActiveLayer(m_editor.activeLayer() && !m_standIn ? m_editor.activeLayer()->id : 0);
    if (std::exchange(m_documentIsStale, false)) {
        Document shown = m_editor.document();
        if (Layer* replaced = shownPreview() ? shown.layer(shownPreview()->replaces) : nullptr)
            replaced->visible = false;
        m_easel->setDocument(withStandIn(std::move(shown)));
    }
    m_easel->setPhotoPreview(photoPreview() ? std::optional(*photoPreview()) : std::nullopt);
}

Document SharedEasel::withStandIn(Document document) const {
    if (!m_standIn)
        return document;
    if (const Layer* masked = document.layer(m_standIn->maskOf)) {
        // A fill, since another background would have the easel start again.
        static const auto black = std::make_shared<const Fill>(Fill{.channels = {{Channel::BaseColour, {vec3(0)}}}});
        static const auto white = std::make_shared<const Fill>(Fill{.channels = {{Channel::BaseColour, {vec3(1)}}}});
        Layer shown{.id = masked->id, .mask = masked->mask, .fill = white, .maskSettings = masked->maskSettings};
        shown.maskSettings.enabled = true;
        document.layers = {Layer{.id = shown.id + 1, .fill = black}, shown};
        return document;
    }
    document.layers = {{.id = 1, .pixels = m_standIn->pixels}};
    for (TextureSet& set : document.sets)
        set.background = m_standIn->background;
    return document;
}

Document SharedEasel::withoutStandIn(Document painted) const {
    if (m_behindStandIn) {
        const Layer masked = painted.layers.back();
        painted.layers = m_behindStandIn->layers;
        painted.layer(masked.id)->mask = masked.mask;
    }
    return painted;
}

void SharedEasel::releaseEasel() {
    if (m_easel)
        m_context->makeCurrent(m_surface.get());
    m_easel.reset();
    m_stroking = false;
    m_documentIsStale = true;
}

void SharedEasel::showDocumentAgain() {
    m_documentIsStale = true;
    Q_EMIT changed();
}

void SharedEasel::setPhotoPreview(PreviewSource source, const std::optional<PhotoPreview>& preview, LayerId replaces) {
    const auto old = m_previews.find(source);
    const bool had = old != m_previews.end();
    if (had ? preview == old->second.photo && replaces == old->second.replaces : !preview)
        return;
    m_documentIsStale |= !had || !preview || old->second.setAside || old->second.replaces != replaces;
    if (preview)
        m_previews.insert_or_assign(source, Preview{*preview, replaces});
    else
        m_previews.erase(source);
    Q_EMIT changed();
}

const SharedEasel::Preview* SharedEasel::shownPreview() const {
    const Preview* last = m_previews.empty() ? nullptr : &m_previews.rbegin()->second;
    return last && (!last->setAside || m_diagnosing) ? last : nullptr;
}

const PhotoPreview* SharedEasel::photoPreview() const {
    return shownPreview() ? &shownPreview()->photo : nullptr;
}

void SharedEasel::setStandIn(std::optional<StandIn> standIn) {
    m_standIn = std::move(standIn);
    showDocumentAgain();
}

void SharedEasel::beginStroke(const Document& document, const std::function<void(Easel&)>& begin) {
    cancelStroke();
    for (auto& [source, preview] : m_previews)
        preview.setAside = true;
    use([&](Easel& easel) {
        m_behindStandIn = m_standIn && document.layer(m_standIn->maskOf) ? std::optional(document) : std::nullopt;
        easel.setDocument(m_behindStandIn ? withStandIn(document) : document);
        m_documentIsStale = true;
        begin(easel);
        m_stroking = true;
    });
}

std::optional<Document> SharedEasel::endStroke() {
    std::optional<Document> painted;
    if (m_stroking)
        use([&](Easel& easel) { painted = easel.endStroke(); });
    m_stroking = false;
    Q_EMIT changed();
    return painted ? std::optional(withoutStandIn(std::move(*painted))) : std::nullopt;
}

void SharedEasel::cancelStroke() {
    if (!m_stroking)
        return;
    use([](Easel& easel) { easel.cancelStroke(); });
    m_stroking = false;
    Q_EMIT changed();
}

std::optional<Document> SharedEasel::documentWithStroke() {
    std::optional<Document> painted;
    if (m_stroking)
        use([&](Easel& easel) { painted = withoutStandIn(easel.documentWithStroke()); });
    return painted;
}

} // namespace spolvero
