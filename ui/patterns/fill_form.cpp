#include "patterns/fill_form.h"

#include "conversions.h"
#include "document/layer_edits.h"
#include "document/shape.h"
#include "layers/active_layer.h"
#include "main_window.h"
#include "patterns/pattern_fields.h"
#include "shapes/broken_functions.h"
#include "viewport/shared_easel.h"
#include "widgets/notice_board.h"
#include "widgets/value_fields.h"

#include <QComboBox>
#include <QCoreApplication>
#include <QLayout>

namespace spolvero {
namespace {

constexpr vec3 firstDark(0.16F, 0.27F, 0.52F);
constexpr vec3 firstLight(0.93F, 0.9F, 0.82F);

/// The other end of a new pattern: far enough from `value` to be seen.
vec3 counterpartOf(Channel channel, vec3 value) {
    if (channel == Channel::Height)
        return value + (value.x > 0.8F ? -0.1F : 0.1F);
    if (isOneNumber(channel))
        return vec3(value.x > 0.5F ? 0.2F : 1);
    return value.r + value.g + value.b > 1.8F ? 0.25F * value : glm::mix(value, vec3(0.95F), 0.85F);
}

/// Follows the active layer.
class LayerForm : public Form {
protected:
    explicit LayerForm(MainWindow& window) : m_window(window), m_editor(window.editor()) {
        layout()->setContentsMargins({});
        connect(this, &Form::finished, &m_editor, &Editor::finishAdjusting);
        connect(&m_editor, &Editor::changed, this, &Form::refresh);
    }

    const Layer& layer() const { return activeOrDefault(m_editor); }

    MainWindow& m_window;
    Editor& m_editor;
};

class FillForm : public LayerForm {
    Q_DECLARE_TR_FUNCTIONS(FillForm)

public:
    explicit FillForm(MainWindow& window) : LayerForm(window) {
        Form& form = *addGroupWhile(*this, [this] { return layer().fill != nullptr; });
        addChannelChips(form, "fillHas_", tr("%1: whether the layer fills this channel."),
                        [this](Channel channel) { return hasChannel(channel); });
        for (const Channel channel : allChannels)
            addChannel(*addGroupWhile(form, hasChannel(channel).get), channel);
        const auto isMapped = [this] {
            return std::ranges::any_of(allChannels, [this](Channel each) { return contentOf(each) != Plain; });
        };
        addGroupWhile(form, isMapped)->addHeading(tr("Pattern and mapping"));
        const auto isPatterned = [this] {
            return std::ranges::any_of(allChannels, [this](Channel each) { return contentOf(each) == Patterned; });
        };
        addPatternFields(
            *addGroupWhile(form, isPatterned), window, "fill",
            {bindMember(m_fill, &Fill::pattern).get, [this](const Pattern& pattern) { setPattern(pattern); }}, false);
        addMappingFields(form, window, "fill", bindMember(m_fill, &Fill::mapping),
                         [this, isMapped] { return unlockedLayer(m_editor) && isMapped(); });
        refresh();
    }

private:
    enum Content : uint8_t { Plain, FromImage, Patterned };

    void change(const std::function<void(Fill&)>& edit) const {
        Fill changed = m_fill.get();
        edit(changed);
        m_fill.set(changed);
    }

    /// An image shows in its own colours, unless the user has chosen others.
    void setPattern(const Pattern& pattern) const {
        change([&](Fill& fill) {
            const auto to = fill.patternValues.find(Channel::BaseColour);
            if (pattern.image != fill.pattern.image && to != fill.patternValues.end() && to->second == firstLight &&
                fill.channels[Channel::BaseColour].value == firstDark) {
                fill.channels[Channel::BaseColour].value = vec3(0);
                to->second = vec3(1);
            }
            fill.pattern = pattern;
        });
    }

    Binding<bool> hasChannel(Channel channel) {
        return {[this, channel] { return layer().fill && layer().fill->channels.contains(channel); },
                [this, channel](bool has) {
                    change([&](Fill& fill) {
                        fill.channels.erase(channel);
                        fill.patternValues.erase(channel);
                        if (has)
                            fill.channels[channel].value = neutralValue(channel);
                    });
                }};
    }

