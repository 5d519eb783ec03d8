#pragma once

#include "base/progress.h"
#include "geometry/unwrap/patch.h"

namespace spolvero::atlas {

struct Cluster {
    dvec3 areaVector;
    double area; ///< Without the roughness of a scan.
    double perimeter;
};

/// The border between two clusters.
struct Link {
    uint32_t a; ///< Less than b.
    uint32_t b;
    float length;
    float seamCost; ///< The length, discounted where a crease would hide a seam.
};

struct ClusterLevel {
    std::vector<Cluster> clusters;
    std::vector<Link> links;
    std::vector<uint32_t> parents; ///< Each cluster's place in the next level. Empty in the last.
};

struct ClusterLimits {
    double flatness; ///< The least share of a cluster's area that shows from its mean direction.
    double cosine;   ///< Of the widest angle at which two clusters merge.
};

/// Merges neighbours into compact clusters that face one way. The first level holds the triangles, each further one
/// about half as many clusters, and the last those that the limits keep apart.
std::vector<ClusterLevel> clusterLevels(const Patch& patch, const ClusterLimits& limits, const Progress& progress);

/// Labels the triangles by their last cluster, with borders shortened and drawn to creases at every level.
Labels labelsWithShortSeams(const std::vector<ClusterLevel>& levels);

} // namespace spolvero::atlas
