#include "base/parallel.h"
#include "geometry/udim.h"
#include "io/export/plan.h"
#include "io/export/texture_plan.h"
#include "io/image_file.h"

#include <opencv2/imgproc.hpp>

namespace spolvero {
namespace {

constexpr int fractionBits = 4;
constexpr int faceAlpha = 64;
/// A face that repeats the texture more often than this along a side is drawn only that often.
constexpr float mostRepeats = 4;

struct Drawing {
    cv::Mat faces, edges;

    /// Draws the part that lies in one UV square.
    void add(const vec2* uvs, vec2 square, uint8_t innerEdges) {
        std::array<cv::Point, 3> points;
        for (int k = 0; k < 3; ++k) {
            const vec2 uv = glm::clamp(uvs[k] - square, -64.0F, 64.0F);
            const vec2 at = (vec2(uv.x * faces.cols, (1 - uv.y) * faces.rows) - 0.5F) * float{1 << fractionBits};
            points[k] = {cvRound(at.x), cvRound(at.y)};
        }
        cv::fillConvexPoly(faces, points.data(), 3, faceAlpha, cv::LINE_8, fractionBits);
        for (int k = 0; k < 3; ++k) {
            if ((innerEdges >> k & 1) == 0)
                cv::line(edges, points[k], points[(k + 1) % 3], 255, 1, cv::LINE_AA, fractionBits);
        }
    }

    void addWrapped(const vec2* uvs, uint8_t innerEdges) {
        const vec2 first = glm::floor(glm::min(uvs[0], glm::min(uvs[1], uvs[2])));
        const ivec2 count =
            glm::clamp(glm::ceil(glm::max(uvs[0], glm::max(uvs[1], uvs[2]))) - first, 1.0F, mostRepeats);
        for (int i = 0; i < count.x * count.y; ++i)
            add(uvs, first + vec2(i % count.x, i / count.x), innerEdges); // NOLINT(bugprone-integer-division)
    }
};

/// The edges of a canvas's polygons in black, on faint white faces and a clear ground.
Image uvLayoutImage(const Document& document, Canvas canvas, ivec2 size) {
    const Mesh& mesh = document.model->mesh;
    Drawing drawing;
    drawing.faces = cv::Mat::zeros(size.y, size.x, CV_8U);
    drawing.edges = drawing.faces.clone();
    for (const Part& part : mesh.parts) {
        if (!part.hasUvs || static_cast<int>(part.material) != canvas.set)
            continue;
        for (size_t triangle = part.firstTriangle; triangle < part.firstTriangle + part.triangleCount; ++triangle) {
            const uint8_t innerEdges = mesh.innerEdges.empty() ? 0 : mesh.innerEdges[triangle];
            if (!document.sets[canvas.set].udim)
                drawing.addWrapped(&mesh.uvs[3 * triangle], innerEdges);
            else if (udimOfTriangle(mesh, triangle) == canvas.udim)
                drawing.add(&mesh.uvs[3 * triangle], squareOfUdim(canvas.udim), innerEdges);
        }
    }
    Image image(size, SampleType::Byte);
    parallelFor(size.y, [&](int y) {
        for (int x = 0; x < size.x; ++x) {
            const uint8_t edge = drawing.edges.at<uint8_t>(y, x);
            uint8_t* pixel = image.row(y) + 4 * x;
            pixel[0] = pixel[1] = pixel[2] = 255 - edge;
            pixel[3] = std::max(edge, drawing.faces.at<uint8_t>(y, x));
        }
    });
    return image;
}

} // namespace

ExportPlan planUvLayoutExport(const Document& document, const Path& path, const ExportOptions& options) {
    ExportPlan plan;
    FileNames names(document, path, options.names);
    for (const Canvas canvas : document.canvases())
        plan.files.push_back(names.ofTexture(canvas, "", toUtf8(path.extension())));
    plan.write = [&document, options, files = plan.files](PendingFiles& pending, const Progress& progress) {
        for (size_t i = 0; const Canvas canvas : document.canvases()) {
            progress.report(static_cast<double>(i) / files.size());
            const Path& file = files[i++];
            pending.write(file,
                          encodeImage(uvLayoutImage(document, canvas, exportedSize(document, canvas, options)), file));
        }
    };
    return plan;
}

} // namespace spolvero
