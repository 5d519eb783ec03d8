#include "base/text.h"
#include "document/history.h"
#include "document/lighting.h"
#include "support/checks.h"

using namespace spolvero;

namespace {

Document withTile(Document document, ivec2 at, float shade) {
    if (document.layers.empty())
        document.addLayer("paint");
    auto tile = std::make_shared<Tile>();
    tile->setTexel({0, 0}, vec4(shade));
    document.layers[0].pixels[Canvas()].setTile(at, tile);
    return document;
}

} // namespace

class HistoryTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void stepsAreUndoneAndRedone() {
        const Document first = withTile({}, {0, 0}, 0.25F);
        const Document second = withTile(first, {9, 2}, 0.5F);
        History history(first);
        const uint64_t saved = history.revision();
        history.commit(second, "Paint");
        QVERIFY(history.revision() != saved);
        history.undo();
        QVERIFY(history.current() == first && !history.canUndo());
        QCOMPARE(history.revision(), saved);
        QCOMPARE(history.redoLabel(), "Paint");
        history.redo();
        QVERIFY(history.current() == second);
        history.undo();
        history.commit(withTile(first, {1, 1}, 1), "Another");
        QVERIFY(!history.canRedo());
    }

    void theOldestStepsGoWhenTheBudgetIsSpent() {
        constexpr size_t budget = 20 * sizeof(Tile);
        Document document;
        for (int x = 0; x < 100; ++x)
            document = withTile(document, {x, 0}, 1);
        History history(document, budget);
        for (int step = 0; step < 100; ++step) {
            history.commit(withTile(history.current(), {3, 0}, static_cast<float>(step) / 100), "Paint");
            VERIFY_AT_MOST(history.byteCount(), budget);
        }
        int steps = 0;
        for (; history.canUndo(); history.undo())
            ++steps;
        // A step costs its one tile, and not the hundred that it shares.
        VERIFY_AT_LEAST(steps, 10);
        VERIFY_AT_MOST(steps, 20);
    }

    void replacedEnvironmentsAndSourceFilesCount() {
        constexpr size_t megabyte = 1 << 20;
        const auto fresh = [] {
            Model model;
            model.sourceFiles.push_back({"a.obj", std::make_shared<const Bytes>(Bytes(1 << 20, ' '))});
            Lighting lighting;
            lighting.environment.picture = std::make_shared<const Image>(ivec2(512), SampleType::Byte);
            Document document;
            document.model = std::make_shared<const Model>(model);
            document.lighting = std::make_shared<const Lighting>(lighting);
            return document;
        };
        History history(fresh());
        Document unwrapped = history.current();
        unwrapped.model = std::make_shared<const Model>(*unwrapped.model);
        history.commit(unwrapped, "Unwrap");
        VERIFY_AT_MOST(history.byteCount(), 0.5 * megabyte);
        history.commit(fresh(), "Replace");
        VERIFY_AT_LEAST(history.byteCount(), 2 * megabyte);
    }

    void aLabelKeepsUsersTextAsItIs() {
        QCOMPARE(Text("%1 and %2 at 50%").arg("100%2").arg(7).str(), "100%2 and 7 at 50%");
    }
};

QTEST_APPLESS_MAIN(HistoryTest)
#include "history_test.moc"
