#pragma once

#include "editor.h"
#include "viewport/tool.h"

#include <QCoreApplication>

namespace spolvero {

class Form;
class MainWindow;
class Viewport;

/// A tool that works on the active photo. Meanwhile the photo's layer is hidden and the photo lies translucent on the
/// model, so that the features of both can be seen.
class PhotoTask : public QObject, public Tool {
    Q_DECLARE_TR_FUNCTIONS(PhotoTask)

public:
    Form* form() const { return m_form; }

    void activate() override;
    void deactivate() override;
    void confirm() override;
    bool cancel() override;

    static bool canWorkOnActivePhoto(const Editor& editor);

protected:
    PhotoTask(MainWindow& window, const QString& name, const QString& explanation);

    /// Called when the task starts, and whenever the document or the active photo has changed.
    virtual void follow(bool isAnotherPhoto) = 0;
    virtual bool showsPhoto() const { return true; }

    const Photo& photo() const { return *m_editor.activePhoto(); }
    /// Of a point of the model, in the viewport.
    std::optional<QPointF> onScreen(dvec3 point) const;
    void showPreview();

    MainWindow& m_window;
    Editor& m_editor;
    Viewport& m_viewport;

private:
    void followEditor();

    Form* m_form;
    double m_opacity = 0.6;
    std::optional<std::pair<PhotoRef, PhotoFile>> m_followed;
};

} // namespace spolvero
