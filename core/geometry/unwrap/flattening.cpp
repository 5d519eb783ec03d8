#include "geometry/unwrap/flattening.h"

#include <Eigen/SparseCholesky>
#include <array>
#include <complex>

namespace spolvero::atlas {
namespace {

using Complex = std::complex<double>;

/// Triangles without area are given this much height for their length, so that they still hold a chart together.
constexpr double leastSlenderness = 1e-5;
constexpr int firstIterations = 10;
constexpr int laterIterations = 3;
constexpr int mostStiffenings = 5;
constexpr double stiffenedBelow = 0.45;
constexpr double crushedBelow = 0.12;
constexpr int stretchCells = 16;

/// Without the care for overflow that makes std::abs slow.
double magnitude(Complex value) {
    return std::sqrt(value.real() * value.real() + value.imag() * value.imag());
}

Complex direction(Complex value) {
    const double length = magnitude(value);
    return length > 0 ? value / length : 1;
}

/// A triangle as it should be, in a plane of its own.
struct Shape {
    std::array<Complex, 3> gradients; // half those of the barycentric coordinates
    double area;
    double stiffness = 1;
};

Shape shapeOf(const Patch& patch, size_t triangle) {
    std::array<dvec3, 3> edges;
    int base = 0;
    for (int k = 0; k < 3; ++k) {
        edges[k] = patch.edgeVector(3 * triangle + k);
        base = glm::length(edges[k]) > glm::length(edges[base]) ? k : base;
    }
    const double length = glm::length(edges[base]);
    const double height = std::max(2 * glm::length(patch.areaVector(triangle)) / length, leastSlenderness * length);
    std::array<Complex, 3> corners;
    corners[(base + 1) % 3] = length;
    corners[(base + 2) % 3] = {-glm::dot(edges[(base + 2) % 3], edges[base]) / length, height};
    Shape shape{.area = length * height / 2};
    for (int k = 0; k < 3; ++k)
        shape.gradients[k] = Complex(0, 1 / (4 * shape.area)) * (corners[(k + 2) % 3] - corners[(k + 1) % 3]);
    return shape;
}

/// Takes z in a triangle's own plane to similar * z + mirrored * conj(z) in the chart.
struct LinearMap {
    Complex similar;
    Complex mirrored;

    /// Negative for a mirrored triangle.
    double leastScale() const { return magnitude(similar) - magnitude(mirrored); }
    double mostScale() const { return magnitude(similar) + magnitude(mirrored); }
};

class Flattening {
public:
    explicit Flattening(Patch& patch) : m_patch(patch) {
        for (size_t triangle = 0; triangle < patch.size(); ++triangle)
            m_area += m_shapes.emplace_back(shapeOf(patch, triangle)).area;
    }

    void projectOntoMeanPlane() {
        dvec3 normal(0);
        for (size_t triangle = 0; triangle < m_patch.size(); ++triangle)
            normal += m_patch.areaVector(triangle);
        normal = glm::length(normal) > 0 ? glm::normalize(normal) : dvec3(0, 0, 1);
        const dvec3 right =
            glm::normalize(glm::cross(std::abs(normal.y) < 0.9 ? dvec3(0, 1, 0) : dvec3(1, 0, 0), normal));
        const dvec3 up = glm::cross(normal, right);
        m_patch.uvs.clear();
        for (const vec3 position : m_patch.positions) {
            const dvec3 offset = dvec3(position) - dvec3(m_patch.positions.front());
            m_patch.uvs.emplace_back(glm::dot(offset, right), glm::dot(offset, up));
        }
    }

    double leastScale() const {
        double least = 1;
        for (size_t triangle = 0; triangle < m_shapes.size(); ++triangle)
            least = std::min(least, mapOf(triangle).leastScale());
        return least;
    }

    /// Alternates between the best turn for each triangle and the UVs that best fit all the turned triangles.
    void relax(int iterations) {
        const Eigen::SparseMatrix<double> matrix = laplacian();
        if (m_solver.rows() == 0)
            m_solver.analyzePattern(matrix);
        m_solver.factorize(matrix);
        Eigen::MatrixX2d pulls(matrix.rows(), 2);
        for (int iteration = 0; iteration < iterations && m_solver.info() == Eigen::Success; ++iteration) {
            pulls.setZero();
            for (size_t triangle = 0; triangle < m_shapes.size(); ++triangle) {
                const Shape& shape = m_shapes[triangle];
                const Complex turn = direction(mapOf(triangle).similar) * (shape.area * shape.stiffness);
                for (int k = 0; k < 3; ++k) {
                    const Complex pull = shape.gradients[k] * turn;
                    pulls.row(m_patch.triangles[triangle][k]) += Eigen::RowVector2d(pull.real(), pull.imag());
                }
            }
            const Eigen::MatrixX2d solution = m_solver.solve(pulls);
            for (Eigen::Index vertex = 0; vertex < solution.rows(); ++vertex)
                m_patch.uvs[vertex] = {solution(vertex, 0), solution(vertex, 1)};
        }
    }

