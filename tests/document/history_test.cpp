#include "base/text.h"
#include "document/history.h"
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

    void aLabelKeepsUsersTextAsItIs() {
        QCOMPARE(Text("%1 and %2 at 50%").arg("100%2").arg(7).str(), "100%2 and 7 at 50%");
    }
};

QTEST_APPLESS_MAIN(HistoryTest)
#include "history_test.moc"
