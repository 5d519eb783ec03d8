// Peak memory of the two jobs that need the most: a very large texture, and a long day's painting.
#include "bench/bench_asset.h"
#include "document/history.h"
#include "gpu/headless_context.h"
#include "io/export.h"
#include "paint/brush.h"
#include "platform/allocator.h"
#include "render/easel.h"
#include "support/panel_scene.h"
#include "support/scratch_folder.h"

#include <cstdio>
#include <random>
#include <sys/resource.h>

using namespace spolvero;
using namespace spolvero::test;

namespace {

constexpr int eventsPerSecond = 60;

long peakMegabytes() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return usage.ru_maxrss >> 10;
}

/// Paints as the window does, on three layers in turn.
class Painter {
public:
    explicit Painter(int textureSide) : m_history(withLayers(benchAsset({100'000, textureSide, 0}))) {
        m_easel.setDocument(m_history.current());
    }

    const History& history() const { return m_history; }

    /// From a new side, with a stroke and a frame each second.
    void paintFor(int seconds) {
        const double turn = m_angles(m_random);
        m_easel.setView({pinholeAt({4 * std::sin(turn), 0.5, 4 * std::cos(turn)}, {0, 0, 0}, {1280, 720}, 1076)});
        for (int second = 0; second < seconds; ++second) {
            const float start = m_angles(m_random);
            m_easel.beginStroke({.colour = {start / 7, 0.5F, 0}, .radius = 12},
                                m_history.current().layers[second % 3].id);
            for (int event = 0; event < eventsPerSecond; ++event) {
                const float angle = start + static_cast<float>(event) / 100;
                m_easel.extendStroke({vec2(640, 360) + (100 + 25 * start) * vec2(std::cos(angle), std::sin(angle))});
                m_easel.finish();
            }
            if (std::optional<Document> painted = m_easel.endStroke())
                m_history.commit(std::move(*painted), "Stroke");
            m_easel.refresh(m_frame, {});
        }
    }

private:
    static Document withLayers(Document document) {
        for (const char* name : {"One", "Two", "Three"})
            document.addLayer(name);
        return document;
    }

    History m_history;
    Easel m_easel;
    Image m_frame;
    std::minstd_rand m_random;
    std::uniform_real_distribution<float> m_angles{0, 6.28F};
};

} // namespace

int main(int argc, char** argv) {
    const std::string_view job = argc == 2 ? argv[1] : "";
    if (job != "large" && job != "hour") {
        std::puts("Usage: memory_bench large|hour");
        return 2;
    }
    keepFreedMemory();
    const HeadlessContext context;
    Painter painter(job == "large" ? 16384 : 4096);
    if (job == "large") {
        for (int side = 0; side < 3; ++side)
            painter.paintFor(20);
        std::printf("Painted: %ld MB\n", peakMegabytes());
        const ScratchFolder folder;
        exportDocument(painter.history().current(), folder / "texture.png");
        std::printf("Exported: %ld MB\n", peakMegabytes());
        return 0;
    }
    for (int minute = 1; minute <= 60; ++minute) {
        painter.paintFor(60);
        if (minute % 10 == 0)
            std::printf("After %d minutes: %ld MB, of which history %zu\n", minute, peakMegabytes(),
                        painter.history().byteCount() >> 20);
    }
}
