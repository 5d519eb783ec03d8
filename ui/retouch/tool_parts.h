#pragma once

#include "main_window.h"
#include "paint/brush.h"
#include "tools/faces.h"
#include "tools/layer_stroke.h"
#include "tools/toolbox.h"
#include "widgets/form.h"

#include <QTimer>

namespace spolvero {

/// A mask takes the brush's colour, whichever channels are on.
Brush brushOn(StrokeTarget target, Brush brush);
/// A tool's own hint, followed by how to move the view.
QString withNavigationHint(const QString& hint);

/// The window's brush as tools without a tip use it: opacity and channels. `prefix` starts the controls' names.
void addInkFields(Form& form, MainWindow& window, const QString& prefix);
void addThroughField(Form& form, MainWindow& window, const QString& prefix);
/// The variable must outlive the form.
void addGroupingField(Form& form, const QString& name, const QString& label, FaceGrouping& grouping);

/// For a tool whose `options()` makes its form.
template <class SomeTool>
void addToolWithOptions(MainWindow& window, std::unique_ptr<SomeTool> tool, const Command& command) {
    Form* options = tool->options();
    options->refresh();
    window.toolbox().add(std::move(tool), command, options);
}

/// A stroke that is laid afresh at each move. Moves that come faster than that are skipped and, where it is slow, it
/// waits until the pointer rests, so that handles stay under the pointer.
class LiveStroke : public LayerStroke {
public:
    explicit LiveStroke(MainWindow& window);

    void moveTo(const Pointer& pointer);
    /// With the latest move.
    void finishNow();
    /// False when there was no stroke.
    bool giveUp();

private:
    void catchUp();

    MainWindow& m_window;
    QTimer m_timer;
    std::optional<Pointer> m_pending;
};

} // namespace spolvero
