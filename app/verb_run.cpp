#include "verb_run.h"

#include "bake/photo_bake.h"
#include "document/photo_set.h"
#include "document/texture_sets.h"
#include "document/unwrapping.h"
#include "gpu/headless_context.h"
#include "image/hex_colour.h"
#include "io/export/preset.h"
#include "io/image_file.h"
#include "io/model_file.h"
#include "io/project_file.h"
#include "shapes/broken_functions.h"
#include "terminal.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <algorithm>

namespace spolvero {
namespace {

DocumentOptions documentOptions(const Arguments& arguments) {
    DocumentOptions chosen{.textureSide = arguments.wholeNumber(options::size, smallestTextureSide, largestTextureSide),
                           .udim = arguments.has(options::udim)};
    if (arguments.has(options::background)) {
        const std::optional<vec3> colour = parseHexColour(arguments.text(options::background));
        if (!colour)
            arguments.refuse(options::background, "a colour such as '#e0a060'");
        chosen.background = vec4(*colour, 1);
    }
    return chosen;
}

ExportOptions exportOptions(const Arguments& arguments) {
    const std::optional<ExportKind> kind = exportKindOf(arguments.path(options::out));
    ExportOptions chosen;
    chosen.padding = arguments.wholeNumber(options::padding, 0, largestTextureSide);
    chosen.textureSide = documentOptions(arguments).textureSide;
    if (const std::optional<size_t> bits = arguments.choice(options::bits))
        chosen.sampleType = *bits == 0 ? SampleType::Byte : SampleType::Short;
    chosen.names = arguments.text(options::names);
    chosen.preset = arguments.text(options::preset);
    if (!builtInPreset(chosen.preset) && !arguments.path(options::preset).has_extension() &&
        !exists(arguments.path(options::preset)))
        arguments.refuse(options::preset, "a JSON file or one of " + namesOfBuiltInPresets());
    chosen.uvLayout = arguments.has(options::uvLayout);
    if (chosen.uvLayout && kind != ExportKind::Textures)
        arguments.refuse(options::out, "the name of an image for --uv-layout");
    if (arguments.has(options::tiles)) {
        const std::optional<std::vector<int>> tiles = parseTiles(arguments.text(options::tiles));
        if (!tiles)
            arguments.refuse(options::tiles, "UDIM numbers such as 1001,1003-1005");
        if (kind != ExportKind::Textures && kind != ExportKind::Layers)
            throw UsageError("--tiles is for textures and layers. A model or a project needs all of its tiles.");
        chosen.tiles = *tiles;
    }
    return chosen;
}

double millisecondsAt(const std::vector<double>& sortedSeconds, double share) {
    return 1000 * sortedSeconds[static_cast<size_t>(std::ceil(share * static_cast<double>(sortedSeconds.size()))) - 1];
}

Document openProject(const Path& path, const DocumentOptions& chosen) {
    if (chosen.udim)
        throw UsageError("--udim is for models. A project has its tiles already.");
    Document document = readProject(path, terminalProgress("Reading the project"));
    if (hasUserFunctions(document)) {
        const HeadlessContext context;
        printNotices(brokenFunctionNotices(document));
    }
    for (TextureSet& set : document.sets)
        set.background = chosen.background ? chosen.background : set.background;
    return document;
}

Document openModel(const Path& path, const DocumentOptions& chosen, bool keepSourceContents) {
    Notices notices;
    Model model =
        readModel(path, notices, {.keepSourceContents = keepSourceContents}, terminalProgress("Reading the model"));
    printNotices(notices);
    return newDocument(std::make_shared<const Model>(std::move(model)), chosen);
}

/// Materials that lack the set keep their UVs.
Document onUvSet(const Document& document, const Path& path, const std::string& wanted, const DocumentOptions& chosen) {
    const Mesh& mesh = document.model->mesh;
    std::string names;
    for (uint32_t uvSet = 0; uvSet < std::max<size_t>(mesh.uvSets.size(), 1); ++uvSet) {
        names += (uvSet > 0 ? ", " : "") + uvSetName(mesh, uvSet);
        if (wanted != uvSetName(mesh, uvSet) && wanted != std::to_string(uvSet))
            continue;
        std::vector<SetChange> changes;
        for (int set = 0; set < std::ssize(document.sets); ++set) {
            SetChange& change =
                changes.emplace_back(SetChange{.set = set, .uvs = uvChoiceIn(*document.model, set, uvSet)});
            if (chosen.textureSide)
                change.size = ivec2(*chosen.textureSide);
            if (chosen.udim)
                change.udim = true;
        }
        return withChangedSets(document, changes, terminalProgress("Changing the UV set"));
    }
    throw Error(toUtf8(path), Text("has no UV set \"%1\". It has: %2").arg(wanted).arg(names));
}

} // namespace

Document openDocument(const Arguments& arguments, const Path& path, bool keepSourceContents) {
    const DocumentOptions chosen = documentOptions(arguments);
    Document document =
        looksLikeProjectFile(path) ? openProject(path, chosen) : openModel(path, chosen, keepSourceContents);
    if (arguments.has(options::uvSet))
        document = onUvSet(document, path, arguments.text(options::uvSet),
                           looksLikeProjectFile(path) ? DocumentOptions() : chosen);
    const Document opened = document;
    for (PartSettings& part : document.parts) {
        part.twoSided |= arguments.has(options::twoSided);
        part.flipped ^= arguments.has(options::flip);
    }
    for (Layer& layer : document.layers)
        layer.needsBake |= layer.photos && !takesPhotosAlike(opened, document);
    return document;
}

std::vector<Option> VerbRun::optionsWith(std::vector<Option> own) {
    own.insert(own.end(), {options::size, options::udim, options::uvSet, options::background, options::unwrap,
                           options::mergeSets, options::padding, options::preset, options::bits, options::names,
                           options::tiles, options::linkPhotos, options::replaceSources, options::report});
    return own;
}

std::vector<Option> VerbRun::surfaceOptionsWith(std::vector<Option> own) {
    own.insert(own.end(), {options::visibility, options::fade, options::twoSided, options::flip});
    return optionsWith(std::move(own));
}

VerbRun::VerbRun(const Arguments& arguments)
    : m_arguments(arguments), m_out(arguments.path(options::out)), m_export(exportOptions(arguments)),
      m_mayReplaceSources(arguments.has(options::replaceSources)),
      m_visibility(static_cast<VisibilityTest>(arguments.choice(options::visibility).value_or(0))) {
    if (!exportKindOf(m_out) && !looksLikeProjectFile(m_out))
        arguments.refuse(options::out,
                         "a name that ends in .png, .jpg, .tif, .exr, .tga, .obj, .gltf, .glb, .ora or .spolvero");
    if (const std::vector<double> fade = arguments.numbers(options::fade, 2, 0, 90); !fade.empty()) {
        if (fade[0] > fade[1])
            arguments.refuse(options::fade, "two angles, the smaller first");
        m_angleFade = {fade[0] * degree, fade[1] * degree};
    }
}

Document VerbRun::open(const Path& path) {
    std::error_code absent;
    if (!m_mayReplaceSources && equivalent(path, m_out, absent))
        throw Error(toUtf8(m_out),
                    Text("is also the input, and was not replaced. Choose another name, or give --replace-sources."));
    // Opened now, so that a save by anyone else in the meantime is noticed.
    if (looksLikeProjectFile(path) && equivalent(path, m_out, absent))
        m_changedInPlace.open(path);
    if (m_export.textureSide && looksLikeProjectFile(path) && looksLikeProjectFile(m_out))
        throw UsageError("--size cannot change the textures of a project, only those exported from it.");
    const bool reusesSource = looksLikeProjectFile(m_out) || exportKindOf(m_out) == ExportKind::Gltf;
    return withVertexColoursAsTextures(openDocument(m_arguments, path, reusesSource),
                                       terminalProgress("Baking vertex colours"));
}

void VerbRun::unwrap(Document& document, std::vector<size_t> parts) const {
    const bool merges = m_arguments.has(options::mergeSets);
    if (merges || m_arguments.has(options::unwrap))
        parts = allParts(document);
    if (!parts.empty())
        document = withNewUvs(document, parts, {documentOptions(m_arguments).textureSide, merges},
                              terminalProgress("Unwrapping"));
    // Filling unseen surface takes colour from all tiles.
    const auto fills = [](const Layer& layer) {
        return layer.needsBake && layer.photos && layer.photos->blend.fillUnseen;
    };
    if (!m_arguments.has(options::fill) && std::ranges::none_of(document.layers, fills))
        document = withTilesOnly(std::move(document), m_export.tiles);
}

void VerbRun::checkSpares(const Document& source, const Document& document) const {
    const std::vector<Path> files =
        exportKindOf(m_out) ? planExport(document, m_out, m_export).files : std::vector<Path>();
    if (!m_mayReplaceSources)
        checkNotSources(source, files);
}

void VerbRun::startBaking(const Document& document) {
    checkSpares(document, document);
    m_loadedAt = m_clock.seconds();
}

void VerbRun::write(const Document& document) {
    Notices notices;
    if (!m_changedInPlace.path().empty()) {
        m_changedInPlace.save(document, notices,
                              {.linkPhotos = m_changedInPlace.linksPhotos() || m_arguments.has(options::linkPhotos)},
                              terminalProgress("Saving"));
    } else if (looksLikeProjectFile(m_out)) {
        writeProject(document, m_out, notices, {.linkPhotos = m_arguments.has(options::linkPhotos)},
                     terminalProgress("Saving"));
    } else {
        notices = exportDocument(document, m_out, m_export, terminalProgress("Writing"), m_mayReplaceSources);
    }
    printNotices(notices);
}

void VerbRun::finish(Document document, double secondsWaitingForFiles, std::vector<double> eventSeconds) {
    bakeOutdatedLayers(document, readPhoto, terminalProgress("Baking photo layers"));
    const double bakedAt = m_clock.seconds();
    write(document);
    if (!m_arguments.has(options::report))
        return;
    QJsonObject report{{"renderer", QString::fromStdString(rendererName())},
                       {"seconds", QJsonObject{{"load", m_loadedAt + secondsWaitingForFiles},
                                               {"bake", bakedAt - m_loadedAt - secondsWaitingForFiles},
                                               {"save", m_clock.seconds() - bakedAt}}}};
    std::ranges::sort(eventSeconds);
    if (!eventSeconds.empty())
        report["event_ms"] =
            QJsonObject{{"p50", millisecondsAt(eventSeconds, 0.5)}, {"p99", millisecondsAt(eventSeconds, 0.99)}};
    writeFile(m_arguments.path(options::report), QJsonDocument(report).toJson().toStdString());
}

} // namespace spolvero