    /// Makes squeezed triangles resist more, so that their neighbours take a share.
    void stiffen() {
        for (size_t triangle = 0; triangle < m_shapes.size(); ++triangle) {
            const double shortfall = 1 - mapOf(triangle).leastScale() / stiffenedBelow;
            m_shapes[triangle].stiffness *= 1 + 4 * std::clamp(shortfall, 0.0, 1.5);
        }
    }

    void restoreArea() {
        double flatArea = 0;
        for (size_t triangle = 0; triangle < m_shapes.size(); ++triangle) {
            const LinearMap map = mapOf(triangle);
            flatArea += m_shapes[triangle].area * std::abs(map.leastScale()) * map.mostScale();
        }
        const double scale = flatArea > 0 ? std::sqrt(m_area / flatArea) : 1;
        for (dvec2& uv : m_patch.uvs)
            uv *= scale;
    }

    Distortion distortion() const {
        Box<dvec2> bounds;
        for (const dvec2 uv : m_patch.uvs)
            bounds.add(uv);
        const double cellSide = 1.001 * std::max(bounds.size().x, bounds.size().y) / stretchCells;
        Distortion found{.leastScale = leastScale(), .crushed = Labels(m_shapes.size())};
        std::array<std::pair<double, Complex>, stretchCells * stretchCells> cells{}; // growth and shear
        for (size_t triangle = 0; triangle < m_shapes.size(); ++triangle) {
            const LinearMap map = mapOf(triangle);
            found.crushed[triangle] = !(map.leastScale() >= crushedBelow);
            const dvec2 place =
                (m_patch.uvs[m_patch.triangles[triangle].x] + m_patch.uvs[m_patch.triangles[triangle].y] +
                 m_patch.uvs[m_patch.triangles[triangle].z]) /
                3.0;
            const dvec2 at = (place - bounds.low) / cellSide;
            const ivec2 cell = std::isfinite(at.x + at.y) ? ivec2(at) : ivec2(0);
            auto& [growth, shear] = cells[cell.y * stretchCells + cell.x];
            growth += m_shapes[triangle].area * (map.leastScale() * map.mostScale() - 1) / 2;
            shear += m_shapes[triangle].area * map.mirrored * direction(map.similar);
        }
        for (const auto& [growth, shear] : cells)
            found.stretch += (std::abs(growth) + magnitude(shear)) / m_area;
        return found;
    }

private:
    LinearMap mapOf(size_t triangle) const {
        LinearMap map;
        const uvec3 corners = m_patch.triangles[triangle];
        for (int k = 1; k < 3; ++k) {
            const dvec2 edge = m_patch.uvs[corners[k]] - m_patch.uvs[corners[0]];
            map.similar += std::conj(m_shapes[triangle].gradients[k]) * Complex(edge.x, edge.y);
            map.mirrored += m_shapes[triangle].gradients[k] * Complex(edge.x, edge.y);
        }
        return map;
    }

    Eigen::SparseMatrix<double> laplacian() const {
        std::vector<Eigen::Triplet<double>> entries{{0, 0, 1}}; // holds the first vertex at the origin
        entries.reserve(6 * m_shapes.size() + 1);
        for (size_t triangle = 0; triangle < m_shapes.size(); ++triangle) {
            const Shape& shape = m_shapes[triangle];
            for (int i = 0; i < 3; ++i) {
                for (int j = 0; j <= i; ++j) {
                    const auto [column, row] =
                        std::minmax({m_patch.triangles[triangle][i], m_patch.triangles[triangle][j]});
                    entries.emplace_back(row, column,
                                         2 * shape.area * shape.stiffness *
                                             (shape.gradients[i] * std::conj(shape.gradients[j])).real());
                }
            }
        }
        Eigen::SparseMatrix<double> matrix(std::ssize(m_patch.positions), std::ssize(m_patch.positions));
        matrix.setFromTriplets(entries.begin(), entries.end());
        return matrix;
    }

    Patch& m_patch;
    std::vector<Shape> m_shapes;
    double m_area = 0;
    Eigen::SimplicialLDLT<Eigen::SparseMatrix<double>> m_solver;
};

} // namespace

Distortion flatten(Patch& patch) {
    constexpr double alreadyFlat = 0.999;
    Flattening flattening(patch);
    flattening.projectOntoMeanPlane();
    if (flattening.leastScale() < alreadyFlat)
        flattening.relax(firstIterations);
    for (int round = 0; round < mostStiffenings && flattening.leastScale() < 2 * crushedBelow; ++round) {
        flattening.stiffen();
        flattening.relax(laterIterations);
    }
    flattening.restoreArea();
    return flattening.distortion();
}

} // namespace spolvero::atlas
