#include "commands/open_raster_command.h"

#include "conversions.h"
#include "dialogs/file_choosers.h"
#include "dialogs/form_dialog.h"
#include "dialogs/messages.h"
#include "document/layer_edits.h"
#include "io/export/file_names.h"
#include "io/naming_errors.h"
#include "io/open_raster.h"
#include "layers/active_layer.h"
#include "main_window.h"
#include "widgets/form.h"
#include "widgets/notice_board.h"

#include <QCoreApplication>

namespace spolvero {
namespace {

class OpenRasterImport : public QObject {
    Q_DECLARE_TR_FUNCTIONS(OpenRasterImport)

public:
    explicit OpenRasterImport(MainWindow& window) : QObject(&window), m_window(window), m_editor(window.editor()) {
        const FileKind kind{.description = tr("OpenRaster layers"),
                            .extensions = {".ora"},
                            .open = [this](const Path& path) { import(path); }};
        window.addFileKind(kind);
        window.commands().add({.name = "importOpenRaster",
                               .text = tr("Import OpenRaster Layers…"),
                               .place = Place::FileImport,
                               .tip = tr("Adds the layers of a file from Krita, GIMP or MyPaint."),
                               .run = [this, filter = nameFilter(kind.description, kind.extensions)] {
                                   if (const auto file = chooseFile(&m_window, tr("Import Layers"), "export", {filter}))
                                       import(*file);
                               }});
    }

private:
    std::optional<Canvas> askForCanvas(const Path& file) {
        const Document& document = m_editor.document();
        const std::vector<Canvas> canvases = document.canvases();
        const Canvas suggested = canvasNamedBy(document, file);
        int texture =
            static_cast<int>(std::ranges::find(canvases, suggested.in(Channel::BaseColour)) - canvases.begin());
        int channel = static_cast<int>(suggested.channel);
        QStringList textures;
        for (const Canvas canvas : canvases) {
            const TextureSet& set = document.sets[canvas.set];
            textures << toQString(set.udim ? set.name + ", " + std::to_string(canvas.udim) : set.name);
        }

        FormDialog dialog(&m_window, tr("Import Layers"), tr("Import"));
        Form& form = dialog.form();
        form.addHeading(toQString(file.filename()));
        form.addHint(tr("Its layers are laid over the texture's UV square, as one group."));
        form.addChoice({"importTexture", tr("Texture")}, textures, bindVariable(texture));
        form.addChoice({"importChannel", tr("Channel")}, channelNames(), bindVariable(channel));
        if (!dialog.ask())
            return std::nullopt;
        return canvases[texture].in(allChannels[channel]);
    }

    void import(const Path& file) {
        if (m_editor.document().canvases().empty())
            return showError(&m_window, tr("The model has no UVs. Unwrap it first."));
        const std::optional<Canvas> canvas = askForCanvas(file);
        if (!canvas)
            return;
        using Imported = std::pair<std::vector<Layer>, Notices>;
        m_window.jobs().start(
            tr("Importing %1…").arg(toQString(file.filename())), JobKind::Blocking,
            [file, canvas = *canvas, size = m_editor.document().sets[canvas->set].size](const Progress& progress) {
                Imported imported;
                imported.first = namingErrors(toUtf8(file), [&] {
                    return decodeOpenRaster(readFile(file), canvas, size, imported.second, progress);
                });
                imported.first.back().name = toUtf8(file.stem());
                return imported;
            },
            [this](Imported imported) {
                add(std::move(imported.first));
                m_window.notices().post(imported.second);
            });
    }

    /// On top, since the file holds a whole picture, and there its groups cannot nest too deeply.
    void add(std::vector<Layer> layers) {
        LayerId group = 0;
        m_editor.edit(tr("Import Layers"),
                      [&](Document& next) { group = insertLayers(next, std::move(layers), topOf(next, 0)); });
        m_editor.setActiveLayer(group);
    }

    MainWindow& m_window;
    Editor& m_editor;
};

} // namespace

void addOpenRasterImport(MainWindow& window) {
    new OpenRasterImport(window);
}

} // namespace spolvero
