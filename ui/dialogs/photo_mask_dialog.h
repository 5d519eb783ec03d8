#pragma once

#include "image/image.h"

#include <QDialog>

namespace spolvero {

class MaskCanvas;

/// Paints out the parts of a photo that must not land on the model.
class PhotoMaskDialog : public QDialog {
    Q_OBJECT

public:
    /// `mask` may be null.
    PhotoMaskDialog(QWidget* parent, const QString& name, const QImage& photo, SharedImage mask);

    /// The one given, if it was not touched. Null when it hides nothing.
    SharedImage photoMask() const;

    void reject() override;

private:
    SharedImage m_original;
    MaskCanvas* m_canvas;
};

} // namespace spolvero
