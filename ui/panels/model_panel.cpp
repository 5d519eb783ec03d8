#include "panels/model_panel.h"

#include "conversions.h"
#include "main_window.h"
#include "panels/texture_set_form.h"
#include "widgets/form.h"
#include "widgets/item_list.h"

#include <QCoreApplication>
#include <QLabel>

namespace spolvero {
namespace {

class ModelPanel : public Form {
    Q_DECLARE_TR_FUNCTIONS(ModelPanel)

public:
    explicit ModelPanel(MainWindow& window) : m_editor(window.editor()) {
        m_summary = addHint({});
        m_parts->setProperty("role", "eyes");
        m_parts->setSelectionMode(QAbstractItemView::ExtendedSelection);
        addWidget(m_parts, 1);
        Commands& commands = window.commands();
        QAction* isolate = commands.add({.name = "isolateParts",
                                         .text = tr("Isolate Parts"),
                                         .place = Place::ModelParts,
                                         .icon = "hidden",
                                         .shortcuts = "Shift+H",
                                         .tip = tr("Hides all but the parts that are selected in the Model panel."),
                                         .enabled = [this] { return m_editor.document().parts.size() > 1; },
                                         .run = [this] { showOnly(tr("Isolate Parts"), selectedParts()); }});
        QAction* showAll = commands.add(
            {.name = "showAllParts",
             .text = tr("Show All Parts"),
             .place = Place::ModelParts,
             .icon = "visible",
             .shortcuts = "Alt+H",
             .enabled =
                 [this] { return std::ranges::contains(m_editor.document().parts, true, &PartSettings::hidden); },
             .run = [this] { showOnly(tr("Show All Parts"), {}); }});
        addButtons({isolate, showAll});
        m_partFields = addGroup();
        QWidget* twoSided = m_partFields->addSwitch(
            {"partTwoSided", tr("Two-sided"), tr("Paint and photos reach the back of its faces too.")},
            partSwitch(tr("Change Sides"), &PartSettings::twoSided));
        QWidget* flipped = m_partFields->addSwitch(
            {"partFlipped", tr("Flipped"), tr("Swaps inside and outside, for a part that is inside out.")},
            partSwitch(tr("Flip Faces"), &PartSettings::flipped));
        m_partFields->addRow({twoSided, flipped});
        addTextureSetFields(window, *addGroup(), [this] { return selectedSets(); });
        addButtons({commands.find("unwrap")});

        connect(&m_editor, &Editor::documentChanged, this, &ModelPanel::showModel);
        connect(m_parts, &QListWidget::itemSelectionChanged, this, &ModelPanel::showSelection);
        connect(m_parts, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
            const bool hidden = item->checkState() != Qt::Checked;
            m_editor.edit(hidden ? tr("Hide Part") : tr("Show Part"),
                          [&](Document& next) { next.parts[m_parts->row(item)].hidden = hidden; });
        });
    }

private:
    std::vector<int> selectedParts() const {
        std::vector<int> parts;
        for (const QModelIndex& index : m_parts->selectionModel()->selectedRows())
            parts.push_back(index.row());
        return parts;
    }

    std::vector<int> selectedSets() const {
        std::vector<int> sets;
        for (const int part : selectedParts()) {
            const auto set = static_cast<int>(m_editor.document().model->mesh.parts[part].material);
            if (!std::ranges::contains(sets, set))
                sets.push_back(set);
        }
        return sets;
    }

    Binding<bool> partSwitch(const QString& label, bool PartSettings::* setting) {
        return {[this, setting] {
                    const std::vector<int> parts = selectedParts();
                    return !parts.empty() && std::ranges::all_of(parts, [&](int part) {
                        return m_editor.document().parts[part].*setting;
                    });
                },
                [this, label, setting](bool on) {
                    m_editor.edit(label, [&](Document& next) {
                        for (const int part : selectedParts())
                            next.parts[part].*setting = on;
                    });
                }};
    }

    /// With none, all.
    void showOnly(const QString& label, const std::vector<int>& parts) {
        m_editor.edit(label, [&](Document& next) {
            for (PartSettings& part : next.parts)
                part.hidden = !parts.empty();
            for (const int part : parts)
                next.parts[part].hidden = false;
        });
    }

    void showModel() {
        const Document& document = m_editor.document();
        const Mesh& mesh = document.model->mesh;
        m_summary->setText(tr("%Ln triangle(s)", nullptr, static_cast<int>(mesh.triangles.size())) + ", " +
                           tr("%Ln part(s)", nullptr, static_cast<int>(mesh.parts.size())));
        {
            const QSignalBlocker quiet(m_parts);
            m_parts->setRowCount(mesh.parts.size());
            for (int row = 0; row < m_parts->count(); ++row) {
                const Part& part = mesh.parts[row];
                QString text = part.name.empty() ? tr("Part %1").arg(row + 1) : toQString(part.name);
                if (document.sets.size() > 1)
                    text += " · " + toQString(document.sets[part.material].name);
                m_parts->item(row)->setText(part.hasUvs ? text : tr("%1 (no UVs)").arg(text));
                m_parts->item(row)->setCheckState(document.parts[row].hidden ? Qt::Unchecked : Qt::Checked);
            }
            if (selectedParts().empty())
                m_parts->setCurrentRow(0, QItemSelectionModel::ClearAndSelect);
        }
        showSelection();
    }

    void showSelection() {
        m_partFields->setEnabled(!selectedParts().empty());
        refresh();
    }

    Editor& m_editor;
    ItemList* m_parts = new ItemList("partList");
    QLabel* m_summary;
    Form* m_partFields;
};

} // namespace

void addModelPanel(MainWindow& window) {
    window.addPanel("modelPanel", ModelPanel::tr("Model"), new ModelPanel(window), DockPlace::RightTop);
    addRepeatingUvsOffer(window);
}

} // namespace spolvero
