#include "document/material_maps.h"
#include "io/export/plan.h"
#include "io/export/texture_plan.h"
#include "io/naming_errors.h"
#include "io/open_raster.h"

namespace spolvero {

ExportPlan planLayerExport(const Document& document, const Path& path, const ExportOptions& options) {
    ExportPlan plan;
    FileNames names(document, path, options.names);
    std::vector<Canvas> canvases;
    for (const Canvas canvas : document.canvases()) {
        if (exportedSize(document, canvas, options) != document.sets[canvas.set].size)
            throw Error(toUtf8(path), translate("Export", "layers are exported only at the size they were painted"));
        for (const Channel channel : document.channelsOf(canvas.set)) {
            canvases.push_back(canvas.in(channel));
            plan.files.push_back(names.ofTexture(canvas, channel == Channel::BaseColour ? "" : keyOf(channel),
                                                 toUtf8(path.extension())));
        }
    }
    plan.write = [&document, options, canvases, files = plan.files](PendingFiles& pending, const Progress& progress) {
        const double count = files.size();
        for (size_t i = 0; i < files.size(); ++i) {
            const Canvas canvas = canvases[i];
            const SharedImage own = textureOf(document.model->materials[canvas.set], canvas.channel, canvas.udim);
            const SampleType type = options.sampleType.value_or(canvas.channel == Channel::Height ? SampleType::Short
                                                                : own                             ? own->type()
                                                                                                  : SampleType::Byte);
            pending.write(files[i], namingErrors(toUtf8(files[i]), [&] {
                              return encodeOpenRaster(document, canvas, std::min(type, SampleType::Short),
                                                      progress.step(i / count, (i + 1) / count));
                          }));
        }
    };
    return plan;
}

} // namespace spolvero
