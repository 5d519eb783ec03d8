#include "window_features.h"

#include "alignment/features.h"
#include "baking/features.h"
#include "commands/diagnostic_views.h"
#include "commands/export_command.h"
#include "commands/general_commands.h"
#include "commands/open_commands.h"
#include "commands/open_raster_command.h"
#include "commands/upright_commands.h"
#include "commands/view_commands.h"
#include "dialogs/shortcuts_dialog.h"
#include "layers/layers_panel.h"
#include "lighting/lighting_panel.h"
#include "main_window.h"
#include "panels/history_panel.h"
#include "panels/model_panel.h"
#include "panels/photos_panel.h"
#include "panels/view_panel.h"
#include "patterns/fill_form.h"
#include "photos/camera_import.h"
#include "photos/live_layers.h"
#include "project/project_commands.h"
#include "retouch/features.h"
#include "scan/latest_bake.h"
#include "scan/photo_brush.h"
#include "scan/set_views.h"
#include "scan/unwrap_commands.h"
#include "selection/features.h"
#include "shapes/shapes_panel.h"
#include "tools/painting.h"
#include "tools/place_photo_tool.h"
#include "uv/uv_view.h"

namespace spolvero {

void addFeatures(MainWindow& window) {
    addOpenCommands(window);
    addProjectCommands(window);
    addExportCommand(window);
    addOpenRasterImport(window);
    addGeneralCommands(window);
    addPainting(window);
    addFillTools(window);
    addStencilAndDecal(window);
    addRetouchBrushes(window);
    addClipboard(window);
    addSelectionCommands(window);
    addSelectionTools(window);
    addExternalEditing(window);
    addHistoryPanel(window);
    addShortcutEditing(window);
    addViewCommands(window);
    addUvView(window);
    addDiagnosticViews(window);
    addUprightCommands(window);
    addPhotoPlacing(window);
    addLensCommands(window);
    addCameraImport(window);
    addPanoramaCommands(window);
    addPointAlignment(window);
    addWarpPins(window);
    LatestBake& latestBake = *new LatestBake(window.editor(), &window);
    addLivePhotoLayers(window, latestBake);
    addPhotoSetViews(window, latestBake);
    addPhotoBrush(window, latestBake);
    addUnwrapping(window);
    addReloading(window);
    addShapeBakes(window);
    addTransfer(window);
    addLayersPanel(window);
    addPatternCommands(window);
    addModelPanel(window);
    addViewPanel(window);
    addPhotosPanel(window);
    addPropertiesPanel(window);
    addShapesPanel(window);
    addLightingPanel(window);
}

} // namespace spolvero
