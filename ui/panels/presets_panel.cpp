#include "panels/presets_panel.h"

#include "base/error.h"
#include "conversions.h"
#include "dialogs/messages.h"
#include "gpu/headless_context.h"
#include "io/stroke_file.h"
#include "main_window.h"
#include "paint/brush_preview.h"
#include "tools/brush_settings.h"
#include "widgets/form.h"
#include "widgets/item_list.h"
#include "widgets/notice_board.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QDir>
#include <QDockWidget>
#include <QStandardPaths>
#include <QUuid>

namespace spolvero {
namespace {

constexpr QSize previewSize(70, 28);

class PresetsPanel : public Form {
    Q_DECLARE_TR_FUNCTIONS(PresetsPanel)

public:
    explicit PresetsPanel(MainWindow& window) : m_window(window), m_settings(window.brush()) {
        m_list->setViewMode(QListView::IconMode);
        m_list->setMovement(QListView::Static);
        m_list->setResizeMode(QListView::Adjust);
        m_list->setIconSize(previewSize);
        QFont small = m_list->font();
        small.setPointSizeF(small.pointSizeF() * 0.88);
        m_list->setFont(small);
        m_list->setGridSize(previewSize + QSize(6, m_list->fontMetrics().height() + 9));
        m_list->setFocusPolicy(Qt::TabFocus);
        addWidget(m_list, 1);
        addCommands();
        connect(m_list, &QListWidget::itemClicked, this, &PresetsPanel::choose);
        connect(m_list, &QListWidget::itemActivated, this, &PresetsPanel::choose);
        connect(m_list, &QListWidget::itemChanged, this, &PresetsPanel::rename);
        connect(m_list, &QListWidget::currentRowChanged, &window.commands(), &Commands::refresh);
    }

    /// Waits until the panel is first seen, since the previews take an engine of their own.
    void load() {
        if (!m_entries.empty())
            return;
        for (BrushPreset& preset : builtInPresets())
            append({std::move(preset), {}});
        Notices problems;
        for (const QFileInfo& file : folder().entryInfoList({"*.json"}, QDir::Files, QDir::Name)) {
            const Path path = toPath(file.absoluteFilePath());
            try {
                append({parseBrushPreset(readFile(path), toUtf8(path)), path});
            } catch (const Error& error) {
                problems.emplace_back(error.what());
            }
        }
        m_window.notices().post(problems);
        drawPreviews(m_entries);
    }

private:
    struct Entry {
        BrushPreset preset;
        Path file; // empty for one of ours
        size_t id = 0;
    };

