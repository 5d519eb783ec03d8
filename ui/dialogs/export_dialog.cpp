#include "dialogs/export_dialog.h"

#include "conversions.h"
#include "dialogs/file_choosers.h"
#include "io/export.h"
#include "io/export/preset.h"
#include "theme.h"
#include "widgets/form.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QSpinBox>
#include <algorithm>

namespace spolvero {
namespace {

struct Format {
    QString title;
    std::vector<std::string> extensions;
    bool isUvLayout = false;
};

std::vector<Format> formats() {
    return {{ExportDialog::tr("Textures: PNG"), {".png"}},
            {ExportDialog::tr("Textures: JPEG"), {".jpg", ".jpeg"}},
            {ExportDialog::tr("Textures: TIFF"), {".tif", ".tiff"}},
            {ExportDialog::tr("Textures: Targa"), {".tga"}},
            {ExportDialog::tr("Textures: OpenEXR"), {".exr"}},
            {ExportDialog::tr("Model with textures: GLB"), {".glb"}},
            {ExportDialog::tr("Model with textures: glTF"), {".gltf"}},
            {ExportDialog::tr("Model with textures: OBJ"), {".obj"}},
            {ExportDialog::tr("Layers: OpenRaster"), {".ora"}},
            {ExportDialog::tr("UV layout: PNG"), {".png"}, true}};
}

/// Steps by doubling, and below its least size leaves the size alone.
class SizeBox : public QSpinBox {
public:
    void stepBy(int steps) override {
        const int usual = 2048;
        setValue(value() == 0 ? usual : steps > 0 ? 2 * value() : value() / 2 < smallestTextureSide ? 0 : value() / 2);
    }
};

} // namespace

ExportDialog::ExportDialog(QWidget* parent, Document document, const ExportSettings& settings)
    : QDialog(parent), m_document(std::move(document)), m_form(new QFormLayout(this)),
      m_summary(plainLabel({}, "hint")), m_files(new QListWidget) {
    setWindowTitle(tr("Export"));
    setMinimumWidth(600);
    m_form->setContentsMargins(18, 16, 18, 14);
    m_form->setSpacing(8);
    m_typingPause.setSingleShot(true);
    m_typingPause.setInterval(150);
    connect(&m_typingPause, &QTimer::timeout, this, &ExportDialog::showFiles);
    addPathFields(settings);
    addPresetField(settings.options.preset);
    addTextureFields(settings.options);

    m_summary->setObjectName("exportSummary");
    m_summary->setWordWrap(true);
    m_files->setObjectName("exportFiles");
    m_files->setSelectionMode(QAbstractItemView::NoSelection);
    m_files->setIconSize({16, 16});
    m_files->setFocusPolicy(Qt::NoFocus);
    m_form->addRow(m_summary);
    m_form->addRow(m_files);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_export = buttons->addButton(tr("Export"), QDialogButtonBox::AcceptRole);
    m_form->addRow(buttons);
    m_export->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    connect(m_path, &QLineEdit::textChanged, this, &ExportDialog::followPath);
    for (QLineEdit* field : findChildren<QLineEdit*>())
        connect(field, &QLineEdit::textChanged, &m_typingPause, qOverload<>(&QTimer::start));
    for (QSpinBox* field : {m_size, m_padding})
        connect(field, &QSpinBox::valueChanged, &m_typingPause, qOverload<>(&QTimer::start));
    for (QComboBox* field : {m_format, m_preset, m_bits})
        connect(field, &QComboBox::activated, this, &ExportDialog::showFiles);
    followPath();
    showFiles();
}

template <class Control>
Control* ExportDialog::addField(const QString& name, const QString& label, const QString& tip) {
    auto* control = new Control;
    control->setObjectName(name);
    control->setToolTip(plainToolTip(tip));
    m_form->addRow(label, control);
    return control;
}

void ExportDialog::addPathFields(const ExportSettings& settings) {
    m_format = addField<QComboBox>("exportFormat", tr("Format"), tr("What to write."));
    for (const Format& format : formats()) {
        m_format->addItem(format.title);
        if (format.isUvLayout && settings.options.uvLayout)
            m_format->setCurrentIndex(m_format->count() - 1);
    }
    connect(m_format, &QComboBox::activated, this, [this](int index) {
        Path path = toPath(m_path->text());
        if (exportKindOf(path))
            path.replace_extension();
        m_path->setText(QDir::toNativeSeparators(toQString(path += formats()[index].extensions.front())));
        followPath();
    });

    m_path = new QLineEdit(QDir::toNativeSeparators(toQString(settings.path)));
    m_path->setObjectName("exportPath");
    auto* button = new QPushButton(tr("Browse…"));
    button->setAutoDefault(false);
    connect(button, &QPushButton::clicked, this, &ExportDialog::browse);
    auto* row = new QHBoxLayout;
    row->addWidget(m_path);
    row->addWidget(button);
    m_form->addRow(tr("File"), row);
}

void ExportDialog::addPresetField(const std::string& preset) {
    m_preset = addField<QComboBox>("exportPreset", tr("Preset"), tr("How the channels are packed into textures."));
    for (const BuiltInPreset& builtIn : builtInExportPresets()) {
        if (m_preset->count() == 0)
            m_preset->addItem(tr("A texture for each channel"), QString());
        else
            m_preset->addItem(toQString(parsePreset(builtIn.json).title), builtIn.name);
    }
    m_preset->addItem(tr("From a file…"));
    choosePreset(toQString(preset));
    connect(m_preset, &QComboBox::activated, this, [this](int index) {
        if (index < m_preset->count() - 1)
            return choosePreset(m_preset->itemData(index).toString());
        const std::optional<Path> file =
            chooseFile(this, tr("Export Preset"), "presets", {nameFilter(tr("Presets"), {".json"})});
        choosePreset(file ? toQString(*file) : m_chosenPreset);
    });
}

void ExportDialog::choosePreset(const QString& preset) {
    m_chosenPreset = preset;
    if (!preset.isEmpty() && m_preset->findData(preset) < 0)
        m_preset->insertItem(m_preset->count() - 1, QFileInfo(preset).fileName(), preset);
    m_preset->setCurrentIndex(preset.isEmpty() ? 0 : m_preset->findData(preset));
}

void ExportDialog::addTextureFields(const ExportOptions& options) {
    m_size = addField<SizeBox>("exportSize", tr("Size"), tr("Texels a side. Type any number, or 0 to keep the size."));
    m_size->setRange(0, largestTextureSide);
    m_size->setSpecialValueText(tr("As painted"));
    m_size->setValue(options.textureSide.value_or(0));

    m_bits = addField<QComboBox>("exportBits", tr("Depth"),
                                 tr("Automatic follows the model's own textures, and gives height 16 bits."));
    m_bits->addItems({tr("Automatic"), tr("8 bits"), tr("16 bits")});
    m_bits->setCurrentIndex(!options.sampleType ? 0 : options.sampleType == SampleType::Byte ? 1 : 2);

    m_padding =
        addField<QSpinBox>("exportPadding", tr("Padding"),
                           tr("How many texels the islands' colours reach into the gutter, so that no seam shows."));
    m_padding->setRange(-1, largestTextureSide);
    m_padding->setSpecialValueText(tr("The whole gutter"));
    m_padding->setValue(options.padding.value_or(-1));

    m_tiles = addField<QLineEdit>("exportTiles", tr("Tiles"), tr("The UDIM tiles to write."));
    m_tiles->setPlaceholderText(tr("All, or a list such as 1001,1003-1005"));
    QStringList tiles;
    for (const int udim : options.tiles)
        tiles << QString::number(udim);
    m_tiles->setText(tiles.join(','));

    m_names = addField<QLineEdit>(
        "exportNames", tr("Names"),
        tr("{name} is the file's name, {set} the texture set, {map} the kind of texture and {udim} the tile."));
    m_names->setPlaceholderText(tr("Automatic, or a pattern such as T_{set}_{map}.{udim}"));
    m_names->setText(toQString(options.names));
}

void ExportDialog::browse() {
    const Format format = formats()[m_format->currentIndex()];
    // One name can stand for several files, so the question about replacing them is ours.
    const QString chosen =
        QFileDialog::getSaveFileName(this, tr("Export"), m_path->text(), nameFilter(format.title, format.extensions),
                                     nullptr, QFileDialog::DontConfirmOverwrite);
    if (!chosen.isEmpty())
        m_path->setText(QDir::toNativeSeparators(chosen));
}

void ExportDialog::followPath() {
    const std::vector<Format> all = formats();
    const auto fitsName = [&](const Format& format) {
        return std::ranges::contains(format.extensions, lowerCaseExtension(toPath(m_path->text())));
    };
    if (const auto fitting = std::ranges::find_if(all, fitsName);
        fitting != all.end() && !fitsName(all[m_format->currentIndex()]))
        m_format->setCurrentIndex(static_cast<int>(fitting - all.begin()));

    const Format& format = all[m_format->currentIndex()];
    const std::string& extension = format.extensions.front();
    const std::optional<ExportKind> kind = exportKindOf("name" + extension);
    const bool isModel = kind == ExportKind::Obj || kind == ExportKind::Gltf;
    const bool isBaked = !format.isUvLayout && kind != ExportKind::Layers;
    const bool hasTiles = std::ranges::any_of(m_document.sets, &TextureSet::udim);
    const std::pair<QWidget*, bool> uses[] = {
        {m_preset, isBaked && kind != ExportKind::Gltf},
        {m_size, kind != ExportKind::Layers},
        {m_bits, !format.isUvLayout && extension != ".jpg" && extension != ".tga" && extension != ".exr"},
        {m_padding, isBaked},
        {m_tiles, hasTiles && !isModel},
        {m_names, extension != ".glb"}};
    for (const auto& [field, isUsed] : uses) {
        field->setEnabled(isUsed);
        m_form->labelForField(field)->setEnabled(isUsed);
    }
    m_form->setRowVisible(m_tiles, hasTiles);
}

ExportSettings ExportDialog::settings() const {
    const Format format = formats()[m_format->currentIndex()];
    Path path = toPath(m_path->text());
    if (path.has_filename() && !exportKindOf(path))
        path += format.extensions.front();
    ExportSettings chosen;
    chosen.path = toUtf8(path);
    ExportOptions& options = chosen.options;
    options.uvLayout = format.isUvLayout;
    if (m_preset->isEnabled())
        options.preset = m_chosenPreset.toStdString();
    if (m_size->isEnabled() && m_size->value() > 0)
        options.textureSide = std::max(m_size->value(), smallestTextureSide);
    if (m_bits->isEnabled() && m_bits->currentIndex() > 0)
        options.sampleType = m_bits->currentIndex() == 1 ? SampleType::Byte : SampleType::Short;
    if (m_padding->isEnabled() && m_padding->value() >= 0)
        options.padding = m_padding->value();
    if (m_names->isEnabled())
        options.names = m_names->text().toStdString();
    if (m_tiles->isEnabled() && !m_tiles->text().trimmed().isEmpty()) {
        const std::optional<std::vector<int>> tiles = parseTiles(m_tiles->text().toStdString());
        if (!tiles)
            throw Error(Text(tr("Tiles are UDIM numbers, such as 1001,1003-1005.").toStdString()));
        options.tiles = *tiles;
    }
    return chosen;
}

bool ExportDialog::showFiles() {
    m_typingPause.stop();
    m_files->clear();
    try {
        const ExportSettings chosen = settings();
        const Path path = pathFromUtf8(chosen.path);
        if (!path.is_absolute() || !path.has_filename() || !QFileInfo(toQString(path.parent_path())).isDir())
            throw Error(Text(tr("Choose a file name in a folder that exists.").toStdString()));
        const ExportPlan plan = planExport(m_document, path, chosen.options);
        const std::vector<Path> sources = sourcesAmong(m_document, plan.files);
        for (const Path& file : plan.files) {
            const QString name = toQString(file.filename());
            if (std::ranges::contains(sources, file))
                new QListWidgetItem(themeIcon("warning"), tr("%1 (replaces an original file)").arg(name), m_files);
            else
                new QListWidgetItem(themeIcon("file"),
                                    QFileInfo::exists(toQString(file)) ? tr("%1 (replaces a file)").arg(name) : name,
                                    m_files);
        }
        m_summary->setText(tr("Files to write: %1").arg(plan.files.size()));
    } catch (const Error& error) {
        m_summary->setText(QString::fromUtf8(error.what()));
    }
    m_export->setEnabled(m_files->count() > 0);
    return m_export->isEnabled();
}

void ExportDialog::accept() {
    if (showFiles())
        QDialog::accept();
}

} // namespace spolvero
