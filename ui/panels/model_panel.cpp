#include "panels/model_panel.h"

#include "conversions.h"
#include "image/image_operations.h"
#include "main_window.h"
#include "widgets/form.h"
#include "widgets/item_list.h"

#include <QComboBox>
#include <QCoreApplication>
#include <QLabel>

namespace spolvero {
namespace {

constexpr int smallestOfferedSide = 256;

/// Whether a set holds pixels that cannot be made again at another size, as those of photo layers can.
bool hasPaint(const Document& document, int set) {
    const auto reaches = [set](const CanvasImages& images) {
        return std::ranges::any_of(
            images, [set](const auto& entry) { return entry.first.set == set && !entry.second.empty(); });
    };
    return std::ranges::any_of(document.layers, [&](const Layer& layer) {
        return reaches(layer.mask) || (!layer.photos && reaches(layer.pixels));
    });
}

/// Sizes of the same shape as `size`, in powers of two, and `own` among them.
std::vector<ivec2> sizesLike(ivec2 size, ivec2 own) {
    std::vector<ivec2> sizes{size};
    if (own != size)
        sizes.push_back(own);
    for (int side = smallestOfferedSide; side <= largestTextureSide; side *= 2) {
        const ivec2 scaled = glm::max(own * side / std::max(own.x, own.y), smallestTextureSide);
        if (std::ranges::count(sizes, scaled) == 0)
            sizes.push_back(scaled);
    }
    std::ranges::sort(sizes, {}, [](ivec2 any) { return any.x * any.y; });
    return sizes;
}

class ModelPanel : public Form {
    Q_DECLARE_TR_FUNCTIONS(ModelPanel)

public:
    explicit ModelPanel(MainWindow& window) : m_editor(window.editor()) {
        m_summary = addHint({});
        m_parts->setProperty("role", "eyes");
        m_parts->setSelectionMode(QAbstractItemView::ExtendedSelection);
        addWidget(m_parts, 1);
        m_partFields = addGroup();
        m_partFields->addSwitch(
            {"partTwoSided", tr("Two-sided"), tr("Paint and photos reach the back of its faces too.")},
            partSwitch(tr("Change Sides"), &PartSettings::twoSided));
        m_partFields->addSwitch(
            {"partFlipped", tr("Flipped"), tr("Swaps inside and outside, for a part that is inside out.")},
            partSwitch(tr("Flip Faces"), &PartSettings::flipped));
        m_setName = addHeading({});
        m_size = addChoice({"textureSize", tr("Size")}, {},
                           {[this] { return m_sizeIndex; }, [this](int index) { resizeSets(m_sizes[index]); }});
        m_sizeHint = addHint({});
        addButtons({window.commands().find("unwrap")});

        window.commands().add(
            {.name = "showAllParts",
             .text = tr("Show All Parts"),
             .place = Place::ModelParts,
             .icon = "visible",
             .shortcuts = "Alt+H",
             .enabled =
                 [this] { return std::ranges::count(m_editor.document().parts, true, &PartSettings::hidden) > 0; },
             .run =
                 [this] {
                     m_editor.edit(tr("Show All Parts"), [](Document& next) {
                         for (PartSettings& part : next.parts)
                             part.hidden = false;
                     });
                 }});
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
            if (std::ranges::count(sets, set) == 0)
                sets.push_back(set);
        }
        return sets;
    }

    Binding<bool> partSwitch(const QString& label, bool PartSettings::*setting) {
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

    void resizeSets(ivec2 size) {
        m_editor.edit(tr("Texture Size"), [&](Document& next) {
            for (const int set : selectedSets()) {
                if (std::exchange(next.sets[set].size, size) == size)
                    continue;
                for (Layer& layer : next.layers)
                    std::erase_if(layer.pixels, [set](const auto& entry) { return entry.first.set == set; });
            }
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
        const Document& document = m_editor.document();
        const std::vector<int> sets = selectedSets();
        m_partFields->setEnabled(!sets.empty());
        m_size->setEnabled(false);
        if (sets.empty())
            return;
        const TextureSet& set = document.sets[sets.front()];
        const auto& textures = document.model->materials[sets.front()].textures;
        const std::vector<ivec2> sizes = sizesLike(
            set.size, textures.empty() ? set.size : fitWithin(textures.begin()->second->size(), largestTextureSide));
        if (std::exchange(m_sizes, sizes) != sizes) {
            m_size->clear();
            for (const ivec2 size : sizes)
                m_size->addItem(QString("%1 × %2").arg(size.x).arg(size.y));
        }
        m_sizeIndex = static_cast<int>(std::ranges::find(sizes, set.size) - sizes.begin());

        const bool painted = std::ranges::any_of(sets, [&](int any) { return hasPaint(document, any); });
        m_setName->setText(sets.size() == 1 ? tr("Texture set: %1").arg(toQString(set.name))
                                            : tr("%n texture set(s)", nullptr, static_cast<int>(sets.size())));
        m_size->setEnabled(!painted);
        m_sizeHint->setText(painted ? tr("The size is fixed once the texture has paint on it.")
                            : set.udim
                                ? tr("%n UDIM tile(s) of this size.", nullptr, static_cast<int>(set.tiles.size()))
                                : tr("Choose the size before you paint."));
        refresh();
    }

    Editor& m_editor;
    ItemList* m_parts = new ItemList("partList");
    QLabel* m_summary;
    Form* m_partFields;
    QLabel* m_setName;
    QComboBox* m_size;
    QLabel* m_sizeHint;
    std::vector<ivec2> m_sizes;
    int m_sizeIndex = -1;
};

} // namespace

void addModelPanel(MainWindow& window) {
    window.addPanel("modelPanel", ModelPanel::tr("Model"), new ModelPanel(window), DockPlace::RightTop);
}

} // namespace spolvero
