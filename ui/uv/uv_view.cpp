#include "uv/uv_view.h"

#include "bake/texel_maps.h"
#include "conversions.h"
#include "document/laid_flat.h"
#include "geometry/udim.h"
#include "geometry/uv_faults.h"
#include "image/image_operations.h"
#include "main_window.h"
#include "uv/uv_overlay.h"
#include "viewport/viewport.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QPointer>
#include <QToolButton>

namespace spolvero {
namespace {

constexpr int sideOfOverlapMap = 1024;
constexpr size_t mostMarkedFaces = 2000;

UvFaults faultsOf(Document document, int set, const Progress& progress) {
    UvFaults faults;
    document.sets[set].size = fitWithin(document.sets[set].size, sideOfOverlapMap);
    for (const int udim : document.sets[set].tiles) {
        const Image overlaps = overlappingTexels(texelMapOf(document, {set, udim}), {1, 0.1F, 0.1F, 0.65F}, progress);
        if (overlaps != Image::filled(overlaps.size(), overlaps.type(), vec4(0)))
            faults.overlaps[udim] = toQImage(overlaps);
    }
    const Mesh& mesh = document.model->mesh;
    const std::vector<uint32_t> collapsed = trianglesWithoutUvArea(mesh, set);
    for (size_t i = 0; i < collapsed.size(); i += collapsed.size() / mostMarkedFaces + 1) {
        const auto corner = [&](int k) { return toPoint(dvec2(mesh.uvs[3 * size_t{collapsed[i]} + k])); };
        faults.collapsed.insert(faults.collapsed.end(), {{corner(0), corner(1)}, {corner(1), corner(2)}});
    }
    return faults;
}

/// Of the set's squares and of all its UVs, laid flat.
Box2 flatBoundsOf(const Document& document, int set) {
    Box2 bounds;
    for (const int udim : document.sets[set].tiles.empty() ? std::vector{firstUdim} : document.sets[set].tiles)
        bounds.add(Box2{squareOfUdim(udim), squareOfUdim(udim) + 1});
    const Mesh& mesh = document.model->mesh;
    for (const Part& part : mesh.parts) {
        for (size_t i = 0; static_cast<int>(part.material) == set && part.hasUvs && i < 3 * size_t{part.triangleCount};
             ++i)
            bounds.add(mesh.uvs[3 * size_t{part.firstTriangle} + i]);
    }
    const vec2 scale(1, flatHeightOf(document.sets[set]));
    return {bounds.low * scale, bounds.high * scale};
}

class UvView : public QObject {
    Q_DECLARE_TR_FUNCTIONS(UvView)

public:
    explicit UvView(MainWindow& window)
        : QObject(&window), m_window(window), m_view(window.uvViewport()),
          m_overlay(window.editor(), m_view.navigator()) {
        m_view.addOverlay(&m_overlay);
        addPaneCommands();
        addControls();
        followStyle(true);
        connect(&window.viewport(), &Viewport::viewStyleChanged, this,
                [this] { followStyle(m_view.viewStyle().wireframe); });
        connect(&window.editor(), &Editor::documentChanged, this, &UvView::followDocument);
        connect(window.commands().find("frame"), &QAction::triggered, &m_view.navigator(), &Navigator::frame);
    }

private:
    void addPaneCommands() {
        const auto add = [this](Command command, bool solid) {
            command.place = Place::ViewPanes;
            command.toolBar = OnToolBar::Icon;
            command.checked = [this, solid] { return !m_view.isHidden() && m_window.viewport().isHidden() != solid; };
            command.run = [this, solid, isShown = command.checked] {
                isShown() ? show(true, false) : show(solid, true);
            };
            m_window.commands().add(command);
        };
        add({.name = "uvBeside", .text = tr("UV View Beside"), .icon = "uv_beside", .shortcuts = "U"}, true);
        add({.name = "uvAlone", .text = tr("UV View Alone"), .icon = "uv_alone", .shortcuts = "Shift+U"}, false);
    }

