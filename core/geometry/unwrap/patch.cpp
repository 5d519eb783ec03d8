#include "geometry/unwrap/patch.h"

#include "geometry/disjoint_sets.h"

#include <algorithm>
#include <array>
#include <tuple>

namespace spolvero::atlas {
namespace {

/// For each position that the triangles use, the first one in the same place; `none` if it is not finite.
std::vector<uint32_t> weldedVertices(const Mesh& mesh, std::span<const uint32_t> triangles) {
    std::vector<uint32_t> welded(mesh.positions.size(), none);
    std::vector<std::tuple<float, float, float, uint32_t>> places;
    for (const uint32_t triangle : triangles) {
        for (int k = 0; k < 3; ++k) {
            const uint32_t vertex = mesh.triangles[triangle][k];
            const vec3 position = mesh.positions[vertex];
            if (welded[vertex] == none && std::isfinite(position.x + position.y + position.z)) {
                welded[vertex] = vertex;
                places.emplace_back(position.x, position.y, position.z, vertex);
            }
        }
    }
    std::sort(places.begin(), places.end());
    for (size_t i = 1; i < places.size(); ++i) {
        const uint32_t vertex = std::get<3>(places[i]);
        const uint32_t previous = std::get<3>(places[i - 1]);
        if (mesh.positions[vertex] == mesh.positions[previous])
            welded[vertex] = welded[previous];
    }
    return welded;
}

/// Where more than two triangles share an edge, those that continue each other most smoothly become neighbours.
/// So duplicate faces, and the two sides of a doubled sheet, each form a surface of their own.
void pairSides(Patch& patch, std::span<const std::pair<uint64_t, uint32_t>> sides) {
    constexpr size_t mostCandidates = 16;
    constexpr double foldedFlat = -0.9999;
    for (size_t i = 0; i < sides.size(); ++i) {
        const uint32_t edge = sides[i].second;
        uint32_t best = none;
        double bestCosine = foldedFlat;
        for (size_t j = i + 1; j < std::min(sides.size(), i + mostCandidates) && patch.across[edge] == none; ++j) {
            const uint32_t other = sides[j].second;
            if (patch.across[other] != none || patch.start(other) != patch.end(edge))
                continue;
            const dvec3 mine = patch.areaVector(edge / 3);
            const dvec3 theirs = patch.areaVector(other / 3);
            const double lengths = glm::length(mine) * glm::length(theirs);
            const double cosine = lengths > 0 ? glm::dot(mine, theirs) / lengths : 0;
            if (cosine > bestCosine) {
                best = other;
                bestCosine = cosine;
            }
        }
        if (best != none) {
            patch.across[edge] = best;
            patch.across[best] = edge;
        }
    }
}

void findNeighbours(Patch& patch) {
    std::vector<std::pair<uint64_t, uint32_t>> sides(3 * patch.size());
    for (uint32_t edge = 0; edge < sides.size(); ++edge) {
        const auto [low, high] = std::minmax({patch.start(edge), patch.end(edge)});
        sides[edge] = {uint64_t{low} << 32 | high, edge};
    }
    std::sort(sides.begin(), sides.end());
    patch.across.assign(sides.size(), none);
    for (auto first = sides.begin(); first != sides.end();) {
        const auto last =
            std::find_if(first, sides.end(), [&](const auto& side) { return side.first != first->first; });
        pairSides(patch, {first, last});
        first = last;
    }
}

/// Moves each triangle that juts into the other half over to it. Neither half can vanish.
void removeTeeth(const Patch& patch, Labels& halves) {
    for (int pass = 0; pass < 3; ++pass) {
        for (size_t triangle = 0; triangle < patch.size(); ++triangle) {
            std::array<int, 2> neighbours{};
            for (size_t edge = 3 * triangle; edge < 3 * triangle + 3; ++edge) {
                if (patch.across[edge] != none)
                    ++neighbours[halves[patch.across[edge] / 3]];
            }
            if (neighbours[halves[triangle]] == 1 && neighbours[1 - halves[triangle]] == 2)
                halves[triangle] = 1 - halves[triangle];
        }
    }
}

} // namespace

double Patch::area() const {
    double sum = 0;
    for (size_t triangle = 0; triangle < size(); ++triangle)
        sum += glm::length(areaVector(triangle));
    return sum;
}

Patch weldedPatch(const Mesh& mesh, std::span<const uint32_t> triangles) {
    const std::vector<uint32_t> welded = weldedVertices(mesh, triangles);
    Patch patch{.positions = mesh.positions};
    for (uint32_t source = 0; source < triangles.size(); ++source) {
        const uvec3 original = mesh.triangles[triangles[source]];
        const uvec3 corners(welded[original.x], welded[original.y], welded[original.z]);
        if (corners.x != corners.y && corners.y != corners.z && corners.z != corners.x &&
            glm::all(glm::notEqual(corners, uvec3(none)))) {
            patch.triangles.push_back(corners);
            patch.sources.push_back(source);
        }
    }
    findNeighbours(patch);
    return patch;
}

std::vector<Patch> split(const Patch& patch, const Labels& labels) {
    const auto isJoined = [&](uint32_t edge) {
        return patch.across[edge] != none && labels[edge / 3] == labels[patch.across[edge] / 3];
    };
    DisjointSets connected(patch.size());
    DisjointSets fans(patch.across.size());
    for (uint32_t edge = 0; edge < patch.across.size(); ++edge) {
        if (const uint32_t other = patch.across[edge]; isJoined(edge)) {
            connected.join(edge / 3, other / 3);
            fans.join(edge, other - other % 3 + (other + 1) % 3);
        }
    }

    std::vector<Patch> pieces;
    std::vector<uint32_t> pieceOf(patch.size());
    std::vector<uint32_t> newTriangle(patch.size());
    std::vector<uint32_t> newVertex(patch.across.size());
    for (uint32_t triangle = 0; triangle < patch.size(); ++triangle) {
        const uint32_t first = connected.find(triangle);
        pieceOf[triangle] = first == triangle ? pieces.size() : pieceOf[first];
        Patch& piece = first == triangle ? pieces.emplace_back() : pieces[pieceOf[first]];
        newTriangle[triangle] = piece.size();
        piece.sources.push_back(patch.sources[triangle]);
        uvec3& corners = piece.triangles.emplace_back();
        for (uint32_t corner = 3 * triangle; corner < 3 * triangle + 3; ++corner) {
            if (fans.find(corner) == corner) {
                newVertex[corner] = piece.positions.size();
                piece.positions.push_back(patch.positions[patch.start(corner)]);
                if (!patch.uvs.empty())
                    piece.uvs.push_back(patch.uvs[patch.start(corner)]);
            }
            corners[corner % 3] = newVertex[fans.find(corner)];
        }
    }
    for (uint32_t edge = 0; edge < patch.across.size(); ++edge) {
        const uint32_t other = patch.across[edge];
        pieces[pieceOf[edge / 3]].across.push_back(isJoined(edge) ? 3 * newTriangle[other / 3] + other % 3 : none);
    }
    return pieces;
}

std::vector<Patch> bisected(const Patch& patch) {
    const auto place = [&](uint32_t vertex) {
        return patch.uvs.empty() ? dvec3(patch.positions[vertex]) : dvec3(patch.uvs[vertex], 0);
    };
    std::vector<dvec3> centres;
    Box<dvec3> spread;
    for (const uvec3 triangle : patch.triangles)
        spread.add(centres.emplace_back((place(triangle.x) + place(triangle.y) + place(triangle.z)) / 3.0));
    const dvec3 size = spread.size();
    const int axis = size.x >= std::max(size.y, size.z) ? 0 : size.y >= size.z ? 1 : 2;
    Labels halves(patch.size());
    for (size_t triangle = 0; triangle < patch.size(); ++triangle)
        halves[triangle] = centres[triangle][axis] > spread.centre()[axis];
    // Stacked triangles have one centre.
    if (std::ranges::count(halves, halves.front()) == std::ssize(halves)) {
        for (size_t triangle = 0; triangle < patch.size(); ++triangle)
            halves[triangle] = triangle < patch.size() / 2;
    }
    removeTeeth(patch, halves);
    return split(patch, halves);
}

} // namespace spolvero::atlas
