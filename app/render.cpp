#include "bake/photo_bake.h"
#include "document/unwrapping.h"
#include "gpu/headless_context.h"
#include "io/environment_file.h"
#include "io/image_file.h"
#include "io/picture_model.h"
#include "render/easel.h"
#include "verb_run.h"
#include "verbs.h"

#include <algorithm>

namespace spolvero {
namespace {

constexpr int largestSide = 8192;

/// The nearest camera along `backward` that shows all of the mesh, with a margin.
Camera framing(const Mesh& mesh, dvec3 backward, dvec3 up, ivec2 size) {
    constexpr double filledShare = 0.9;
    const double focalLength = size.y / 2.0 / std::tan(ViewBookmark().fieldOfView / 2);
    const dvec3 centre = mesh.bounds().centre();
    Pose pose = Pose::lookingAt(centre, centre - backward, up);
    const dvec2 slope = dvec2(size) / 2.0 / focalLength * filledShare;
    double distance = 0;
    for (const vec3& position : mesh.positions) {
        const dvec3 at = pose.toCamera(position);
        distance = std::max({distance, std::abs(at.x) / slope.x - at.z, std::abs(at.y) / slope.y - at.z});
    }
    pose.position += backward * distance;
    return {pose, pinholeLens(size, dvec2(focalLength), dvec2(size) / 2.0)};
}

glm::dmat3 uprightFromMeshWith(size_t upChoice) {
    dvec3 up(0);
    up[static_cast<int>(upChoice % 3)] = upChoice < 3 ? 1 : -1;
    const dvec3 right = up.x == 0 ? dvec3(1, 0, 0) : dvec3(0, -up.x, 0);
    return glm::transpose(glm::dmat3(right, up, glm::cross(right, up)));
}

std::vector<Path> environmentFilesAt(const Path& path) {
    std::error_code failure;
    if (!std::filesystem::is_directory(path, failure))
        return {path};
    std::vector<Path> files;
    for (const auto& entry : std::filesystem::directory_iterator(path)) {
        if (std::ranges::contains(readableImageExtensions(), lowerCaseExtension(entry.path())))
            files.push_back(entry.path());
    }
    return files;
}

void checkSparesEnvironment(const Arguments& arguments, const Path& out) {
    if (!arguments.has(options::environment))
        return;
    for (const Path& file : environmentFilesAt(arguments.path(options::environment))) {
        if (std::error_code absent; equivalent(file, out, absent))
            throw Error(toUtf8(out), Text("is also the environment, and was not replaced. Choose another name."));
    }
}

Lighting lightingFrom(const Arguments& arguments, Lighting lighting) {
    if (const std::optional<size_t> studio = arguments.choice(options::studio))
        lighting.useEnvironment({static_cast<StudioKind>(*studio)});
    const std::optional<size_t> sphereMap = arguments.choice(options::sphereMap);
    if (arguments.has(options::environment))
        lighting.useEnvironment(readEnvironment(environmentFilesAt(arguments.path(options::environment)),
                                                static_cast<EnvironmentLayout>(sphereMap ? *sphereMap + 1 : 0)));
    else if (sphereMap)
        throw UsageError("--sphere-map needs --environment");
    if (const std::optional<double> rotation = arguments.number(options::rotation, -360, 360))
        lighting.rotation = static_cast<float>(*rotation * degree);
    lighting.exposure = static_cast<float>(arguments.number(options::exposure, -10, 10).value_or(lighting.exposure));
    if (const std::optional<size_t> backdrop = arguments.choice(options::backdrop))
        lighting.background = static_cast<BackgroundKind>(*backdrop);
    return lighting;
}

ViewStyle styleFrom(const Arguments& arguments, bool isPicture) {
    constexpr std::array shadings{Shading::Lit, Shading::Flat, Shading::Position, Shading::Depth, Shading::TriangleId};
    const std::optional<size_t> channel = arguments.choice(options::shownChannel);
    const Shading shading = shadings.at(arguments.choice(options::shading).value_or(channel || isPicture ? 1 : 0));
    if (channel && shading != Shading::Flat)
        arguments.refuse(options::shading, "flat, since --channel is given");
    return {.shading = shading,
            .wireframe = arguments.has(options::wireframe),
            .channel = allChannels.at(channel.value_or(0))};
}

void render(const Arguments& arguments) {
    const Path out = arguments.path(options::image);
    if (!std::ranges::contains(writableImageExtensions(), lowerCaseExtension(out)))
        arguments.refuse(options::image, "a name that ends in .png, .jpg, .tif, .exr or .tga");
    const ivec2 size(arguments.wholeNumber(options::width, 1, largestSide).value_or(1280),
                     arguments.wholeNumber(options::height, 1, largestSide).value_or(720));
    const bool isPicture = std::ranges::contains(readableImageExtensions(), lowerCaseExtension(arguments.file()));
    const double turn = arguments.number(options::turn, -360, 360).value_or(isPicture ? 0 : 30) * degree;
    const double tilt =
        std::clamp(arguments.number(options::tilt, -90, 90).value_or(isPicture ? 0 : 15), -89.99, 89.99) * degree;
    const std::optional<size_t> up = arguments.choice(options::up);
    const ViewStyle style = styleFrom(arguments, isPicture);

    Document document = isPicture ? newDocument(std::make_shared<const Model>(readPictureAsModel(arguments.file())))
                                  : withVertexColoursAsTextures(openDocument(arguments, arguments.file()));
    if (!arguments.has(options::replaceSources)) {
        checkNotSources(document, {out});
        checkSparesEnvironment(arguments, out);
    }
    document.selection.reset();
    if (up)
        document.uprightFromMesh = uprightFromMeshWith(*up);
    setLighting(document, lightingFrom(arguments, lightingOf(document)));
    const glm::dmat3 meshFromUpright = glm::transpose(document.uprightFromMesh);
    const dvec3 backward(std::sin(turn) * std::cos(tilt), std::sin(tilt), std::cos(turn) * std::cos(tilt));

    const HeadlessContext context;
    bakeOutdatedLayers(document, readPhoto);
    Easel easel;
    easel.setDocument(document);
    easel.setView({framing(document.model->mesh, meshFromUpright * backward, meshFromUpright[1], size)});
    writeImage(easel.snapshot(style), out);
}

} // namespace

Verb renderVerb() {
    return {"render",
            "Draws what the viewport would show.",
            true,
            {options::image},
            {options::width, options::height, options::up, options::turn, options::tilt, options::shading,
             options::shownChannel, options::wireframe, options::studio, options::environment, options::sphereMap,
             options::rotation, options::exposure, options::backdrop, options::udim, options::uvSet,
             options::replaceSources},
            render};
}

} // namespace spolvero
