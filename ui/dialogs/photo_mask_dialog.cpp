#include "dialogs/photo_mask_dialog.h"

#include "conversions.h"
#include "dialogs/messages.h"
#include "widgets/form.h"
#include "widgets/mask_canvas.h"

#include <QAction>
#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QLabel>

namespace spolvero {
namespace {

QImage coverOf(const Image& mask) {
    QImage cover(mask.size().x, mask.size().y, QImage::Format_Alpha8);
    const QImage colours = toQImage(mask);
    for (int y = 0; y < cover.height(); ++y) {
        const auto* row = reinterpret_cast<const QRgb*>(colours.constScanLine(y));
        std::transform(row, row + cover.width(), cover.scanLine(y), [](QRgb pixel) { return 255 - qRed(pixel); });
    }
    return cover;
}

SharedImage maskOf(const QImage& cover) {
    auto mask = std::make_shared<Image>(ivec2(cover.width(), cover.height()), SampleType::Byte);
    bool hidesAny = false;
    for (int y = 0; y < cover.height(); ++y) {
        const uchar* covered = cover.constScanLine(y);
        for (int x = 0; x < cover.width(); ++x) {
            std::fill_n(mask->row(y) + 4 * x, 3, 255 - covered[x]);
            mask->row(y)[4 * x + 3] = 255;
            hidesAny |= covered[x] > 0;
        }
    }
    return hidesAny ? mask : nullptr;
}

} // namespace

PhotoMaskDialog::PhotoMaskDialog(QWidget* parent, const QString& name, const QImage& photo, SharedImage mask)
    : QDialog(parent), m_original(std::move(mask)),
      m_canvas(new MaskCanvas(photo, m_original ? coverOf(*m_original) : QImage())) {
    setWindowTitle(tr("Mask %1").arg(name));
    resize(parent->size() * 0.85);
    const auto addCommand = [this](const QString& text, const QString& keys, const std::function<void()>& run) {
        return addAction(text, QKeySequence(keys), this, run);
    };

    auto* form = new Form;
    form->setFixedWidth(fontMetrics().height() * 16);
    form->addHint(tr("Paint over what must not land on the model, such as a tree or a passer-by. Hold Ctrl, or use the "
                     "right button, to bring it back. The wheel zooms and the middle button pans."));
    const Binding<MaskBrush> brush{[this] { return m_canvas->brush(); },
                                   [this](const MaskBrush& changed) { m_canvas->setBrush(changed); }};
    form->addHeading(tr("Brush"));
    ValueSlider* size = form->addSlider({"maskSize", tr("Size")}, {2, 600, tr(" px"), 0, true},
                                        bindNumber(brush, &MaskBrush::radius, 0.5));
    form->addSlider({"maskHardness", tr("Hardness")}, {0, 100, "%"}, bindNumber(brush, &MaskBrush::hardness, percent));
    form->addHeading(tr("Mask"));
    form->addButtons({addCommand(tr("Undo"), "Ctrl+Z", [this] { m_canvas->undo(); }),
                      addCommand(tr("Redo"), "Ctrl+Shift+Z", [this] { m_canvas->redo(); })});
    form->addButtons({addCommand(tr("Invert"), "Ctrl+I", [this] { m_canvas->invert(); }),
                      addCommand(tr("Clear"), {}, [this] { m_canvas->clear(); })});
    addCommand({}, "]", [size] { size->edit(size->value() * 1.2 + 1); });
    addCommand({}, "[", [size] { size->edit((size->value() - 1) / 1.2); });

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->setContentsMargins(10, 0, 10, 10);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* side = new QVBoxLayout;
    side->addWidget(form, 1);
    side->addWidget(buttons);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_canvas, 1);
    layout->addLayout(side);
    m_canvas->setFocus();
}

void PhotoMaskDialog::reject() {
    if (!m_canvas->isModified() ||
        confirm(this, tr("Discard the changes to this mask?"), tr("They cannot be brought back."), tr("Discard")))
        QDialog::reject();
}

SharedImage PhotoMaskDialog::photoMask() const {
    return m_canvas->isModified() ? maskOf(m_canvas->cover()) : m_original;
}

} // namespace spolvero