    Content contentOf(Channel channel) const {
        const Fill* fill = layer().fill.get();
        if (!fill || !fill->channels.contains(channel))
            return Plain;
        return fill->channels.at(channel).image ? FromImage : fill->patternValues.contains(channel) ? Patterned : Plain;
    }

    void setContent(Channel channel, int content) {
        if (content == FromImage) {
            return chooseImage(m_window, isColour(channel), [this, channel](const SharedImage& image) {
                change([&](Fill& fill) {
                    fill.channels[channel].image = image;
                    fill.patternValues.erase(channel);
                });
            });
        }
        change([&](Fill& fill) {
            fill.channels[channel].image = nullptr;
            if (content == Plain)
                return void(fill.patternValues.erase(channel));
            fill.patternValues.try_emplace(channel, counterpartOf(channel, fill.channels[channel].value));
            if (fill.pattern.isBlank())
                fill.pattern.source = PatternSource::Checker;
            const bool hasImages =
                std::ranges::any_of(fill.channels, [](const auto& each) { return each.second.image != nullptr; });
            if (fill.mapping == PatternMapping() && !hasImages)
                fill.mapping = startingMapping(m_editor.document());
        });
    }

    void addChannel(Form& form, Channel channel) {
        const QString key = keyOf(channel);
        QStringList contents{tr("Plain"), tr("Image…")};
        if (channel != Channel::Normal)
            contents << tr("Pattern");
        form.addChoice({"fillContent_" + key, toQString(channelName(channel))}, contents,
                       {[this, channel] { return int{contentOf(channel)}; },
                        [this, channel](int content) { setContent(channel, content); }});
        const auto when = [&](Content content) -> Form& {
            return *addGroupWhile(form, [this, channel, content] { return contentOf(channel) == content; });
        };
        const Binding<vec3> value{
            [this, channel] { return m_fill.get().channels[channel].value; },
            [this, channel](vec3 changed) { change([&](Fill& fill) { fill.channels[channel].value = changed; }); }};
        const Binding<vec3> other{
            [this, channel] { return m_fill.get().patternValues.try_emplace(channel, 0).first->second; },
            [this, channel](vec3 changed) { change([&](Fill& fill) { fill.patternValues[channel] = changed; }); }};
        addChannelValue(when(Plain), {"fillValue_" + key, isColour(channel) ? tr("Colour") : tr("Value")}, channel,
                        value);
        if (channel == Channel::Normal)
            return;
        Form& ends = when(Patterned);
        addChannelValue(ends, {"fillFrom_" + key, tr("From"), tr("Where the pattern is black.")}, channel, value);
        addChannelValue(ends, {"fillTo_" + key, tr("To"), tr("Where the pattern is white.")}, channel, other);
        const QList<QWidget*> pair = ends.findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
        for (QWidget* end : pair)
            end->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        ends.addRow(pair);
    }

    Binding<Fill> m_fill{[this] { return layer().fill ? *layer().fill : Fill(); },
                         [this](const Fill& changed) {
                             if (layer().fill && changed != *layer().fill)
                                 adjustActiveLayer(m_editor, tr("Change Fill"), [&](Layer& next) {
                                     next.fill = std::make_shared<const Fill>(changed);
                                 });
                         }};
};

class MaskGeneratorForm : public LayerForm {
    Q_DECLARE_TR_FUNCTIONS(MaskGeneratorForm)

public:
    explicit MaskGeneratorForm(MainWindow& window) : LayerForm(window) {
        Form& form = *addGroupWhile(*this, [this] { return m_editor.activeLayer() != nullptr; });
        form.addHeading(tr("Generated mask"));
        const auto hasPattern = [this] { return !m_generator.get().pattern.isBlank(); };
        addPatternFields(form, window, "mask",
                         {bindMember(m_generator, &MaskGenerator::pattern).get,
                          [this](const Pattern& pattern) { setPattern(pattern); }},
                         true);
        addGroupWhile(form, hasPattern)
            ->addSwitch({"maskPatternInverted", tr("Invert the pattern")},
                        bindMember(m_generator, &MaskGenerator::patternInverted));
        addMappingFields(form, window, "mask", bindMember(m_generator, &MaskGenerator::mapping),
                         [this, hasPattern] { return unlockedLayer(m_editor) && hasPattern(); });
        addShapeFields(*addGroupWhile(form, [this] { return !shapes().empty(); }));
        refresh();
    }

private:
    std::span<const SharedShape> shapes() const {
        return m_editor.hasDocument() ? m_editor.document().shapes : std::span<const SharedShape>();
    }

