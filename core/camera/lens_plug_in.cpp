#include "camera/lens_plug_in.h"

#include "base/error.h"
#include "camera/black_box_projection.h"
#include "camera/spolvero_lens.h"
#include "platform/shared_library.h"

#include <filesystem>
#include <map>
#include <mutex>

namespace spolvero {
namespace {

using std::numbers::pi;

class PlugIn {
public:
    explicit PlugIn(const std::string& path) : m_library(path) {
        const auto describe = m_library.find<decltype(spolvero_lens_info)>("spolvero_lens_info");
        m_project = m_library.find<decltype(spolvero_lens_project)>("spolvero_lens_project");
        if (!describe || !m_project)
            throw Error(path, translate("Lens", "does not define spolvero_lens_info and spolvero_lens_project"));
        if (const int version = describe(&m_info); version != SPOLVERO_LENS_VERSION)
            throw Error(
                path,
                translate("Lens", "spolvero_lens_info returned %1, not %2").arg(version).arg(SPOLVERO_LENS_VERSION));
        if (m_info.width <= 0 || m_info.height <= 0 || !(m_info.max_theta > 0 && m_info.max_theta < pi + rounding))
            throw Error(
                path,
                translate("Lens", "the plug-in's size must be positive, and its max_theta between 0 and pi radians"));
    }

    ivec2 size() const { return {m_info.width, m_info.height}; }

    /// A whole sphere has no rim to keep away from.
    double thetaLimit(double stated) const {
        const double range = std::min(m_info.max_theta, stated);
        return range > pi - rounding ? pi : usableRange * range;
    }

    dvec2 project(dvec3 direction) {
        const double in[3] = {direction.x, direction.y, direction.z};
        double out[2] = {nowhere, nowhere};
        const std::scoped_lock lock(m_mutex);
        m_project(in, out);
        return {out[0], out[1]};
    }

private:
    static constexpr double rounding = 1e-6;

    SharedLibrary m_library;
    decltype(&spolvero_lens_project) m_project = nullptr;
    SpolveroLensInfo m_info{};
    std::mutex m_mutex;
};

class UnchosenProjection final : public Projection {
public:
    dvec2 project(dvec3) const override { return dvec2(nowhere); }
    std::optional<dvec3> unproject(dvec2) const override { return std::nullopt; }
    double thetaLimit() const override { return 0; }
};

// For the whole process, as loaded code is.
std::mutex chosenMutex;
std::map<std::string, std::shared_ptr<PlugIn>> chosenPlugIns;

} // namespace

LensDescription choosePlugIn(const std::string& path) {
    const std::string absolute = std::filesystem::absolute(path).lexically_normal().string();
    const std::scoped_lock lock(chosenMutex);
    if (!chosenPlugIns.contains(absolute))
        chosenPlugIns.emplace(absolute, std::make_shared<PlugIn>(absolute));
    return {.model = LensModel::PlugIn, .size = chosenPlugIns.at(absolute)->size(), .plugInPath = absolute};
}

SharedProjection plugInProjection(const LensDescription& lens) {
    const std::scoped_lock lock(chosenMutex);
    const auto chosen = chosenPlugIns.find(lens.plugInPath);
    if (chosen == chosenPlugIns.end())
        return std::make_shared<UnchosenProjection>();
    return blackBoxProjection([plugIn = chosen->second](dvec3 direction) { return plugIn->project(direction); },
                              chosen->second->thetaLimit(lens.maxTheta));
}

} // namespace spolvero
