#include "panels/texture_set_form.h"

#include "composite/base_image.h"
#include "conversions.h"
#include "document/material_maps.h"
#include "document/texture_sets.h"
#include "document/unwrapping.h"
#include "main_window.h"
#include "scan/unwrap_commands.h"
#include "widgets/form.h"
#include "widgets/notice_board.h"
#include "widgets/value_fields.h"

#include <QComboBox>
#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QSpinBox>

namespace spolvero {
namespace {

constexpr int smallestOfferedSide = 256;

/// Sizes of the same shape as `size`, in powers of two, and `own` among them.
std::vector<ivec2> sizesLike(ivec2 size, ivec2 own) {
    std::vector<ivec2> sizes{size};
    const auto add = [&](ivec2 other) {
        if (!std::ranges::contains(sizes, other))
            sizes.push_back(other);
    };
    add(own);
    for (int side = smallestOfferedSide; side <= largestTextureSide; side *= 2)
        add(glm::max(size * side / std::max(size.x, size.y), smallestTextureSide));
    std::ranges::sort(sizes, {}, [](ivec2 any) { return any.x * any.y; });
    return sizes;
}

class TextureSetFields : public QObject {
    Q_DECLARE_TR_FUNCTIONS(TextureSetFields)

public:
    TextureSetFields(MainWindow& window, Form& form, std::function<std::vector<int>()> chosenSets)
        : QObject(&form), m_window(window), m_chosenSets(std::move(chosenSets)) {
        // Before the controls, so that they find their choices listed.
        connect(&form, &Form::refreshing, this, &TextureSetFields::show);
        m_heading = form.addHeading({});
        m_fields = form.addGroup();
        m_size = m_fields->addChoice(
            {"textureSize", tr("Size"), tr("Paint and masks carry over, and photo layers are baked again.")}, {},
            {[this] { return m_sizeIndex; }, [this](int index) { resize(index); }});
        m_uvRow = m_fields->addGroup();
        m_uvSet = m_uvRow->addChoice(
            {"uvSet", tr("UV set"), tr("Which of the model's UVs take paint. The look carries over.")}, {},
            {[this] { return m_uvIndex; }, [this](int index) { useUvs(m_uvChoices[index]); }});
        m_udimSwitch = m_fields->addSwitch(
            {"udim", tr("UDIM tiles"), tr("Each UV square gets a texture of its own. Otherwise UVs wrap around.")},
            {[this] { return m_udim; }, [this](bool on) { changeAll(tr("UDIM Tiles"), {.udim = on}); }});
        Editor& editor = window.editor();
        form.addSlider({"heightRange", tr("Height range"),
                        tr("How far black and white lie apart in the height channel, as a share of the model's size.")},
                       {.least = 0.01, .most = 20, .unit = "%", .decimals = 2, .logarithmic = true},
                       {[&editor] { return editor.hasDocument() ? editor.document().heightRange / percent : 1; },
                        [&editor](double value) {
                            editor.adjust(tr("Height Range"), [&](Document& next) {
                                next.heightRange = static_cast<float>(value * percent);
                            });
                        }});
        connect(&form, &Form::finished, &editor, &Editor::finishAdjusting);
    }

    static void change(
        MainWindow& window, const QString& label, const std::vector<SetChange>& changes,
        const std::function<void()>& then = [] {}) {
        window.jobs().start(
            tr("Carrying the paint over…"), JobKind::Blocking,
            [document = window.editor().document(), changes](const Progress& progress) {
                Document changed = withChangedSets(document, changes, progress.step(0, 0.5));
                prepareBaseImages(changed, progress.step(0.5, 1));
                return changed;
            },
            [&window, label, then](const Document& changed) {
                window.editor().edit(label, [&](Document& next) { next = changed; });
                then();
            });
    }

    static void lookForRepeats(MainWindow& window) {
        const Document& document = window.editor().document();
        window.jobs().start(
            {}, JobKind::Quiet, [document](const Progress&) { return repeatingSets(document); },
            [&window, model = document.model](const std::vector<RepeatingSet>& sets) {
                if (!sets.empty() && window.editor().document().model == model)
                    offerRemedies(window, sets);
            });
    }

private:
    static void offerRemedies(MainWindow& window, const std::vector<RepeatingSet>& sets) {
        const Document& document = window.editor().document();
        const Mesh& mesh = document.model->mesh;
        std::vector<SetChange> changes;
        for (const RepeatingSet& repeating : sets) {
            if (repeating.uniqueUvs)
                changes.push_back({.set = repeating.set, .uvs = repeating.uniqueUvs});
        }
        std::vector<size_t> parts = allParts(document);
        std::erase_if(parts, [&](size_t part) {
            return !std::ranges::contains(sets, static_cast<int>(mesh.parts[part].material), &RepeatingSet::set);
        });
        std::vector<Remedy> remedies;
        if (!changes.empty()) {
            QString name = toQString(uvSetName(mesh, changes.front().uvs.value_or(UvMapping()).uvSet));
            remedies.push_back({tr("Use UV Set %1").arg(name.replace('&', "&&")), [&window, changes] {
                                    change(window, tr("UV Set"), changes, [&window] { lookForRepeats(window); });
                                }});
        }
        remedies.push_back({tr("Unwrap"), [&window, parts] { unwrapParts(window, parts); }});
        const QString first = toQString(document.sets[sets.front().set].name);
        QWidget* card = window.notices().post(
            sets.size() == 1 ? tr("The UVs of “%1” repeat, so paint would repeat too.").arg(first)
                             : tr("The UVs of %1 texture sets repeat, so paint would repeat too.").arg(sets.size()),
            remedies);
        // The remedies number this model's sets and parts.
        connect(&window.editor(), &Editor::documentChanged, card, [&window, card, model = document.model] {
            if (window.editor().document().model != model)
                card->close();
        });
    }

