#include "main_window.h"

#include "conversions.h"
#include "dialogs/messages.h"
#include "panels/welcome_view.h"
#include "photos/photo_cache.h"
#include "tools/brush_settings.h"
#include "tools/toolbox.h"
#include "viewport/viewport.h"
#include "widgets/job_display.h"
#include "widgets/notice_board.h"
#include "widgets/panel_scroller.h"
#include "window_features.h"

#include <QCloseEvent>
#include <QCoreApplication>
#include <QDockWidget>
#include <QFileInfo>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QSplitter>
#include <QStackedWidget>
#include <QStatusBar>
#include <QTabWidget>
#include <QTimer>

namespace spolvero {
namespace {

constexpr auto geometryKey = "window/geometry";
constexpr auto layoutKey = "window/layout";

QStringList localFiles(const QMimeData& mime) {
    QStringList files;
    for (const QUrl& url : mime.urls()) {
        if (url.isLocalFile())
            files << url.toLocalFile();
    }
    return files;
}

} // namespace

MainWindow::MainWindow()
    : m_commands(new Commands(*this, m_editor)), m_easel(new SharedEasel(m_editor, this)),
      m_viewport(new Viewport(m_editor, *m_easel, Viewport::Kind::Solid)),
      m_uvViewport(new Viewport(m_editor, *m_easel, Viewport::Kind::Flat)), m_toolViewport(m_viewport),
      m_brush(new BrushSettings(this)), m_photoCache(new PhotoCache(m_editor, m_jobs, this)) {
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    setDockOptions(AllowTabbedDocks | AllowNestedDocks);
    setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    statusBar()->setSizeGripEnabled(false);

    auto* views = new QSplitter;
    views->setChildrenCollapsible(false);
    for (Viewport* view : {m_viewport, m_uvViewport}) {
        views->addWidget(view);
        connect(view, &Viewport::pointedAt, this, [this, view] { setToolViewport(*view); });
    }
    views->setSizes({width(), width()});
    m_uvViewport->hide();
    setToolViewport(*m_viewport);
    auto* pages = new QStackedWidget;
    m_stage = new QSplitter;
    m_stage->setChildrenCollapsible(false);
    m_stage->addWidget(pages);
    setCentralWidget(m_stage);
    m_notices = new NoticeBoard(pages);
    m_toolbox = new Toolbox(*this);
    statusBar()->addPermanentWidget(new JobDisplay(m_jobs));

    connect(&m_jobs, &Jobs::failed, this, [this](const QString& message) { showError(this, message); });
    connect(m_easel, &SharedEasel::failed, m_notices, [this](const QString& message) { m_notices->post(message); });
    connect(&m_editor, &Editor::opened, this, [this, pages, views] {
        m_notices->clear();
        if (pages->currentWidget() != views) {
            showPanels();
            pages->setCurrentWidget(views);
            // The welcome view is gone for good, and its width would crowd what is beside the viewport.
            pages->setMinimumSize(m_viewport->minimumSize());
        }
        m_viewport->setFocus();
    });
    connect(&m_editor, &Editor::changed, this, [this] {
        setWindowTitle(QString(m_editor.name()).replace("[*]", "[*][*]") + "[*]");
        setWindowModified(m_editor.isModified());
    });

    addFeatures(*this);
    pages->addWidget(new WelcomeView(*this));
    pages->addWidget(views);
    if (!restoreGeometry(QSettings().value(geometryKey).toByteArray()))
        resize(QSize(1560, 960).boundedTo(screen()->availableSize() * 0.94));
}

MainWindow::~MainWindow() {
    // Widgets react to losing the focus, which must happen while the editor that they refer to still exists.
    if (QWidget* focused = focusWidget())
        focused->clearFocus();
    hide();
}

void MainWindow::setToolViewport(Viewport& viewport) {
    m_toolViewport = &viewport;
    for (Viewport* view : {m_viewport, m_uvViewport})
        view->setShowsTool(view == &viewport);
}

QDockWidget* MainWindow::addPanel(const QString& name, const QString& title, QWidget* content, DockPlace place) {
    auto* dock = new QDockWidget(title, this);
    dock->setObjectName(name);
    dock->setWidget(new PanelScroller(content));
    dock->setFeatures(QDockWidget::DockWidgetMovable | QDockWidget::DockWidgetClosable);
    dock->hide();
    dock->toggleViewAction()->setEnabled(false);
    m_commands->add(Place::WindowPanels, dock->toggleViewAction());
    m_panels[place].push_back(dock);

    // A tab already names its panel, so a title bar under it would only say so twice.
    auto* noTitle = new QWidget(dock);
    const auto fitTitle = [this, dock, noTitle] {
        dock->setTitleBarWidget(tabifiedDockWidgets(dock).isEmpty() ? nullptr : noTitle);
    };
    noTitle->hide();
    connect(dock, &QDockWidget::visibilityChanged, dock, fitTitle, Qt::QueuedConnection);
    return dock;
}

void MainWindow::showPanel(const QString& name) {
    auto* dock = findChild<QDockWidget*>(name);
    dock->show();
    dock->raise();
}

void MainWindow::addBesideViewport(QWidget* widget) {
    m_stage->insertWidget(0, widget);
    for (int i = 0; i < m_stage->count(); ++i)
        m_stage->setStretchFactor(i, 1);
    m_stage->setSizes(QList<int>(m_stage->count(), width()));
    widget->hide();
}

void MainWindow::resetLayout() {
    QList<QDockWidget*> fronts;
    for (const auto& [place, docks] : m_panels) {
        addDockWidget(place <= DockPlace::LeftBottom ? Qt::LeftDockWidgetArea : Qt::RightDockWidgetArea, docks.front());
        fronts << docks.front();
    }
    for (const auto& [place, docks] : m_panels) {
        for (QDockWidget* dock : docks) {
            if (dock != docks.front())
                tabifyDockWidget(docks.front(), dock);
            dock->toggleViewAction()->setEnabled(true);
            dock->show();
        }
        docks.front()->raise();
    }
    resizeDocks(fronts, QList<int>(fronts.size(), fontMetrics().height() * 18), Qt::Horizontal);
    const int colourHeight = 232 + 2 * fontMetrics().height();
    resizeDocks({m_panels[DockPlace::Left].front(), m_panels[DockPlace::LeftBottom].front()},
                {colourHeight, centralWidget()->height() - colourHeight}, Qt::Vertical);
    resizeDocks({m_panels[DockPlace::RightTop].front(), m_panels[DockPlace::RightBottom].front()},
                {height() * 9 / 20, height() * 11 / 20}, Qt::Vertical);
}

void MainWindow::showPanels() {
    resetLayout();
    restoreState(QSettings().value(layoutKey).toByteArray());
}

void MainWindow::openFile(const Path& path) {
    const auto refuse = [&](const QString& cause) { showError(this, toQString(path) + ": " + cause); };
    if (!QFileInfo::exists(toQString(path)))
        return refuse(tr("there is no such file."));
    const auto kind = std::ranges::find_if(m_fileKinds, [&](const FileKind& candidate) {
        return std::ranges::contains(candidate.extensions, lowerCaseExtension(path)) ||
               (candidate.alsoAccepts && candidate.alsoAccepts(path));
    });
    if (kind == m_fileKinds.end())
        return refuse(tr("this is not a model, a photo or a camera file that Spolvero can read."));
    if (!kind->isDocument && !m_editor.hasDocument())
        return refuse(tr("open a model first, and then add photos and cameras to it."));
    if (!kind->isDocument || confirmDiscard())
        kind->open(std::filesystem::absolute(path));
}

bool MainWindow::confirmDiscard() {
    m_toolbox->applyHeldWork();
    Q_EMIT aboutToDiscard();
    if (!m_editor.isModified())
        return true;
    const UnsavedWork answer = askAboutUnsavedWork(this, m_editor.name(), m_save != nullptr);
    return answer == UnsavedWork::Discard || (answer == UnsavedWork::Save && m_save());
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (!std::ranges::all_of(m_closeGuards, [](const auto& guard) { return guard(); }) || !confirmDiscard())
        return event->ignore();
    QSettings settings;
    settings.setValue(geometryKey, saveGeometry());
    if (m_editor.hasDocument())
        settings.setValue(layoutKey, saveState());
    Q_EMIT closing();
}

void MainWindow::keyPressEvent(QKeyEvent* event) {
    // What no control wanted, such as Enter after typing a number, is meant for the tool.
    const bool isModifier = event->key() >= Qt::Key_Shift && event->key() <= Qt::Key_Alt;
    if (m_toolViewport->isVisible() && !m_viewport->hasFocus() && !m_uvViewport->hasFocus() && !isModifier) {
        m_toolViewport->setFocus();
        if (m_toolViewport->hasFocus())
            QCoreApplication::sendEvent(m_toolViewport, event);
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (localFiles(*event->mimeData()).isEmpty())
        return;
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

void MainWindow::dropEvent(QDropEvent* event) {
    const QStringList files = localFiles(*event->mimeData());
    if (files.isEmpty())
        return;
    event->setDropAction(Qt::CopyAction);
    event->accept();
    // Later, so that a question does not hold up the program that the file came from.
    QTimer::singleShot(0, this, [this, files] {
        if (files.size() == 1)
            openFile(toPath(files.front()));
        else
            m_notices->post(tr("Drop one file at a time. For many photos, drop their camera file."));
    });
}

} // namespace spolvero
