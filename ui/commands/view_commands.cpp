#include "commands/view_commands.h"

#include "conversions.h"
#include "main_window.h"
#include "tools/toolbox.h"
#include "viewport/viewport.h"
#include "widgets/notice_board.h"

#include <QCoreApplication>
#include <QMenu>
#include <QToolButton>

namespace spolvero {
namespace {

/// For a laptop or a pen without buttons, and for desktops that keep Alt+drag to themselves.
class OrbitTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(OrbitTool)

public:
    QString hint() const override {
        return tr("Drag: orbit   ·   Shift+drag: pan   ·   Ctrl+drag: zoom   ·   Right button: look around, and with "
                  "W, A, S, D: walk");
    }
    QCursor cursor() const override { return Qt::OpenHandCursor; }
    bool navigates() const override { return true; }
};

class ViewCommands : public QObject {
    Q_DECLARE_TR_FUNCTIONS(ViewCommands)

public:
    explicit ViewCommands(MainWindow& window)
        : QObject(&window), m_commands(window.commands()), m_viewport(window.viewport()),
          m_navigator(m_viewport.navigator()) {
        addCameraCommands(window.notices());
        addShadingCommands(window);
        window.toolbox().add(std::make_unique<OrbitTool>(),
                             {.name = "orbit", .text = tr("Orbit"), .icon = "orbit", .shortcuts = "V"});
        connect(&m_navigator, &Navigator::changed, &m_commands, &Commands::refresh);
    }

private:
    void addCameraCommands(NoticeBoard& notices) {
        m_commands.add({.name = "frame",
                        .text = tr("Frame the Model"),
                        .place = Place::ViewCamera,
                        .icon = "frame",
                        .shortcuts = "F; Home",
                        .toolBar = OnToolBar::Icon,
                        .run = [this] { m_navigator.frame(); }});
        QMenu* sides = m_commands.addSubmenu(Place::ViewCamera, tr("Look From"));
        const auto addSide = [&](const QString& name, const QString& text, const QString& keys, dvec3 direction) {
            m_commands.add({.name = name, .text = text, .shortcuts = keys, .submenu = sides, .run = [this, direction] {
                                m_navigator.lookFrom(direction);
                            }});
        };
        addSide("front", tr("Front"), "1", {0, 0, 1});
        addSide("back", tr("Back"), "Ctrl+1", {0, 0, -1});
        addSide("right", tr("Right"), "3", {1, 0, 0});
        addSide("left", tr("Left"), "Ctrl+3", {-1, 0, 0});
        addSide("top", tr("Top"), "7", {0, 1, 0});
        addSide("bottom", tr("Bottom"), "Ctrl+7", {0, -1, 0});
        m_commands.add({.name = "stepInside",
                        .text = tr("Step Inside"),
                        .place = Place::ViewCamera,
                        .shortcuts = "9",
                        .tip = tr("Stands in the middle of a room, with a wide view."),
                        .run = [this, &notices] {
                            m_navigator.stepInside();
                            notices.flash(tr("Hold the right button to look around. The arrow keys walk."));
                        }});
        m_commands.add({.name = "orthographic",
                        .text = tr("Orthographic"),
                        .place = Place::ViewCamera,
                        .icon = "orthographic",
                        .shortcuts = "5",
                        .toolBar = OnToolBar::Icon,
                        .checked = [this] { return m_navigator.state().orthographic; },
                        .run =
                            [this] {
                                ViewBookmark state = m_navigator.state();
                                state.orthographic = !state.orthographic;
                                m_navigator.setState(state);
                            }});
    }

    void addShadingCommands(MainWindow& window) {
        addShadingCommand(
            window, Shading::Lit,
            {.name = "lit", .text = tr("Lit"), .icon = "lit", .shortcuts = "L", .toolBar = OnToolBar::Icon});
        addShadingCommand(window, Shading::Flat,
                          {.name = "flat",
                           .text = tr("Flat"),
                           .icon = "flat",
                           .shortcuts = "C",
                           .tip = tr("The texture's own colours, without lighting."),
                           .toolBar = OnToolBar::Icon});
        addChannelChooser(window);
        m_commands.add({.name = "wireframe",
                        .text = tr("Wireframe"),
                        .place = Place::ViewShading,
                        .icon = "wireframe",
                        .shortcuts = "Z",
                        .toolBar = OnToolBar::Icon,
                        .checked = [this] { return m_viewport.viewStyle().wireframe; },
                        .run =
                            [this] {
                                ViewStyle style = m_viewport.viewStyle();
                                style.wireframe = !style.wireframe;
                                m_viewport.setViewStyle(style);
                            }});
    }

    std::optional<Channel> channelAlone() const {
        const ViewStyle& style = m_viewport.viewStyle();
        return style.shading == Shading::Flat ? std::optional(style.channel) : std::nullopt;
    }

    void showAlone(Channel channel) {
        ViewStyle style = m_viewport.viewStyle();
        style.shading = Shading::Flat;
        style.channel = channel;
        m_viewport.setViewStyle(style);
    }

    void showNextChannel() {
        const std::optional<Channel> now = channelAlone();
        showAlone(allChannels.at(now ? (static_cast<size_t>(*now) + 1) % allChannels.size() : 0));
    }

    void addChannelChooser(MainWindow& window) {
        auto* menu = new QMenu(&window);
        for (const Channel channel : allChannels) {
            m_commands.add({.name = QString("show_") + keyOf(channel),
                            .text = toQString(channelName(channel)),
                            .submenu = menu,
                            .checked = [this, channel] { return channelAlone() == channel; },
                            .run = [this, channel] { showAlone(channel); }});
        }
        menu->addSeparator();
        m_commands.add(
            {.name = "nextChannel", .text = tr("Next Channel"), .shortcuts = "Shift+C", .submenu = menu, .run = [this] {
                 showNextChannel();
             }});
        QAction* chooser = m_commands.add({.name = "channel",
                                           .text = tr("One Channel"),
                                           .place = Place::ViewShading,
                                           .icon = "channel",
                                           .tip = tr("Shows one channel alone, without lighting."),
                                           .toolBar = OnToolBar::IconAndText,
                                           .run = [this] { showNextChannel(); }});
        chooser->setMenu(menu);
        for (QObject* holder : chooser->associatedObjects()) {
            if (auto* button = qobject_cast<QToolButton*>(holder)) {
                button->setPopupMode(QToolButton::InstantPopup);
                // Or its neighbours would move under the pointer.
                for (const Channel channel : allChannels) {
                    button->setText(toQString(channelName(channel)));
                    button->setMinimumWidth(std::max(button->minimumWidth(), button->sizeHint().width()));
                }
            }
        }
        const auto nameChannel = [this, chooser] {
            const std::optional<Channel> channel = channelAlone();
            chooser->setIconText(channel ? toQString(channelName(*channel)) : tr("Channel"));
        };
        connect(&m_viewport, &Viewport::viewStyleChanged, chooser, nameChannel);
        nameChannel();
    }

    Commands& m_commands;
    Viewport& m_viewport;
    Navigator& m_navigator;
};

} // namespace

void addShadingCommand(MainWindow& window, Shading shading, Command command) {
    Viewport& viewport = window.viewport();
    command.place = Place::ViewShading;
    command.checked = [&viewport, shading] {
        return viewport.viewStyle().shading == shading && viewport.viewStyle().channel == Channel::BaseColour;
    };
    command.run = [&viewport, shading] { viewport.setShading(shading); };
    window.commands().add(command);
}

void addViewCommands(MainWindow& window) {
    new ViewCommands(window);
}

} // namespace spolvero