    const Document& document() const { return m_window.editor().document(); }

    void changeAll(const QString& label, SetChange wanted) {
        std::vector<SetChange> changes;
        for (const int set : m_chosenSets()) {
            wanted.set = set;
            changes.push_back(wanted);
        }
        change(m_window, label, changes);
    }

    void resize(int index) {
        if (const std::optional<ivec2> size = index < std::ssize(m_sizes) ? m_sizes[index] : askForSize())
            changeAll(tr("Texture Size"), {.size = size});
    }

    std::optional<ivec2> askForSize() {
        QDialog dialog(&m_window);
        dialog.setWindowTitle(tr("Texture Size"));
        auto* rows = new QFormLayout(&dialog);
        const auto addSide = [&](const char* name, const QString& label, int side) {
            auto* box = new QSpinBox;
            box->setObjectName(name);
            box->setRange(smallestTextureSide, largestTextureSide);
            box->setCorrectionMode(QSpinBox::CorrectToNearestValue);
            box->setValue(side);
            rows->addRow(label, box);
            return box;
        };
        const QSpinBox* width = addSide("textureWidth", tr("Width"), m_sizes[m_sizeIndex].x);
        const QSpinBox* height = addSide("textureHeight", tr("Height"), m_sizes[m_sizeIndex].y);
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
        buttons->addButton(tr("Resize"), QDialogButtonBox::AcceptRole);
        connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
        rows->addRow(buttons);
        if (dialog.exec() != QDialog::Accepted)
            return std::nullopt;
        return ivec2(width->value(), height->value());
    }

    /// Other chosen sets go to the same UV set, where they have it.
    void useUvs(const UvMapping& mapping) {
        std::vector<SetChange> changes;
        for (const int set : m_chosenSets())
            changes.push_back(
                {.set = set, .uvs = changes.empty() ? mapping : uvChoiceIn(*document().model, set, mapping.uvSet)});
        change(m_window, tr("UV Set"), changes);
    }

    void show() {
        const std::vector<int> sets = m_window.editor().hasDocument() ? m_chosenSets() : std::vector<int>();
        m_fields->setEnabled(!sets.empty());
        if (sets.empty())
            return;
        const TextureSet& set = document().sets[sets.front()];
        const Model& model = *document().model;
        const Material& material = model.materials[sets.front()];
        m_heading->setText(sets.size() == 1 ? tr("Texture set: %1").arg(toQString(set.name))
                                            : tr("%n texture set(s)", nullptr, static_cast<int>(sets.size())));
        m_udim = set.udim;
        m_udimSwitch->setProperty("text", set.udim ? tr("UDIM tiles (%1)").arg(set.tiles.size()) : tr("UDIM tiles"));

        m_sizes = sizesLike(set.size, sizeThatSuits(model.mesh, material));
        m_sizeIndex = static_cast<int>(std::ranges::find(m_sizes, set.size) - m_sizes.begin());
        QStringList texts;
        for (const ivec2 size : m_sizes)
            texts << QString("%1 × %2").arg(size.x).arg(size.y);
        setChoices(*m_size, texts << tr("Other…"));

        m_uvChoices = uvChoices(model, sets.front());
        m_uvIndex = static_cast<int>(std::ranges::find(m_uvChoices, material.paintedUvs) - m_uvChoices.begin());
        texts.clear();
        for (const UvMapping& choice : m_uvChoices) {
            const QString name = toQString(uvSetName(model.mesh, choice.uvSet));
            texts << (choice.transform == glm::mat3(1) ? name : tr("%1, tiled").arg(name));
        }
        setChoices(*m_uvSet, texts);
        m_uvRow->setVisible(!texts.isEmpty());
    }

    MainWindow& m_window;
    std::function<std::vector<int>()> m_chosenSets;
    QLabel* m_heading;
    Form* m_fields;
    Form* m_uvRow;
    QComboBox* m_size;
    QComboBox* m_uvSet;
    QWidget* m_udimSwitch;
    std::vector<ivec2> m_sizes;
    std::vector<UvMapping> m_uvChoices;
    int m_sizeIndex = -1;
    int m_uvIndex = -1;
    bool m_udim = false;
};

} // namespace

void addTextureSetFields(MainWindow& window, Form& form, std::function<std::vector<int>()> chosenSets) {
    new TextureSetFields(window, form, std::move(chosenSets));
}

void addRepeatingUvsOffer(MainWindow& window) {
    QObject::connect(&window.editor(), &Editor::opened, &window, [&window] {
        // Whoever has painted already has made the choice.
        if (window.editor().document().layers.empty())
            TextureSetFields::lookForRepeats(window);
    });
}

} // namespace spolvero
