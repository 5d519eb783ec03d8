#pragma once

#include "document/document.h"
#include "document/export_settings.h"

#include <QDialog>
#include <QTimer>

class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QListWidget;
class QSpinBox;

namespace spolvero {

/// Asks how to export, and lists the files that would be written. It accepts only settings that work.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    ExportDialog(QWidget* parent, Document document, const ExportSettings& settings);

    /// Throws Error for a list of tiles that is not one.
    ExportSettings settings() const;
    void accept() override;

private:
    void addPathFields(const ExportSettings& settings);
    void addPresetField(const std::string& preset);
    void addTextureFields(const ExportOptions& options);
    template <class Control>
    Control* addField(const QString& name, const QString& label, const QString& tip);
    void browse();
    void choosePreset(const QString& preset);
    /// Makes the format agree with the file's name, and shows the fields that it has.
    void followPath();
    /// False when the settings do not work.
    bool showFiles();

    Document m_document;
    QFormLayout* m_form;
    QLineEdit* m_path = nullptr;
    QComboBox* m_format = nullptr;
    QComboBox* m_preset = nullptr;
    QSpinBox* m_size = nullptr;
    QComboBox* m_bits = nullptr;
    QSpinBox* m_padding = nullptr;
    QLineEdit* m_tiles = nullptr;
    QLineEdit* m_names = nullptr;
    QLabel* m_summary;
    QListWidget* m_files;
    QPushButton* m_export = nullptr;
    QString m_chosenPreset;
    QTimer m_typingPause;
};

} // namespace spolvero
