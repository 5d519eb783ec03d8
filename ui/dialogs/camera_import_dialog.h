#pragma once

#include "io/camera_file.h"

#include <QDialog>

class QLineEdit;

namespace spolvero {

/// Asks for a camera file and the folder of its photos, which it looks for nearby.
class CameraImportDialog : public QDialog {
    Q_OBJECT

public:
    /// `cameras` may be empty.
    CameraImportDialog(QWidget* parent, const Path& cameras);

    PhotoImport import() const;

private:
    void suggestPhotoFolder();

    QLineEdit* m_cameras;
    QLineEdit* m_photos;
};

} // namespace spolvero
