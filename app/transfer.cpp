#include "rays/transfer.h"

#include "bake/photo_bake.h"
#include "composite/flatten.h"
#include "document/unwrapping.h"
#include "gpu/headless_context.h"
#include "io/document_file.h"
#include "io/image_file.h"
#include "terminal.h"
#include "verb_run.h"
#include "verbs.h"

#include <algorithm>
#include <sstream>
#include <utility>

namespace spolvero {
namespace {

TransferOptions transferOptions(const Arguments& arguments) {
    TransferOptions chosen{.straightRays = arguments.has(options::straightRays)};
    std::istringstream list(arguments.text(options::maps));
    for (std::string key; std::getline(list, key, ',');) {
        const auto* known = std::ranges::find(transferMapKeys, key);
        if (known == transferMapKeys.end())
            arguments.refuse(options::maps, "some of colour,vertex-colour,material,normal,height,occlusion");
        chosen.maps.insert(static_cast<TransferMap>(known - transferMapKeys.begin()));
    }
    if (const std::optional<double> distance = arguments.number(options::distance, 0.001, 100))
        chosen.distance = *distance / 100;
    if (const std::optional<double> distance = arguments.number(options::occlusionDistance, 0.1, 100))
        chosen.occlusion.distance = *distance / 100;
    if (const std::optional<size_t> quality = arguments.choice(options::quality))
        chosen.occlusion.quality = static_cast<BakeQuality>(*quality);
    return chosen;
}

void transferOnto(const Arguments& arguments) {
    VerbRun run(arguments);
    TransferOptions chosen = transferOptions(arguments);
    std::error_code absent;
    if (!arguments.has(options::replaceSources) &&
        equivalent(arguments.path(options::from), arguments.path(options::out), absent))
        throw Error(arguments.text(options::out),
                    Text("is also the source, and was not replaced. Choose another name."));
    Document document = run.open(arguments.path(options::mesh));
    Notices notices;
    Document source =
        readModelOrProject(arguments.path(options::from), notices, terminalProgress("Reading the source"));
    printNotices(notices);
    if (chosen.maps.empty())
        chosen.maps = usualMapsOf(source);
    for (const TransferMap map : {TransferMap::VertexColour, TransferMap::Material}) {
        if (chosen.maps.contains(map) && !mapsOfferedBy(source).contains(map))
            throw Error(toUtf8(arguments.path(options::from)),
                        Text("has nothing for the map '%1'").arg(transferMapKeys[static_cast<size_t>(map)]));
    }

    const HeadlessContext context;
    bakeOutdatedLayers(source, readPhoto, terminalProgress("Baking the source's photo layers"));
    run.unwrap(document, partsWithoutUvs(document));
    printNotices(repeatingUvNotices(document));
    run.checkSpares(source, document);
    run.startBaking(document);
    Transfer baked = transfer(source, document, chosen, terminalProgress("Baking"));
    baked.misses.visible = arguments.has(options::showMisses);
    if (baked.missedShare > 0) {
        baked.notices.push_back(Text("%1 % of the rays met nothing at --distance %2. --show-misses marks where.")
                                    .arg(std::ceil(1000 * baked.missedShare) / 10)
                                    .arg(std::round(1e5 * baked.distance) / 1000)
                                    .str());
    }
    const bool writesHeight =
        chosen.maps.contains(TransferMap::Height) && !looksLikeProjectFile(arguments.path(options::out));
    const bool normalsHoldHeight = writesHeight && !std::exchange(baked.layers.at(TransferMap::Height).visible, true);
    baked.addTo(document);
    if (writesHeight) {
        baked.notices.push_back(Text("From black to white, the height map spans %1 of the model's units.")
                                    .arg(heightScaleOf(document, document.model->mesh.bounds()))
                                    .str());
    }
    // The height map is written, and tilts nothing.
    if (normalsHoldHeight)
        document.heightRange = 0;
    printNotices(baked.notices);
    run.checkSpares(source, document);
    run.finish(document);
}

} // namespace

Verb transferVerb() {
    return {"transfer",
            "Bakes one model's colour and shape onto another's UVs.",
            false,
            {options::from, options::mesh, options::out},
            VerbRun::optionsWith({options::maps, options::distance, options::straightRays, options::showMisses,
                                  options::occlusionDistance, options::quality}),
            transferOnto};
}

} // namespace spolvero
