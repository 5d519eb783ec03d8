#include "alignment/lens_dialog.h"

#include "camera/projection.h"
#include "conversions.h"
#include "dialogs/file_choosers.h"
#include "document/photo.h"
#include "io/camera_file.h"
#include "io/image_file.h"
#include "widgets/form.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace spolvero {
namespace {

struct LensKind {
    LensModel model;
    std::optional<LensSourceKind> source;
    QString name;
    QString about;
};

std::vector<LensKind> lensKinds() {
    return {
        {LensModel::Perspective,
         {},
         LensDialog::tr("Ordinary"),
         LensDialog::tr("Straight lines stay straight. A rough angle will do: aligning by points refines it.")},
        {LensModel::Equidistant,
         {},
         LensDialog::tr("Fisheye"),
         LensDialog::tr("Equidistant, the best guess for an unknown fisheye. A dark rim is found and left out.")},
        {LensModel::Equisolid,
         {},
         LensDialog::tr("Fisheye, equisolid"),
         LensDialog::tr("Keeps areas, and squeezes the edge of the picture.")},
        {LensModel::Stereographic,
         {},
         LensDialog::tr("Fisheye, stereographic"),
         LensDialog::tr("Keeps shapes, and stretches the edge of the picture.")},
        {LensModel::Equirectangular,
         {},
         LensDialog::tr("Panorama"),
         LensDialog::tr("Equirectangular: all the way round, with the horizon across the middle.")},
        {LensModel::Orthographic,
         {},
         LensDialog::tr("Orthographic"),
         LensDialog::tr("No perspective, as in a plan or an orthophoto.")},
        {LensModel::OCamCalib, LensSourceKind::Calibration, LensDialog::tr("Calibration file"),
         LensDialog::tr("From OpenCV, OCamCalib or Kalibr, or the lens of any camera file.")},
        {LensModel::DirectionTable, LensSourceKind::Table, LensDialog::tr("ST-map or direction table"),
         LensDialog::tr("An image with 16-bit or float samples. It is kept in the project.")},
        {LensModel::PlugIn, LensSourceKind::PlugIn, LensDialog::tr("Plug-in"),
         LensDialog::tr("A shared library that computes the lens. It is a program: choose only one that you trust.")},
    };
}

constexpr int calibrationKind = 6;

} // namespace

LensDialog::LensDialog(QWidget* parent, const Lens& current, double modelWidth, bool hasOtherPhotos,
                       const Path& calibration)
    : QDialog(parent), m_form(new Form), m_path(new QLineEdit) {
    setWindowTitle(tr("Lens"));
    const LensDescription& lens = current.description();
    const std::vector<LensKind> kinds = lensKinds();
    const auto kind = std::ranges::find(kinds, lens.model, &LensKind::model);
    m_kind = kind == kinds.end() || !calibration.empty() ? calibrationKind : static_cast<int>(kind - kinds.begin());
    const auto left = current.unproject({0, lens.size.y / 2.0});
    const auto right = current.unproject({lens.size.x, lens.size.y / 2.0});
    if (!current.isOrthographic())
        m_choice.fieldOfView = left && right ? thetaOf(*left) + thetaOf(*right) : 2 * current.thetaLimit();
    m_choice.width = current.isOrthographic() ? lens.size.x / lens.focalLength.x : modelWidth;

    QStringList names;
    for (const LensKind& each : kinds)
        names << each.name;
    m_form->addChoice({"lensKind", tr("Kind")}, names,
                      {[this] { return m_kind; },
                       [this](int chosen) {
                           const bool wasOrdinary = std::exchange(m_kind, chosen) == 0;
                           if (wasOrdinary != (chosen == 0))
                               m_choice.fieldOfView = (chosen == 0 ? 60 : 180) * degree;
                           listLenses();
                       }});
    m_about = m_form->addHint({});
    const Binding<LensChoice> choice = bindVariable(m_choice);
    const Binding<double> angle = bindNumber(choice, &LensChoice::fieldOfView, degree);
    const QString angleTip = tr("The angle that the photo spans from side to side.");
    m_angle = m_form->addSlider({"lensAngle", tr("Photo's width"), angleTip}, {1, 170, "°", 1}, angle);
    m_wideAngle = m_form->addSlider({"lensWideAngle", tr("Photo's width"), angleTip}, {20, 350, "°", 1}, angle);
    m_width = m_form->addSlider({"lensWidth", tr("Photo's width"), tr("As a share of the model's size.")},
                                {1, 1000, "%", 1, true}, bindNumber(choice, &LensChoice::width, modelWidth * percent));
    buildFileFields();
    m_form
        ->addSwitch({"lensForLayer", tr("For all of the layer's photos")},
                    bindMember(choice, &LensChoice::isForWholeLayer))
        ->setVisible(hasOtherPhotos);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    m_accept = buttons->button(QDialogButtonBox::Ok);
    buttons->setContentsMargins(10, 0, 10, 4);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_form, 1);
    layout->addWidget(buttons);
    setMinimumSize(fontMetrics().height() * 30, fontMetrics().height() * 16);

    connect(m_form, &Form::edited, this, &LensDialog::showFields);
    connect(m_path, &QLineEdit::textChanged, this, &LensDialog::listLenses);
    // A plug-in's path is not filled in: it may come from somebody else's project.
    m_path->setText(toQString(calibration));
    showFields();
}

