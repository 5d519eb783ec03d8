#include "layers/active_layer.h"

#include "conversions.h"
#include "editor.h"

#include <QComboBox>
#include <QCoreApplication>

namespace spolvero {
namespace {

struct LayerNames {
    Q_DECLARE_TR_FUNCTIONS(LayerNames)

public:
    static QStringList blendModes() {
        return {tr("Normal"),     tr("Darken"),     tr("Multiply"),      tr("Colour Burn"), tr("Linear Burn"),
                tr("Lighten"),    tr("Screen"),     tr("Colour Dodge"),  tr("Add"),         tr("Overlay"),
                tr("Soft Light"), tr("Hard Light"), tr("Linear Light"),  tr("Difference"),  tr("Exclusion"),
                tr("Subtract"),   tr("Divide"),     tr("Hue"),           tr("Saturation"),  tr("Colour"),
                tr("Luminosity"), tr("Add Signed"), tr("Normal Detail"), tr("Pass Through")};
    }
    static QStringList adjustments() { return {tr("Levels"), tr("Curves"), tr("Hue and Saturation"), tr("High Pass")}; }
};

} // namespace

QStringList blendModeNames() {
    return LayerNames::blendModes();
}

QStringList adjustmentNames() {
    return LayerNames::adjustments();
}

QStringList channelNames() {
    QStringList names;
    for (const Channel channel : allChannels)
        names << toQString(channelName(channel));
    return names;
}

void offerPassThrough(QComboBox& modes, bool offered) {
    const QString name = blendModeNames().back();
    const int row = modes.findText(name);
    if (offered && row < 0)
        modes.addItem(name);
    else if (!offered && row >= 0)
        modes.removeItem(row);
}

const Layer* unlockedLayer(const Editor& editor) {
    const Layer* layer = editor.activeLayer();
    return layer && !editor.document().locks(*layer) ? layer : nullptr;
}

const Layer& activeOrDefault(const Editor& editor) {
    static const Layer plain;
    return editor.activeLayer() ? *editor.activeLayer() : plain;
}

void editActiveLayer(Editor& editor, const QString& label, const LayerChange& change) {
    editor.edit(label, [&](Document& next) { change(*next.layer(editor.activeLayer()->id)); });
}

void adjustActiveLayer(Editor& editor, const QString& label, const LayerChange& change) {
    editor.adjust(label, [&](Document& next) { change(*next.layer(editor.activeLayer()->id)); });
}

} // namespace spolvero