    void setPattern(const Pattern& pattern) {
        MaskGenerator changed = m_generator.get();
        if (changed.pattern.isBlank() && !pattern.image && changed.mapping == PatternMapping())
            changed.mapping = startingMapping(m_editor.document());
        changed.pattern = pattern;
        m_generator.set(changed);
    }

    void addShapeFields(Form& form) {
        const Binding<uint32_t> id = bindMember(m_generator, &MaskGenerator::shape);
        const Binding<int> index{[this, id] {
                                     const auto found = std::ranges::find(shapes(), id.get(), &Shape::id);
                                     return found == shapes().end() ? 0
                                                                    : static_cast<int>(found - shapes().begin()) + 1;
                                 },
                                 [this, id](int chosen) { id.set(chosen == 0 ? 0 : shapes()[chosen - 1]->id); }};
        QComboBox* choice =
            form.addChoice({"maskShape", tr("Shape"), tr("The layer shows only inside it.")}, {}, index);
        connect(&form, &Form::refreshing, choice, [this, choice, index] {
            QStringList names{tr("None")};
            for (const SharedShape& shape : shapes())
                names << toQString(shape->name);
            setChoices(*choice, names);
            choice->setCurrentIndex(index.get());
        });
        Form& chosen = *addGroupWhile(form, [index] { return index.get() > 0; });
        chosen.addSlider({"maskShapeSoftness", tr("Soft edge"), tr("As a share of the shape's size.")}, {0, 100, "%"},
                         bindNumber(m_generator, &MaskGenerator::softness, percent));
        chosen.addSwitch({"maskOutside", tr("Outside the shape")}, bindMember(m_generator, &MaskGenerator::outside));
    }

    Binding<MaskGenerator> m_generator{
        [this] { return layer().maskSettings.generator ? *layer().maskSettings.generator : MaskGenerator(); },
        [this](const MaskGenerator& changed) {
            if (m_editor.activeLayer() && changed != m_generator.get())
                adjustActiveLayer(m_editor, tr("Change Generated Mask"),
                                  [&](Layer& next) { setMaskGenerator(next, changed); });
        }};
};

void addPatternLayer(Editor& editor) {
    Fill fill{.mapping = startingMapping(editor.document()), .pattern = {.source = PatternSource::Checker}};
    fill.channels[Channel::BaseColour].value = firstDark;
    fill.patternValues[Channel::BaseColour] = firstLight;
    Layer layer{.name = unusedLayerName(editor.document(), FillForm::tr("Pattern %1").toStdString())};
    layer.fill = std::make_shared<const Fill>(std::move(fill));
    editor.addLayer(FillForm::tr("New Pattern Layer"), std::move(layer));
}

} // namespace

QWidget* makeFillForm(MainWindow& window) {
    return new FillForm(window);
}

QWidget* makeMaskGeneratorForm(MainWindow& window) {
    return new MaskGeneratorForm(window);
}

void setMaskGenerator(Layer& layer, const MaskGenerator& generator) {
    MaskSettings& mask = layer.maskSettings;
    const bool isEmpty = generator.pattern.isBlank() && generator.shape == 0;
    // A black mask with no paint would hide all that a first generator shows.
    if (!mask.generator && !isEmpty && layer.mask.empty())
        mask.inverted = false;
    mask.generator = isEmpty ? nullptr : std::make_shared<const MaskGenerator>(generator);
}

void addPatternCommands(MainWindow& window) {
    window.commands().add({.name = "addPatternLayer",
                           .text = FillForm::tr("New Pattern Layer"),
                           .place = Place::LayerAdd,
                           .icon = "pattern",
                           .tip = FillForm::tr("A fill with a pattern that is projected from space, without seams."),
                           .run = [&window] { addPatternLayer(window.editor()); }});
    // Queued, since opening clears the notices.
    QObject::connect(
        &window.editor(), &Editor::opened, &window,
        [&window] {
            Notices notices;
            if (const Document& document = window.editor().document(); hasUserFunctions(document))
                window.easel().use([&](Easel&) { notices = brokenFunctionNotices(document); });
            window.notices().post(notices);
        },
        Qt::QueuedConnection);
}

} // namespace spolvero
