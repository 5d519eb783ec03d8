#include "job.h"

#include "gpu/headless_context.h"
#include "image/hex_colour.h"
#include "io/model_file.h"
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

double millisecondsAt(const std::vector<double>& sortedSeconds, double share) {
    return 1000 * sortedSeconds[static_cast<size_t>(std::ceil(share * static_cast<double>(sortedSeconds.size()))) - 1];
}

} // namespace

Document openDocument(const Arguments& arguments, const Path& path, bool keepSourceContents) {
    const DocumentOptions chosen = documentOptions(arguments);
    Notices notices;
    auto model = std::make_shared<const Model>(
        readModel(path, notices, {.keepSourceContents = keepSourceContents}, terminalProgress("Reading the model")));
    printNotices(notices);
    Document document = newDocument(std::move(model), chosen);
    for (PartSettings& part : document.parts) {
        part.twoSided |= arguments.has(options::twoSided);
        part.flipped ^= arguments.has(options::flip);
    }
    return document;
}

std::vector<Option> Job::optionsWith(std::vector<Option> own) {
    own.insert(own.end(), {options::size, options::udim, options::background, options::padding, options::replaceSources,
                           options::report});
    return own;
}

std::vector<Option> Job::surfaceOptionsWith(std::vector<Option> own) {
    own.insert(own.end(), {options::visibility, options::fade, options::twoSided, options::flip});
    return optionsWith(std::move(own));
}

Job::Job(const Arguments& arguments)
    : m_arguments(arguments),
      m_out(arguments.path(options::out)), m_export{.padding =
                                                        arguments.wholeNumber(options::padding, 0, largestTextureSide),
                                                    .mayReplaceSources = arguments.has(options::replaceSources)},
      m_visibility(static_cast<VisibilityTest>(arguments.choice(options::visibility).value_or(0))) {
    if (!canExportTo(m_out))
        arguments.refuse(options::out, "a name that ends in .png, .jpg, .tif, .exr, .tga, .obj or .spolvero");
    if (const std::vector<double> fade = arguments.numbers(options::fade, 2, 0, 90); !fade.empty()) {
        if (fade[0] > fade[1])
            arguments.refuse(options::fade, "two angles, the smaller first");
        m_angleFade = {fade[0] * degree, fade[1] * degree};
    }
}

Document Job::open(const Path& path) const {
    return openDocument(m_arguments, path);
}

void Job::startBaking(const Document& document) {
    if (!m_export.mayReplaceSources)
        checkNotSources(document, exportedFiles(document, m_out));
    m_loadedAt = m_clock.seconds();
}

void Job::finish(const Document& document, double secondsWaitingForFiles, std::vector<double> eventSeconds) {
    const double bakedAt = m_clock.seconds();
    exportDocument(document, m_out, m_export, terminalProgress("Writing"));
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
