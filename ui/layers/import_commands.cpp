#include "conversions.h"
#include "dialogs/file_choosers.h"
#include "dialogs/messages.h"
#include "io/image_file.h"
#include "io/material_file.h"
#include "io/pbr_maps.h"
#include "layers/active_layer.h"
#include "layers/image_import_dialog.h"
#include "layers/layer_commands.h"
#include "main_window.h"
#include "widgets/notice_board.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QInputDialog>
#include <QMenu>
#include <QRegularExpression>
#include <QStandardPaths>

namespace spolvero {
namespace {

QString materialFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/materials";
}

QString materialSuffix() {
    return toQString(std::string(materialExtension));
}

class ImportCommands : public QObject {
    Q_DECLARE_TR_FUNCTIONS(ImportCommands)

public:
    explicit ImportCommands(MainWindow& window) : QObject(&window), m_window(window), m_editor(window.editor()) {
        Commands& commands = window.commands();
        commands.add(Place::FileImport,
                     commands.add({.name = "importImage",
                                   .text = tr("Import Image or UDIM Tiles…"),
                                   .place = Place::LayerAdd,
                                   .tip = tr("Lays an image over the UVs: as a layer, a channel or a mask."),
                                   .run = [this] { importImage(); }}));
        QMenu* menu = commands.addSubmenu(Place::LayerAdd, tr("Materials"));
        menu->setObjectName("materialMenu");
        m_endOfLibrary = menu->addSeparator();
        connect(menu, &QMenu::aboutToShow, this, [this, menu] { listLibrary(*menu); });
        commands.add({.name = "addMaps", .text = tr("Add from a Folder of PBR Maps…"), .submenu = menu, .run = [this] {
                          chooseMaps();
                      }});
        commands.add({.name = "addMaterial", .text = tr("Add from a Material File…"), .submenu = menu, .run = [this] {
                          chooseMaterial();
                      }});
        commands.add({.name = "saveMaterial",
                      .text = tr("Save as Material…"),
                      .tip = tr("Saves the active group or layer for use on any model."),
                      .submenu = menu,
                      .enabled = [this] { return m_editor.activeLayer() != nullptr; },
                      .run = [this] { saveMaterial(); }});
        window.addFileKind({.description = tr("Materials"),
                            .extensions = {std::string(materialExtension)},
                            .open = [this](const Path& path) { addMaterial(path); }});
    }

private:
    void importImage() {
        const std::optional<Path> file =
            chooseFile(&m_window, tr("Import Image"), "texture", {nameFilter(tr("Images"), readableImageExtensions())});
        const auto choice = file ? askAboutImageImport(&m_window, m_editor, *file) : std::nullopt;
        if (!choice)
            return;
        const ImportTarget target = choice->target;
        const Layer start = target == ImportTarget::NewLayer ? Layer{.name = nameWithoutTile(choice->import.file)}
                                                             : *m_editor.activeLayer();
        m_window.jobs().start(
            tr("Importing %1…").arg(toQString(choice->import.file.filename())), JobKind::Blocking,
            [document = m_editor.document(), start, import = choice->import](const Progress& progress) {
                std::pair<Layer, Notices> imported;
                imported.first = withImportedImage(document, start, import, imported.second, progress);
                return imported;
            },
            [this, target](const std::pair<Layer, Notices>& imported) {
                takeImported(imported.first, target);
                m_window.notices().post(imported.second);
            });
    }

    void takeImported(const Layer& imported, ImportTarget target) {
        if (target == ImportTarget::NewLayer)
            return m_editor.addLayer(tr("Import Image"), imported);
        m_editor.edit(tr("Import Image"), [&](Document& next) {
            Layer* layer = next.layer(imported.id);
            if (layer && target == ImportTarget::Mask) {
                // Its photos may have been baked meanwhile.
                layer->mask = imported.mask;
                layer->maskSettings = imported.maskSettings;
            } else if (layer) {
                *layer = imported;
            }
        });
        m_editor.setActiveLayer(imported.id, target == ImportTarget::Mask);
    }

