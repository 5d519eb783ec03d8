#include "panels/view_panel.h"

#include "conversions.h"
#include "main_window.h"
#include "theme.h"
#include "viewport/viewport.h"
#include "widgets/form.h"
#include "widgets/item_list.h"

#include <QCoreApplication>

namespace spolvero {
namespace {

/// The upright sides that a section can cut away, in the order of the choice.
constexpr std::array<dvec3, 6> sides{{{0, 1, 0}, {0, -1, 0}, {0, 0, 1}, {0, 0, -1}, {-1, 0, 0}, {1, 0, 0}}};

class ViewPanel : public Form {
    Q_DECLARE_TR_FUNCTIONS(ViewPanel)

public:
    explicit ViewPanel(MainWindow& window) : m_editor(window.editor()), m_navigator(window.viewport().navigator()) {
        const Binding<ViewBookmark> state{[this] { return m_navigator.state(); },
                                          [this](const ViewBookmark& changed) { m_navigator.setState(changed); }};
        addSlider(
            {"fieldOfView", tr("Field of view"), tr("The view's angle from top to bottom. Widen it inside a room.")},
            {5, 130, "°"}, bindNumber(state, &ViewBookmark::fieldOfView, degree));

        addHeading(tr("Section"));
        addChoice(
            {"sectionSide", tr("Cut away"), tr("Opens the model up, for the eye and for the brush.")},
            {tr("Nothing"), tr("Top"), tr("Bottom"), tr("Front"), tr("Back"), tr("Left"), tr("Right"), tr("Near side")},
            {[this] { return sectionChoice(); }, [this](int choice) { chooseSection(choice); }});
        m_depth = addSlider({"sectionDepth", tr("Depth")}, {0, 100, "%", 1},
                            {[this] { return sectionDepth() / percent; },
                             [this](double depth) {
                                 cut(dvec3(m_navigator.state().sectionPlane.value_or(dvec4())), depth * percent);
                             }});

        addHeading(tr("Bookmarks"));
        m_list->allowRenaming();
        m_list->setPlaceholder(tr("Keep views here to come back to."));
        addWidget(m_list, 1);
        addBookmarkCommands(window.commands());

        // Measuring the section's depth reads the mesh, which orbiting should not pay for.
        connect(&m_navigator, &Navigator::changed, this, [this] {
            const ViewBookmark& now = m_navigator.state();
            const ViewBookmark before = std::exchange(m_shown, now);
            m_depth->setEnabled(now.sectionPlane.has_value());
            if (before.sectionPlane != now.sectionPlane || before.fieldOfView != now.fieldOfView)
                refresh();
        });
        connect(&m_editor, &Editor::documentChanged, this, &ViewPanel::showBookmarks);
    }

private:
    int sectionChoice() const {
        const std::optional<dvec4>& plane = m_navigator.state().sectionPlane;
        if (!plane)
            return 0;
        const auto isCut = [&](dvec3 side) {
            return glm::dot(m_navigator.meshFromUpright(side), dvec3(*plane)) < -0.999999;
        };
        return 1 + static_cast<int>(std::ranges::find_if(sides, isCut) - sides.begin());
    }

    void chooseSection(int choice) {
        if (choice == 0)
            return m_navigator.setSectionPlane(std::nullopt);
        cut(choice > std::ssize(sides) ? m_navigator.view().camera.pose.forward()
                                       : -m_navigator.meshFromUpright(sides.at(choice - 1)),
            0.3);
    }

    double sectionDepth() const {
        const std::optional<dvec4>& plane = m_navigator.state().sectionPlane;
        if (!plane)
            return 0;
        const dvec2 extent = m_navigator.extentAlong(dvec3(*plane));
        return extent.y > extent.x ? (-plane->w - extent.x) / (extent.y - extent.x) : 0;
    }

    void cut(dvec3 inwards, double depth) {
        const dvec2 extent = m_navigator.extentAlong(inwards);
        m_navigator.setSectionPlane(dvec4(inwards, -std::lerp(extent.x, extent.y, depth)));
    }

    void addBookmarkCommands(Commands& commands) {
        QAction* add = commands.add({.name = "addBookmark",
                                     .text = tr("Bookmark This View"),
                                     .place = Place::ViewCamera,
                                     .icon = "bookmark",
                                     .shortcuts = "Ctrl+B",
                                     .enabled = [this] { return !m_navigator.throughCamera(); },
                                     .run = [this] { addBookmark(); }});
        m_remove = new QAction(themeIcon("delete"), tr("Delete Bookmark"), this);
        m_remove->setObjectName("deleteBookmark");
        addIconButtons({add, nullptr, m_remove});

        connect(m_remove, &QAction::triggered, this, [this] {
            m_editor.edit(m_remove->text(), [this](Document& next) {
                next.bookmarks.erase(next.bookmarks.begin() + m_list->currentRow());
            });
        });
        connect(m_list, &QListWidget::currentRowChanged, this, [this](int row) { m_remove->setEnabled(row >= 0); });
        for (const auto signal : {&QListWidget::itemClicked, &QListWidget::itemActivated}) {
            connect(m_list, signal, this, [this](const QListWidgetItem* item) {
                m_navigator.setState(m_editor.document().bookmarks[m_list->row(item)]);
            });
        }
        connect(m_list, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
            if (const std::string name = item->text().simplified().toStdString(); !name.empty())
                m_editor.edit(tr("Rename Bookmark"),
                              [&](Document& next) { next.bookmarks[m_list->row(item)].name = name; });
            showBookmarks();
        });
    }

    void addBookmark() {
        m_editor.edit(tr("Add Bookmark"), [this](Document& next) {
            next.bookmarks.push_back(m_navigator.state());
            next.bookmarks.back().name = tr("View %1").arg(next.bookmarks.size()).toStdString();
        });
        m_list->setCurrentRow(m_list->count() - 1);
    }

    void showBookmarks() {
        const std::vector<ViewBookmark>& bookmarks = m_editor.document().bookmarks;
        const QSignalBlocker quiet(m_list);
        m_list->setRowCount(bookmarks.size());
        for (int row = 0; row < m_list->count(); ++row)
            m_list->item(row)->setText(toQString(bookmarks[row].name));
        m_remove->setEnabled(m_list->currentRow() >= 0);
    }

    Editor& m_editor;
    Navigator& m_navigator;
    ViewBookmark m_shown;
    QWidget* m_depth;
    ItemList* m_list = new ItemList("bookmarkList");
    QAction* m_remove = nullptr;
};

} // namespace

void addViewPanel(MainWindow& window) {
    window.addPanel("viewPanel", ViewPanel::tr("View"), new ViewPanel(window), DockPlace::RightTop);
}

} // namespace spolvero
