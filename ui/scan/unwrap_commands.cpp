#include "scan/unwrap_commands.h"

#include "composite/base_image.h"
#include "dialogs/form_dialog.h"
#include "document/unwrapping.h"
#include "main_window.h"
#include "widgets/form.h"
#include "widgets/notice_board.h"

#include <QCoreApplication>

namespace spolvero {
namespace {

constexpr int smallestOfferedSide = 512;

struct Unwrapper {
    Q_DECLARE_TR_FUNCTIONS(Unwrapper)

public:
    static void unwrap(MainWindow& window, const std::vector<size_t>& parts, const UnwrapOptions& options,
                       const QString& doneNotice) {
        window.jobs().start(
            tr("Unwrapping…"), JobKind::Blocking,
            [document = window.editor().document(), parts, options](const Progress& progress) {
                Document unwrapped = withNewUvs(document, parts, options, progress.step(0, 0.9));
                prepareBaseImages(unwrapped, progress.step(0.9, 1));
                return unwrapped;
            },
            [&window, doneNotice](const Document& unwrapped) {
                window.editor().edit(tr("Unwrap"), [&](Document& next) { next = unwrapped; });
                window.notices().flash(doneNotice);
            });
    }

    static void ask(MainWindow& window) {
        const Document& document = window.editor().document();
        std::vector<size_t> parts = partsWithoutUvs(document);
        const bool isPartlyUnwrapped = !parts.empty() && parts.size() < document.parts.size();
        bool keepsUvs = isPartlyUnwrapped;
        int sizeChoice = 0;
        UnwrapOptions options;

        FormDialog dialog(&window, tr("Unwrap"), tr("Unwrap"));
        Form& form = dialog.form();
        form.addHint(tr("Lays the model out in new UVs. Its textures and your paint carry over, and photo layers are "
                        "baked again."));
        QStringList sizes{tr("Keep the detail")};
        for (int side = smallestOfferedSide; side <= largestTextureSide; side *= 2)
            sizes += QString("%1 × %1").arg(side);
        form.addChoice({"unwrapSize", tr("Texture size")}, sizes, bindVariable(sizeChoice));
        if (isPartlyUnwrapped)
            form.addSwitch({"unwrapOnlyBare", tr("Only the parts that have no UVs")}, bindVariable(keepsUvs));
        if (document.sets.size() > 1)
            form.addSwitch({"unwrapMerge", tr("Merge the texture sets into one")},
                           bindVariable(options.mergeMaterials));
        if (!dialog.ask())
            return;

        if (!keepsUvs)
            parts = allParts(window.editor().document());
        if (sizeChoice > 0)
            options.textureSide = smallestOfferedSide << (sizeChoice - 1);
        unwrap(window, parts, options, tr("The model has new UVs. Exporting writes it with them."));
    }

    /// Not an edit: the user has done nothing yet that could be undone or lost.
    static void prepare(MainWindow& window) {
        const Document& opened = window.editor().document();
        const bool isBare = opened.canvases().empty();
        if (!opened.layers.empty() || (!isBare && opened.model->mesh.colours.empty()))
            return;
        window.jobs().start(
            isBare ? tr("The model has no UVs. Unwrapping…") : tr("Baking vertex colours…"), JobKind::Blocking,
            [opened, isBare](const Progress& progress) {
                return isBare ? withNewUvs(opened, partsWithoutUvs(opened), {}, progress)
                              : withVertexColoursAsTextures(opened, progress);
            },
            [&window, isBare](const Document& prepared) {
                window.editor().catchUp([&](Document& next) { next = prepared; });
                if (isBare)
                    window.notices().flash(tr("The model had no UVs, so it was unwrapped."));
            });
    }
};

} // namespace

void addUnwrapping(MainWindow& window) {
    window.commands().add({.name = "unwrap",
                           .text = Unwrapper::tr("Unwrap…"),
                           .place = Place::ModelParts,
                           .icon = "unwrap",
                           .tip = Unwrapper::tr("Makes new UVs, and can merge a scan's many textures into one."),
                           .run = [&window] { Unwrapper::ask(window); }});
    QObject::connect(&window.editor(), &Editor::opened, &window, [&window] { Unwrapper::prepare(window); });
}

void unwrapParts(MainWindow& window, const std::vector<size_t>& parts) {
    Unwrapper::unwrap(window, parts, {}, Unwrapper::tr("The model has new UVs. Exporting writes it with them."));
}

void unwrapForPainting(MainWindow& window, size_t part) {
    const Document& document = window.editor().document();
    Unwrapper::unwrap(window, document.canvases().empty() ? partsWithoutUvs(document) : std::vector{part}, {},
                      Unwrapper::tr("That part had no UVs, so it was unwrapped. It takes paint now."));
}

} // namespace spolvero