void LensDialog::buildFileFields() {
    m_fileFields = m_form->addGroup();
    m_path->setObjectName("lensFile");
    auto* browse = new QPushButton(tr("File…"));
    browse->setAutoDefault(false);
    connect(browse, &QPushButton::clicked, this, [this] {
        const QString filter = sourceKind() == LensSourceKind::PlugIn ? nameFilter(tr("Plug-ins"), {".so"})
                               : sourceKind() == LensSourceKind::Table
                                   ? nameFilter(tr("Images"), readableImageExtensions())
                                   : nameFilter(tr("Calibrations"), cameraFileExtensions());
        if (const auto path = chooseFile(this, tr("Lens"), "lens", {filter}))
            m_path->setText(toQString(*path));
    });
    m_fileFields->addRow({m_path, browse});
    m_names = new QComboBox;
    m_names->setObjectName("lensName");
    m_fileFields->addWidget(m_names);

    const Binding<TableMeaning> table = bindVariable(m_table);
    m_tableFields = m_form->addGroup();
    m_tableFields->addChoice({"tableKind", tr("The image holds")},
                             {tr("Directions"), tr("An ST-map that undistorts"), tr("An ST-map that redistorts")},
                             bindIndex(table, &TableMeaning::kind));
    m_tableAngle = m_tableFields->addSlider(
        {"tableAngle", tr("Undistorted width"), tr("The angle that the undistorted view spans from side to side.")},
        {1, 179, "°", 3}, bindNumber(table, &TableMeaning::fieldOfView, degree));
}

std::optional<LensSourceKind> LensDialog::sourceKind() const {
    return lensKinds().at(m_kind).source;
}

void LensDialog::listLenses() {
    m_names->clear();
    if (sourceKind() == LensSourceKind::Calibration && QFileInfo(m_path->text()).isFile()) {
        try {
            m_names->addItems(toQStrings(lensNamesIn(toPath(m_path->text()))));
        } catch (const Error& error) {
            showFields();
            m_about->setText(QString::fromUtf8(error.what()));
            m_accept->setEnabled(false);
            return;
        }
    }
    showFields();
}

void LensDialog::showFields() {
    const LensKind kind = lensKinds().at(m_kind);
    m_about->setText(kind.about);
    m_angle->setVisible(kind.model == LensModel::Perspective);
    m_wideAngle->setVisible(kind.model == LensModel::Equidistant || kind.model == LensModel::Equisolid ||
                            kind.model == LensModel::Stereographic);
    m_width->setVisible(kind.model == LensModel::Orthographic);
    m_fileFields->setVisible(kind.source.has_value());
    m_names->setVisible(m_names->count() > 1);
    m_tableFields->setVisible(kind.source == LensSourceKind::Table);
    m_tableAngle->setVisible(m_table.kind != TableKind::Directions);
    m_accept->setEnabled(!kind.source || QFileInfo(m_path->text()).isFile());
}

LensChoice LensDialog::choice() const {
    LensChoice chosen = m_choice;
    chosen.model = lensKinds().at(m_kind).model;
    chosen.fieldOfView = std::min(chosen.fieldOfView, (chosen.model == LensModel::Perspective ? 170 : 350) * degree);
    if (const auto kind = sourceKind())
        chosen.source = LensSource{toPath(m_path->text()), *kind, m_names->currentText().toStdString(), m_table};
    return chosen;
}

} // namespace spolvero
