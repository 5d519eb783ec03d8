#pragma once

#include "document/lighting.h"
#include "widgets/binding.h"

#include <QObject>

namespace spolvero {

class Form;
class MainWindow;

/// The document's lighting, and what is selected in it. A change of either is announced as `Editor::changed`.
class LightingEditor : public QObject {
public:
    explicit LightingEditor(MainWindow& window);

    MainWindow& window() const { return m_window; }
    /// The default without a document.
    Lighting get() const;
    /// Changes the document as `Editor::adjust` does, and makes the view lit so that the change shows.
    Binding<Lighting> binding(const QString& label);
    /// The same as one whole step.
    void edit(const QString& label, const std::function<void(Lighting&)>& change);

    /// Nothing when there are no lights.
    std::optional<size_t> lightIndex() const;
    void selectLight(size_t index);
    /// The parts, then the shapes.
    std::vector<SceneItem> items() const;
    /// One of those, given a document.
    SceneItem item() const;
    void selectItem(SceneItem item);

private:
    MainWindow& m_window;
    size_t m_light = 0;
    SceneItem m_item;
};

// Each adds its commands to the Scene menu, and its controls to the Lighting panel.
void addEnvironmentFields(Form& form, LightingEditor& lighting);
void addLightFields(Form& form, LightingEditor& lighting);
void addPreviewFields(Form& form, LightingEditor& lighting);

} // namespace spolvero
