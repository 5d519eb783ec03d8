#include "baking/bake_fields.h"

#include "widgets/form.h"

#include <QCoreApplication>

namespace spolvero {
namespace {

struct BakeFields {
    Q_DECLARE_TR_FUNCTIONS(BakeFields)
};

} // namespace

void addOcclusionFields(Form& form, OcclusionOptions& options) {
    const Binding<OcclusionOptions> all = bindVariable(options);
    form.addSlider({"occlusionDistance", BakeFields::tr("Reach of the shade"),
                    BakeFields::tr("Surface that is farther away casts no shade. A share of the model's size.")},
                   {0.1, 100, "%", 1, true}, bindNumber(all, &OcclusionOptions::distance, percent));
    form.addChoice({"occlusionQuality", BakeFields::tr("Quality")},
                   {BakeFields::tr("Draft"), BakeFields::tr("Normal"), BakeFields::tr("Fine")},
                   bindIndex(all, &OcclusionOptions::quality));
}

} // namespace spolvero
