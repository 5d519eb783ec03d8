#pragma once

#include "io/lens_file.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QLineEdit;

namespace spolvero {

class Form;

/// A lens as the user asks for it, before it is fitted to a photo.
struct LensChoice {
    LensModel model = LensModel::Perspective;
    double fieldOfView = 1;           ///< Across the photo's width.
    double width = 1;                 ///< Of an orthographic photo, in units of the mesh.
    std::optional<LensSource> source; ///< Takes the place of the above.
    std::optional<bool> isFisheye;
    bool isForWholeLayer = false;
};

class LensDialog : public QDialog {
    Q_OBJECT

public:
    /// Starts from `current`, or from `calibration` unless that is empty.
    LensDialog(QWidget* parent, const Lens& current, double modelWidth, bool hasOtherPhotos, const Path& calibration);

    LensChoice choice() const;

private:
    std::optional<LensSourceKind> sourceKind() const;
    void buildFileFields();
    void listLenses();
    void showFields();

    LensChoice m_choice;
    TableMeaning m_table{TableKind::Directions, 1};
    int m_kind = 0;
    Form* m_form;
    QLabel* m_about = nullptr;
    QWidget* m_angle = nullptr;
    QWidget* m_wideAngle = nullptr;
    QWidget* m_width = nullptr;
    Form* m_fileFields = nullptr;
    Form* m_tableFields = nullptr;
    QWidget* m_tableAngle = nullptr;
    QLineEdit* m_path;
    QComboBox* m_names = nullptr;
    QPushButton* m_accept = nullptr;
};

} // namespace spolvero
