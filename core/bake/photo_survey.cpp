#include "bake/photo_survey.h"

#include <algorithm>

namespace spolvero {
namespace {

constexpr int surveyedPhotoSide = 2048;
constexpr int surveyedDepthSide = 1536;
constexpr size_t photoPixelsPerSample = 40;
constexpr size_t fewestSamples = 1 << 14;
constexpr size_t mostSamples = 1 << 18;
constexpr size_t samplesPerPage = texelsPerPage;

size_t sampleCountFor(const PhotoSet& set) {
    size_t pixels = 0;
    for (const Photo& photo : set.photos)
        pixels += static_cast<size_t>(photo.camera.lens->size().x) * photo.camera.lens->size().y;
    return std::clamp(pixels / photoPixelsPerSample, fewestSamples, mostSamples);
}

struct SamplePage {
    Texture points;
    Box3 bounds;
};

std::vector<SamplePage> uploadSamples(std::span<const SurfacePoint> points) {
    std::vector<SamplePage> pages;
    for (size_t first = 0; first < points.size(); first += samplesPerPage) {
        const auto part = points.subspan(first, std::min(samplesPerPage, points.size() - first));
        Box3 bounds;
        for (const SurfacePoint& point : part)
            bounds.add(point.position);
        std::vector<SurfacePoint> padded(samplesPerPage, {vec3(0), 0});
        std::ranges::copy(part, padded.begin());
        pages.push_back({Texture(ivec2(pageSide), Format::Rgba32Ui, padded.data()), bounds});
    }
    return pages;
}

/// The outputs of bake/survey_photo.frag.
class Measurements {
public:
    const Framebuffer& framebuffer() const { return m_framebuffer; }

    /// Adds what the last draw saw, and gives the sum of the pixels on those samples.
    double read(size_t firstSample, std::vector<Observation>& observations) {
        m_framebuffer.read({ivec2(0), ivec2(pageSide)}, m_colours.data());
        m_framebuffer.read({ivec2(0), ivec2(pageSide)}, m_places.data(), 0, 1);
        double pixels = 0;
        for (size_t i = 0; i < samplesPerPage; ++i) {
            if (!(m_colours[i].w > 0) || !std::isfinite(glm::dot(m_colours[i], m_places[i])))
                continue;
            observations.push_back({static_cast<uint32_t>(firstSample + i),
                                    glm::clamp(vec2(m_places[i]), 0.0F, 1.0F) * 65535.0F,
                                    glm::max(vec3(m_colours[i]), 0.0F), m_colours[i].w, m_places[i].z});
            pixels += m_places[i].w;
        }
        return pixels;
    }

private:
    Texture m_colourTexture{ivec2(pageSide), Format::Rgba32F};
    Texture m_placeTexture{ivec2(pageSide), Format::Rgba32F};
    Framebuffer m_framebuffer{{&m_colourTexture, &m_placeTexture}};
    std::vector<vec4> m_colours = std::vector<vec4>(samplesPerPage);
    std::vector<vec4> m_places = std::vector<vec4>(samplesPerPage);
};

std::optional<PreparedPhoto> nextIfNeeded(PhotoStream& stream, const Photo& photo) {
    try {
        return stream.next();
    } catch (const Error&) {
        if (photo.enabled)
            throw;
        return std::nullopt;
    }
}

} // namespace

Survey surveyPhotos(Gpu& gpu, const GpuMesh& gpuMesh, const Document& document, const PhotoSet& set,
                    PhotoSource& source, const Progress& progress) {
    std::vector<const Photo*> photos;
    photos.reserve(set.photos.size());
    for (const Photo& photo : set.photos)
        photos.push_back(&photo);
    PhotoStream stream(source, photos, surveyedPhotoSide);
    Survey survey(SurfaceSamples::spread(document.model->mesh, sampleCountFor(set)));
    const std::vector<SamplePage> pages = uploadSamples(survey.samples().points);
    Projector projector;
    PhotoTexture texture;
    Measurements measurements;
    for (Photo photo : set.photos) {
        progress.report(static_cast<double>(survey.photoCount()) / static_cast<double>(set.photos.size()));
        photo.exposure = 0;
        photo.whiteBalance = vec3(1);
        const bool isUsable = photo.camera.lens->isUsable();
        if (isUsable)
            projector.aim(gpu, gpuMesh, Frustum(photo.camera, set.settings.maxTheta, surveyedDepthSide));
        std::vector<Observation> observations;
        double pixels = 0;
        if (const std::optional<PreparedPhoto> image = nextIfNeeded(stream, photo); image && isUsable) {
            texture.load(*image, {ivec2(0), image->premultiplied().size()});
            texture.blockers().aim(gpu, document.shapes, photo, projector.frustum());
            const Program& program =
                texture.use(gpu, "bake/survey_photo.frag", gpuMesh, projector, photo, set.settings);
            for (size_t page = 0; page < pages.size(); ++page) {
                if (!projector.frustum().maySee(pages[page].bounds))
                    continue;
                measurements.framebuffer().clear();
                program.set("surfacePoints", pages[page].points).set("spacing", survey.samples().spacing);
                gpu.draw();
                pixels += measurements.read(page * samplesPerPage, observations);
            }
        }
        survey.addPhoto(observations, static_cast<float>(pixels / static_cast<double>(observations.size())));
    }
    survey.finish();
    return survey;
}

} // namespace spolvero
