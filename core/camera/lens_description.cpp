#include "camera/lens_description.h"

#include <algorithm>
#include <array>

namespace spolvero {
namespace {

// In the order of LensModel.
constexpr std::array<std::string_view, 15> modelNames{
    "perspective",   "orthographic",    "equidistant", "equisolid",        "stereographic",
    "field-of-view", "division",        "unified",     "extended-unified", "double-sphere",
    "ocamcalib",     "equirectangular", "plug-in",     "direction-table",  "st-map"};
static_assert(modelNames.size() == static_cast<size_t>(LensModel::StMap) + 1);

} // namespace

std::string_view lensModelName(LensModel model) {
    return modelNames.at(static_cast<size_t>(model));
}

std::optional<LensModel> lensModelNamed(std::string_view name) {
    const auto* found = std::ranges::find(modelNames, name);
    if (found == modelNames.end())
        return std::nullopt;
    return static_cast<LensModel>(found - modelNames.begin());
}

LensDescription panoramaDescription(ivec2 size) {
    return {LensModel::Equirectangular, size, dvec2(size) / dvec2(2, 1) / std::numbers::pi, dvec2(size) / 2.0};
}

} // namespace spolvero