    void addControls() {
        QMenu* menu = m_window.commands().addSubmenu(Place::ViewPanes, tr("UV View"));
        QAction* wireframe = m_window.commands().add({.name = "uvWireframe",
                                                      .text = tr("UV Wireframe"),
                                                      .icon = "wireframe",
                                                      .submenu = menu,
                                                      .checked = [this] { return m_view.viewStyle().wireframe; },
                                                      .run = [this] { followStyle(!m_view.viewStyle().wireframe); }});
        QAction* faults = m_window.commands().add({.name = "uvFaults",
                                                   .text = tr("Highlight UV Faults"),
                                                   .icon = "warning",
                                                   .tip = tr("Marks overlapping UVs, and faces without area in UV."),
                                                   .submenu = menu,
                                                   .checked = [this] { return m_showsFaults; },
                                                   .run =
                                                       [this] {
                                                           m_showsFaults = !m_showsFaults;
                                                           findFaults();
                                                       }});

        auto* bar = new QFrame;
        bar->setProperty("role", "notice");
        bar->setCursor(Qt::ArrowCursor);
        auto* row = new QHBoxLayout(bar);
        row->setContentsMargins(3, 3, 3, 3);
        row->setSpacing(2);
        m_sets->setObjectName("uvTextureSet");
        m_sets->setToolTip(tr("The texture set to show"));
        m_sets->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        m_sets->setMaximumWidth(240);
        m_sets->setFocusPolicy(Qt::NoFocus);
        row->addWidget(m_sets);
        for (QAction* action : {wireframe, faults}) {
            auto* button = new QToolButton;
            button->setDefaultAction(action);
            row->addWidget(button);
        }
        (new QVBoxLayout(&m_view))->addWidget(bar, 0, Qt::AlignBottom | Qt::AlignLeft);
        connect(m_sets, &QComboBox::activated, this, &UvView::showSet);
    }

    void show(bool solid, bool flat) {
        m_window.viewport().setVisible(solid);
        m_view.setVisible(flat);
        m_window.setToolViewport(solid ? m_window.viewport() : m_view);
        m_window.toolViewport().setFocus();
    }

    void followStyle(bool wireframe) {
        m_view.setViewStyle(
            {.shading = Shading::Flat, .wireframe = wireframe, .channel = m_window.viewport().viewStyle().channel});
    }

    void followDocument() {
        const Document& document = m_window.editor().document();
        if (m_model.lock() == document.model && m_knownSets == document.sets)
            return;
        m_model = document.model;
        m_knownSets = document.sets;
        const QString shown = m_sets->currentText();
        m_sets->clear();
        for (const TextureSet& set : document.sets)
            m_sets->addItem(toQString(set.name));
        m_sets->setCurrentIndex(std::max(m_sets->findText(shown), 0));
        m_sets->setVisible(m_sets->count() > 1);
        showSet();
    }

    void showSet() {
        const int set = m_sets->currentIndex();
        m_view.navigator().setFlatScene(set, flatBoundsOf(m_window.editor().document(), set));
        findFaults();
    }

    void findFaults() {
        if (m_search)
            m_search->cancel();
        m_overlay.setFaults({});
        m_view.updateOverlays();
        if (!m_showsFaults)
            return;
        m_search = m_window.jobs().start(
            tr("Checking the UVs"), JobKind::Background,
            [document = m_window.editor().document(), set = m_sets->currentIndex()](const Progress& progress) {
                return faultsOf(document, set, progress);
            },
            [this](UvFaults faults) {
                m_overlay.setFaults(std::move(faults));
                m_view.updateOverlays();
            });
    }

    MainWindow& m_window;
    Viewport& m_view;
    UvOverlay m_overlay;
    QComboBox* m_sets = new QComboBox;
    std::weak_ptr<const Model> m_model;
    std::vector<TextureSet> m_knownSets;
    bool m_showsFaults = false;
    QPointer<Job> m_search;
};

} // namespace

void addUvView(MainWindow& window) {
    new UvView(window);
}

} // namespace spolvero
