#include "base/stopwatch.h"
#include "bench/bench_asset.h"
#include "composite/flatten.h"
#include "document/history.h"
#include "gpu/headless_context.h"
#include "paint/brush.h"
#include "render/easel.h"
#include "support/panel_scene.h"

#include <cstdio>

using namespace spolvero;
using namespace spolvero::test;

namespace {

constexpr AssetSize usual{100'000, 4096, 5};

View viewFrom(double turn) {
    return {pinholeAt({4 * std::sin(turn), 0.5, 4 * std::cos(turn)}, {0, 0, 0}, {1280, 720}, 1076)};
}

/// Round the ring, with a frame after each event. Gives each event's time.
std::vector<double> paintRound(Easel& easel, Document& document, LayerId layer, float radius, int events) {
    Image frame;
    easel.setDocument(document);
    easel.setActiveLayer(layer);
    easel.refresh(frame, {});
    while (easel.prepareForPainting()) {
    }
    std::vector<double> seconds;
    easel.beginStroke({.colour = {1, 0.5F, 0}, .radius = radius}, layer);
    for (int i = 0; i < events; ++i) {
        const Stopwatch event;
        const float angle = 6 * static_cast<float>(i) / static_cast<float>(events);
        easel.extendStroke({vec2(640, 360) + 200.0F * vec2(std::cos(angle), std::sin(angle))});
        easel.refresh(frame, {});
        seconds.push_back(event.seconds());
    }
    document = easel.endStroke().value();
    return seconds;
}

void timeViewAndBrush() {
    Document document = benchAsset(usual);
    Easel easel;
    Image frame;
    const Stopwatch first;
    easel.setDocument(document);
    easel.setView(viewFrom(0));
    easel.refresh(frame, {});
    report("First frame", first.seconds());
    std::vector<double> frames;
    for (int i = 20; i >= 0; --i) {
        const Stopwatch turn;
        easel.setView(viewFrom(0.05 * i));
        easel.refresh(frame, {});
        frames.push_back(turn.seconds());
    }
    report("Frame after a camera move, full detail", percentile(frames, 0.5));
    for (const float radius : {12.0F, 150.0F}) {
        const std::vector<double> events = paintRound(easel, document, 3, radius, radius > 100 ? 40 : 400);
        const std::string name = "Event to frame, radius " + std::to_string(static_cast<int>(radius));
        report(name + ", median", percentile(events, 0.5));
        report(name + ", 99th percentile", percentile(events, 0.99));
    }
    const Stopwatch flattening;
    Flattener(document).image({}, SampleType::Byte);
    report("Flatten and pad", flattening.seconds());
}

void timeManyLayers() {
    std::vector<double> medians;
    for (const int count : {2, 70}) {
        Document document = benchAsset({20'000, 2048, count});
        for (Layer& layer : document.layers)
            layer.mask = document.layers[1 + layer.id % (count - 1)].pixels;
        Easel easel;
        easel.setView(viewFrom(0));
        medians.push_back(percentile(paintRound(easel, document, count / 2, 24, 400), 0.5));
        report("Event to frame amid " + std::to_string(count) + " masked layers", medians.back());
    }
    std::printf("70 layers take %.2f times as long as 2.\n", medians[1] / medians[0]);
}

void timePhotos() {
    const Document document = benchAsset({usual.triangles, usual.textureSide, 0});
    const ivec2 size(4000, 3000);
    const Image photo = benchPhoto(size);
    Album album;
    for (int count = 1; count <= 6; ++count) {
        album.add(pinholeAt({4 * std::sin(count), 0.5, 4 * std::cos(count)}, {0, 0, 0}, size, 5000), photo.clone());
        if (count != 1 && count != 6)
            continue;
        const Stopwatch baking;
        album.bake(document);
        report("Bake " + std::to_string(count) + " x 12 MP", baking.seconds());
    }
}

} // namespace

/// Times the engine alone, at 100,000 triangles, 4096, five layers and a view of 1280 x 720 unless a row says
/// otherwise.
int runEngineBench() {
    const HeadlessContext context;
    std::printf("%s\n", rendererName().c_str());
    timeViewAndBrush();
    timeManyLayers();
    timePhotos();
    return 0;
}
