#include "support/checks.h"
#include "support/panel_scene.h"
#include "tools/brush_settings.h"
#include "ui/support/wall.h"

#include <set>

using namespace spolvero;
using namespace spolvero::test;

/// The channels that a stroke writes, chosen in the real window.
class BrushChannelsWindowTest : public QObject {
    Q_OBJECT

    static std::set<Channel> channelsWithTiles(const Layer& layer) {
        std::set<Channel> channels;
        for (const auto& [canvas, image] : layer.pixels)
            channels.insert(canvas.channel);
        return channels;
    }

    static vec4 middleOf(const Layer& layer, Channel channel) {
        return texelOf({{Canvas(), layer.pixels.at({.channel = channel})}}, ivec2(128));
    }

private Q_SLOTS:
    void oneStrokeWritesTheChosenChannelsAndNoOthers() {
        using enum Channel;
        WindowDriver driver;
        const auto layer = [&]() -> const Layer& { return driver.document().layers.at(0); };
        const auto stroke = [&] { driver.drag(driver.at({-0.5, 0, 0}), driver.at({0.5, 0, 0})); };
        openWall(driver);
        chooseHardBrush(driver, pureRed);
        driver.click(driver.control("brushPaints_roughness"));
        driver.click(driver.control("brushPaints_height"));
        driver.type("brushValue_roughness", "30");
        driver.type("brushValue_height", "-50");
        stroke();
        QCOMPARE(driver.editor().history().stateCount(), 2U);
        QVERIFY(channelsWithTiles(layer()) == std::set({BaseColour, Roughness, Height}));
        VERIFY_AT_MOST(difference(middleOf(layer(), BaseColour), {1, 0, 0, 1}), 1e-4);
        VERIFY_AT_MOST(difference(middleOf(layer(), Roughness), {vec3(0.3F), 1}), 1e-4);
        VERIFY_AT_MOST(difference(middleOf(layer(), Height), {vec3(0.25F), 1}), 1e-4);

        const Document painted = driver.document();
        driver.type("colourHex", "#00ff00");
        driver.click(driver.control("brushPaints_baseColour"));
        driver.type("brushValue_roughness", "90");
        stroke();
        VERIFY_AT_MOST(difference(middleOf(layer(), BaseColour), {1, 0, 0, 1}), 1e-4);
        VERIFY_AT_MOST(difference(middleOf(layer(), Roughness), {vec3(0.9F), 1}), 1e-4);
        driver.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(driver.document() == painted);

        driver.mouse(QTest::MouseClick, driver.at({0, 0, 0}), Qt::LeftButton, Qt::ControlModifier);
        VERIFY_AT_MOST(std::abs(driver.window().brush().valueOf(Roughness).x - 0.3), 1e-3);
        COMPARE_COLOUR(toColour(driver.window().brush().valueOf(BaseColour)), pureRed, 0);

        driver.key(Qt::Key_E);
        stroke();
        QCOMPARE(middleOf(layer(), BaseColour).a, 1.0F);
        QVERIFY(!layer().pixels.contains({.channel = Roughness}) || middleOf(layer(), Roughness).a == 0);
    }
};

SPOLVERO_WINDOW_TEST_MAIN(BrushChannelsWindowTest)
#include "brush_channels_window_test.moc"
