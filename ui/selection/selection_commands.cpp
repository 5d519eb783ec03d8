#include "retouch/tool_parts.h"
#include "selection/erasing.h"
#include "selection/features.h"
#include "tools/applicators.h"
#include "tools/brush_settings.h"
#include "tools/selecting.h"
#include "viewport/viewport.h"
#include "widgets/notice_board.h"

#include <QInputDialog>

namespace spolvero {
namespace {

class SelectionCommands : public QObject {
    Q_DECLARE_TR_FUNCTIONS(SelectionCommands)

public:
    explicit SelectionCommands(MainWindow& window) : QObject(&window), m_window(window), m_editor(window.editor()) {
        addChanges();
        addHiding();
        addPainting();
    }

private:
    const SharedSelection& selection() const { return m_editor.document().selection; }

    void add(const Command& command) { m_window.commands().add(command); }
    void addForSelection(Command command) {
        command.enabled = [this] { return selection() != nullptr; };
        add(command);
    }
    void select(const QString& label, const SharedSelection& next) {
        m_editor.edit(label, [&](Document& document) { document.selection = next; });
    }

    void addChanges() {
        add({.name = "selectAll",
             .text = tr("Select All"),
             .place = Place::SelectAll,
             .shortcuts = "Ctrl+A",
             .run = [this] { select(tr("Select All"), wholeSelection()); }});
        addForSelection({.name = "deselect",
                         .text = tr("Deselect"),
                         .place = Place::SelectAll,
                         .shortcuts = "Ctrl+D; Ctrl+Shift+A",
                         .run = [this] { select(tr("Deselect"), nullptr); }});
        addForSelection({.name = "invertSelection",
                         .text = tr("Invert"),
                         .place = Place::SelectAll,
                         .shortcuts = "Shift+I",
                         .run = [this] { select(tr("Invert Selection"), invertedSelection(selection())); }});
        addForSelection({.name = "featherSelection",
                         .text = tr("Feather…"),
                         .place = Place::SelectAll,
                         .tip = tr("Softens the selection's edge along the surface."),
                         .run = [this] { feather(); }});
    }

    void addHiding() {
        addForSelection({.name = "showSelection",
                         .text = tr("Show the Selection"),
                         .place = Place::SelectChange,
                         .shortcuts = "Ctrl+H",
                         .tip = tr("It confines the tools even while it is not shown."),
                         .checked = [this] { return !selection() || selection()->shown; },
                         .run =
                             [this] {
                                 Selection toggled = *selection();
                                 toggled.shown = !toggled.shown;
                                 m_editor.catchUp([&](Document& document) {
                                     document.selection = std::make_shared<const Selection>(toggled);
                                 });
                             }});
        addForSelection({.name = "hideSelectedFaces",
                         .text = tr("Hide Selected Faces"),
                         .place = Place::SelectChange,
                         .shortcuts = "H",
                         .tip = tr("From the view and the tools, so that you can reach what lies behind them."),
                         .run = [this] { hideFaces(true); }});
        addForSelection({.name = "hideOtherFaces",
                         .text = tr("Hide All Other Faces"),
                         .place = Place::SelectChange,
                         .shortcuts = "Ctrl+Alt+H",
                         .run = [this] { hideFaces(false); }});
        add({.name = "showAllFaces",
             .text = tr("Show Hidden Faces"),
             .place = Place::SelectChange,
             .shortcuts = "Ctrl+Shift+H",
             .enabled = [this] { return m_editor.document().hiddenFaces != nullptr; },
             .run =
                 [this] {
                     m_editor.edit(tr("Show Hidden Faces"), [](Document& document) { document.hiddenFaces.reset(); });
                 }});
    }

    void addPainting() {
        addForSelection({.name = "deleteSelected",
                         .text = tr("Delete Within the Selection"),
                         .place = Place::EditClipboard,
                         .shortcuts = "Del",
                         .run = [this] {
                             paintSelection(tr("Delete"), LayerStroke::Intent::Erase,
                                            [this](LayerId layer, StrokeTarget target) {
                                                return erasingAll({}, *m_editor.document().layer(layer), target);
                                            });
                         }});
        add({.name = "fillSelected",
             .text = tr("Fill the Selection"),
             .place = Place::EditClipboard,
             .shortcuts = "Alt+Backspace",
             .tip = tr("With the brush's colour and channels. Without a selection it fills the whole model."),
             .run = [this] {
                 paintSelection(tr("Fill"), LayerStroke::Intent::Add, [this](LayerId, StrokeTarget target) {
                     return brushOn(target, m_window.brush().brush());
                 });
             }});
    }

    void feather() {
        constexpr int least = 2;
        constexpr int most = 512;
        bool accepted = false;
        const int radius = QInputDialog::getInt(&m_window, tr("Feather"), tr("Texels to each side of the edge"),
                                                m_featherRadius, least, most, 1, &accepted);
        if (!accepted)
            return;
        m_featherRadius = radius;
        m_window.jobs().start(
            tr("Feathering the selection…"), JobKind::Blocking,
            [document = m_editor.document(), radius](const Progress& progress) {
                return featheredSelection(document, static_cast<float>(radius), progress);
            },
            [this, before = selection()](const SharedSelection& feathered) {
                if (selection() == before)
                    select(tr("Feather"), feathered);
            });
    }

    void hideFaces(bool selected) {
        const Document& document = m_editor.document();
        const FaceFlags before =
            document.hiddenFaces ? *document.hiddenFaces : FaceFlags(document.model->mesh.triangles.size());
        FaceFlags hidden = selectedFaces(document);
        for (size_t triangle = 0; triangle < hidden.size(); ++triangle)
            hidden[triangle] = (hidden[triangle] != 0) == selected || before[triangle];
        if (hidden == before)
            return m_window.notices().flash(tr("No face was hidden. One counts as selected when its middle is."));
        m_editor.edit(tr("Hide Faces"), [&](Document& next) {
            next.hiddenFaces = std::make_shared<const FaceFlags>(hidden);
            next.selection.reset();
        });
    }

    void paintSelection(const QString& label, LayerStroke::Intent intent, const LayerStroke::MakeBrush& brush) {
        LayerStroke(m_window).fill(label, intent, brush, regionAroundSelection(), selectedTexels(m_editor.document()));
    }

    MainWindow& m_window;
    Editor& m_editor;
    int m_featherRadius = 16;
};

} // namespace

void addSelectionCommands(MainWindow& window) {
    new SelectionCommands(window);
}

} // namespace spolvero