    static QDir folder() { return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/brushes"; }

    void addCommands() {
        Commands& commands = m_window.commands();
        const auto isUsers = [this] {
            return m_list->currentRow() >= 0 && !m_entries[m_list->currentRow()].file.empty();
        };
        addIconButtons({commands.add({.name = "savePreset",
                                      .text = tr("Save the Brush as a Preset"),
                                      .place = Place::EditBrush,
                                      .icon = "add",
                                      .run = [this] { save(); }}),
                        commands.add({.name = "renamePreset",
                                      .text = tr("Rename the Preset"),
                                      .place = Place::EditBrush,
                                      .icon = "rename",
                                      .enabled = isUsers,
                                      .run = [this] { startRenaming(); }}),
                        nullptr,
                        commands.add({.name = "deletePreset",
                                      .text = tr("Delete the Preset"),
                                      .place = Place::EditBrush,
                                      .icon = "delete",
                                      .enabled = isUsers,
                                      .run = [this] { remove(); }})});
    }

    void append(Entry entry) {
        QPixmap blank(previewSize);
        blank.fill(Qt::transparent);
        auto* item = new QListWidgetItem(blank, toQString(entry.preset.name));
        item->setToolTip(plainToolTip(item->text()));
        item->setFlags(item->flags().setFlag(Qt::ItemIsEditable, !entry.file.empty()));
        entry.id = ++m_lastId;
        m_entries.push_back(std::move(entry));
        m_list->addItem(item);
    }

    void drawPreviews(const std::vector<Entry>& entries) {
        const auto draw = [entries](const Progress& progress) {
            std::vector<Brush> brushes;
            brushes.reserve(entries.size());
            for (const Entry& entry : entries)
                brushes.push_back(entry.preset.brush);
            const HeadlessContext context;
            return brushPreviews(brushes, 2 * ivec2(previewSize.width(), previewSize.height()), progress);
        };
        m_window.jobs().start(
            tr("Drawing brushes"), JobKind::Quiet, draw, [this, entries](const std::vector<Image>& pictures) {
                for (size_t i = 0; i < entries.size(); ++i) {
                    const auto row = std::ranges::find(m_entries, entries[i].id, &Entry::id) - m_entries.begin();
                    if (QListWidgetItem* item = m_list->item(static_cast<int>(row)))
                        item->setIcon(QPixmap::fromImage(toQImage(pictures[i])));
                }
            });
    }

    void choose(const QListWidgetItem* item) {
        m_settings.setBrush(withPreset(m_settings.brush(), m_entries[m_list->row(item)].preset.brush));
    }

    bool write(const Entry& entry) {
        try {
            folder().mkpath(".");
            writeFile(entry.file, encodeBrushPreset(entry.preset));
            return true;
        } catch (const Error& error) {
            showError(this, error.what());
            return false;
        }
    }

    void save() {
        load();
        // Files sort by their age, and a name that the user gives never becomes a path.
        const QString file = QDateTime::currentDateTimeUtc().toString("yyyyMMdd-hhmmsszzz-") +
                             QUuid::createUuid().toString(QUuid::Id128).left(8) + ".json";
        Entry entry;
        entry.file = toPath(folder().filePath(file));
        entry.preset.brush = withPreset({}, m_settings.brush());
        for (int number = 1; entry.preset.name.empty(); ++number) {
            if (const QString name = tr("My Brush %1").arg(number); m_list->findItems(name, Qt::MatchExactly).empty())
                entry.preset.name = name.toStdString();
        }
        if (!write(entry))
            return;
        append(entry);
        drawPreviews({m_entries.back()});
        m_list->setCurrentRow(m_list->count() - 1);
        startRenaming();
    }

    void startRenaming() {
        m_window.showPanel("presetsPanel");
        m_list->scrollToItem(m_list->currentItem());
        m_list->editItem(m_list->currentItem());
    }

    void rename(QListWidgetItem* item) {
        Entry& entry = m_entries[m_list->row(item)];
        Entry renamed = entry;
        renamed.preset.name = item->text().simplified().toStdString();
        if (!entry.file.empty() && !renamed.preset.name.empty() && renamed.preset.name != entry.preset.name &&
            write(renamed))
            entry = renamed;
        const QSignalBlocker quiet(m_list);
        item->setText(toQString(entry.preset.name));
        item->setToolTip(plainToolTip(item->text()));
    }

    void remove() {
        const int row = m_list->currentRow();
        const Entry entry = m_entries[row];
        if (!confirm(this, tr("Delete the preset “%1”?").arg(toQString(entry.preset.name)),
                     tr("This cannot be undone."), tr("Delete")))
            return;
        if (QFile file(entry.file); file.exists() && !file.remove())
            return showError(this, tr("%1: cannot be deleted: %2").arg(file.fileName(), file.errorString()));
        m_list->setCurrentRow(-1);
        delete m_list->takeItem(row);
        m_entries.erase(m_entries.begin() + row);
    }

    MainWindow& m_window;
    BrushSettings& m_settings;
    ItemList* m_list = new ItemList("presetList");
    std::vector<Entry> m_entries; // as the list's rows
    size_t m_lastId = 0;
};

} // namespace

void addPresetsPanel(MainWindow& window) {
    auto* panel = new PresetsPanel(window);
    QDockWidget* dock = window.addPanel("presetsPanel", PresetsPanel::tr("Brushes"), panel, DockPlace::Left);
    // Later, since a panel that goes behind another tab is first shown for a moment.
    QObject::connect(
        dock, &QDockWidget::visibilityChanged, panel,
        [panel] {
            if (!panel->visibleRegion().isEmpty())
                panel->load();
        },
        Qt::QueuedConnection);
}

} // namespace spolvero