    void chooseMaps() {
        const QString folder =
            QFileDialog::getExistingDirectory(&m_window, tr("Folder of PBR Maps"), lastFolder("maps"));
        if (folder.isEmpty())
            return;
        rememberFolder("maps", folder);
        m_window.jobs().start(
            tr("Looking for maps…"), JobKind::Blocking,
            [path = toPath(folder)](const Progress&) { return findMapSets(path); },
            [this](const std::vector<MapSet>& sets) { addOneOf(sets); });
    }

    void addOneOf(const std::vector<MapSet>& sets) {
        QStringList names;
        for (const MapSet& set : sets)
            names << toQString(set.name);
        bool isChosen = true;
        const QString name = sets.size() == 1 ? names.front()
                                              : QInputDialog::getItem(&m_window, tr("PBR Maps"),
                                                                      tr("The folder holds several materials."), names,
                                                                      0, false, &isChosen);
        if (!isChosen)
            return;
        m_window.jobs().start(
            tr("Reading %1…").arg(name), JobKind::Blocking,
            [set = sets[names.indexOf(name)]](const Progress& progress) { return readMapSet(set, progress); },
            [this, name](Fill fill) {
                Layer layer{.name = name.toStdString()};
                layer.fill = std::make_shared<const Fill>(std::move(fill));
                m_editor.addLayer(tr("New Fill Layer"), std::move(layer));
                m_window.showPanel("propertiesPanel");
            });
    }

    void listLibrary(QMenu& menu) {
        while (menu.actions().front() != m_endOfLibrary)
            delete menu.actions().front();
        for (const QFileInfo& file : QDir(materialFolder()).entryInfoList({'*' + materialSuffix()}, QDir::Files)) {
            auto* action = new QAction(file.completeBaseName().replace('&', "&&"), &menu);
            connect(action, &QAction::triggered, this, [this, file] { addMaterial(toPath(file.filePath())); });
            menu.insertAction(m_endOfLibrary, action);
        }
    }

    static QString materialFilter() { return nameFilter(tr("Materials"), {std::string(materialExtension)}); }

    void chooseMaterial() {
        if (const std::optional<Path> file = chooseFile(&m_window, tr("Add Material"), "material", {materialFilter()}))
            addMaterial(*file);
    }

    void addMaterial(const Path& file) {
        m_window.jobs().start(
            tr("Reading %1…").arg(toQString(file.filename())), JobKind::Blocking,
            [file, document = m_editor.document()](const Progress& progress) {
                return readMaterial(file, document, progress);
            },
            [this](const FittedMaterial& material) {
                LayerId added = 0;
                m_editor.edit(tr("Add Material"), [&](Document& next) {
                    added = material.addTo(next, placeForNewLayer(next, activeOrDefault(m_editor).id));
                });
                m_editor.setActiveLayer(added);
            });
    }

    void saveMaterial() {
        static const QRegularExpression unfitForFiles(R"([/\\:*?"<>|\x00-\x1f]|^\.)");
        const LayerId layer = m_editor.activeLayer()->id;
        QDir().mkpath(materialFolder());
        QFileDialog dialog(&m_window, tr("Save as Material"), materialFolder(), materialFilter());
        dialog.setAcceptMode(QFileDialog::AcceptSave);
        dialog.setDefaultSuffix(materialSuffix());
        dialog.selectFile(toQString(m_editor.activeLayer()->name).replace(unfitForFiles, "_") + materialSuffix());
        if (dialog.exec() != QDialog::Accepted)
            return;
        QString file = dialog.selectedFiles().front();
        if (!file.endsWith(materialSuffix())) {
            file += materialSuffix();
            if (QFileInfo::exists(file) && !confirm(&m_window, tr("Replace the material?"), file, tr("Replace")))
                return;
        }
        m_window.jobs().start(
            tr("Saving the material…"), JobKind::Blocking,
            [document = m_editor.document(), layer, file](const Progress& progress) {
                writeMaterial(document, layer, toPath(file), progress);
                return QFileInfo(file).completeBaseName();
            },
            [this](const QString& name) { m_window.notices().flash(tr("Saved the material “%1”.").arg(name)); });
    }

    MainWindow& m_window;
    Editor& m_editor;
    QAction* m_endOfLibrary;
};

} // namespace

void addImportCommands(MainWindow& window) {
    new ImportCommands(window);
}

} // namespace spolvero
