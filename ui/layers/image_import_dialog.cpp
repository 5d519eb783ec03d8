#include "layers/image_import_dialog.h"

#include "conversions.h"
#include "dialogs/form_dialog.h"
#include "editor.h"
#include "io/pbr_maps.h"
#include "layers/active_layer.h"
#include "widgets/form.h"

#include <QComboBox>
#include <QCoreApplication>

namespace spolvero {
namespace {

class ImageImportDialog : public FormDialog {
    Q_DECLARE_TR_FUNCTIONS(ImageImportDialog)

public:
    ImageImportDialog(QWidget* parent, const Editor& editor, const Path& file)
        : FormDialog(parent, tr("Import Image"), tr("Import")), m_document(editor.document()), m_import{.file = file} {
        suggest();
        form().addHeading(toQString(file.filename()));
        const size_t tiles = findTileFiles(file).size();
        form().addHint(tiles > 1 ? tr("One of a sequence of %1 UDIM tiles. Each goes to its own tile.").arg(tiles)
                                 : tr("The image is laid over the texture set's UV square."));
        addTargets(editor);
        QComboBox* channel = form().addChoice({"importChannel", tr("Channel")}, channelNames(),
                                              bindIndex(bindVariable(m_import), &ImageImport::channel));
        if (m_document.sets.size() > 1) {
            QStringList sets;
            for (const TextureSet& set : m_document.sets)
                sets << toQString(set.name);
            form().addChoice({"importSet", tr("Texture set")}, sets << tr("All of them"), bindVariable(m_set));
        }
        QWidget* directX =
            form().addSwitch({"importDirectX", tr("DirectX normals"), tr("Green points down, as in Unreal.")},
                             bindVariable(m_import.directXNormals));
        connect(&form(), &Form::refreshing, this, [this, channel, directX] {
            channel->setEnabled(m_targets[m_target] != ImportTarget::Mask);
            directX->setEnabled(channel->isEnabled() && m_import.channel == Channel::Normal);
        });
    }

    ImageImportChoice choice() const {
        ImageImportChoice made{m_import, m_targets[m_target]};
        made.import.asMask = made.target == ImportTarget::Mask;
        for (int set = 0; set < std::ssize(m_document.sets); ++set) {
            if (m_set == set || m_set == std::ssize(m_document.sets))
                made.import.sets.push_back(set);
        }
        return made;
    }

private:
    void suggest() {
        if (const MapSet named = mapsInFile(m_import.file); named.maps.size() == 1) {
            const auto& [channel, source] = *named.maps.begin();
            m_import.channel = channel;
            m_import.directXNormals = channel == Channel::Normal && source.inverted;
        }
        size_t longest = 0;
        for (int set = 0; set < std::ssize(m_document.sets); ++set) {
            const std::string& name = m_document.sets[set].name;
            if (name.size() > longest &&
                toQString(m_import.file.stem()).contains(toQString(name), Qt::CaseInsensitive)) {
                longest = name.size();
                m_set = set;
            }
        }
    }

    void addTargets(const Editor& editor) {
        QStringList names{tr("A new layer")};
        if (const Layer* layer = unlockedLayer(editor)) {
            if (layer->isPaintLayer()) {
                names << tr("A channel of “%1”").arg(toQString(layer->name));
                m_targets.push_back(ImportTarget::ActiveLayer);
            }
            names << tr("The mask of “%1”").arg(toQString(layer->name));
            m_targets.push_back(ImportTarget::Mask);
            m_target = editor.editsMask() ? static_cast<int>(names.size()) - 1 : 0;
        }
        form().addChoice({"importTarget", tr("Import as")}, names, bindVariable(m_target));
    }

    Document m_document;
    ImageImport m_import;
    std::vector<ImportTarget> m_targets{ImportTarget::NewLayer};
    int m_target = 0;
    int m_set = 0; ///< One past the last stands for all.
};

} // namespace

std::optional<ImageImportChoice> askAboutImageImport(QWidget* parent, const Editor& editor, const Path& file) {
    ImageImportDialog dialog(parent, editor, file);
    return dialog.ask() ? std::optional(dialog.choice()) : std::nullopt;
}

} // namespace spolvero
