#include "io/export/preset.h"

#include "io/files.h"
#include "io/naming_errors.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <algorithm>

namespace spolvero {
namespace {

constexpr qsizetype mostTextures = 64;
constexpr std::array componentKeys{"r", "g", "b", "a"};

/// A misspelt key or a value of the wrong type would otherwise give a wrong texture without a word.
void checkKeys(const QJsonObject& object, const std::map<QString, std::vector<QJsonValue::Type>>& known) {
    for (auto entry = object.begin(); entry != object.end(); ++entry) {
        const auto types = known.find(entry.key());
        if (types == known.end())
            throw Error(translate("Export", "\"%1\" is not a key of a preset").arg(entry.key().toStdString()));
        if (!std::ranges::contains(types->second, entry->type()))
            throw Error(translate("Export", "\"%1\" has a value of the wrong kind").arg(entry.key().toStdString()));
    }
}

/// `component` is taken from a channel of three when the text names none.
PackedValue packedValue(const QJsonValue& json, std::optional<int> component) {
    if (json.isDouble()) {
        if (json.toDouble() < 0 || json.toDouble() > 1)
            throw Error(translate("Export", "a constant must lie between 0 and 1"));
        return {.constant = static_cast<float>(json.toDouble())};
    }
    static const QRegularExpression form(R"(^\s*(1\s*-\s*)?(\w+)(?:\.([rgb]))?\s*$)");
    const QRegularExpressionMatch match = form.match(json.toString());
    const std::optional<Channel> channel = channelWithKey(match.captured(2).replace("Color", "Colour").toStdString());
    if (!channel) {
        throw Error(translate("Export", "\"%1\" is not a channel. The channels are %2")
                        .arg(json.toString().toStdString())
                        .arg(QStringList(channelKeys.begin(), channelKeys.end()).join(", ").toStdString()));
    }
    if (isOneNumber(*channel))
        component = 0;
    else if (match.hasCaptured(3))
        component = static_cast<int>(QString("rgb").indexOf(match.captured(3)));
    if (!component)
        throw Error(translate("Export", "\"%1\" has three components; name one, as in \"%1.r\"").arg(keyOf(*channel)));
    return {channel, *component, match.hasCaptured(1)};
}

PresetTexture presetTexture(const QJsonObject& json) {
    const std::vector source{QJsonValue::String, QJsonValue::Double};
    checkKeys(json, {{"name", {QJsonValue::String}},
                     {"rgb", source},
                     {"r", source},
                     {"g", source},
                     {"b", source},
                     {"a", source},
                     {"bits", {QJsonValue::Double}},
                     {"always", {QJsonValue::Bool}}});
    PresetTexture texture{.name = json["name"].toString().toStdString(), .always = json["always"].toBool()};
    for (int i = 0; i < 4; ++i) {
        if (json.contains(componentKeys[i]))
            texture.values[i] = packedValue(json[componentKeys[i]], std::nullopt);
        else if (i < 3 && json.contains("rgb"))
            texture.values[i] = packedValue(json["rgb"], i);
    }
    if (texture.channels().empty())
        throw Error(translate("Export", "the texture \"%1\" names no channel").arg(texture.name));
    if (json.contains("bits")) {
        if (json["bits"] != 8 && json["bits"] != 16)
            throw Error(translate("Export", "\"bits\" must be 8 or 16"));
        texture.sampleType = json["bits"] == 8 ? SampleType::Byte : SampleType::Short;
    }
    return texture;
}

} // namespace

bool PresetTexture::shows(Channel channel) const {
    for (int i = 0; i < 3; ++i) {
        if (values[i] != PackedValue{channel, isOneNumber(channel) ? 0 : i})
            return false;
    }
    return true;
}

bool PresetTexture::packsAlpha() const {
    const PackedValue& alpha = values[3];
    return alpha != PackedValue{.constant = 1} && alpha != PackedValue{Channel::Opacity} &&
           alpha != PackedValue{Channel::BaseColour, 3};
}

std::vector<Channel> PresetTexture::channels() const {
    std::vector<Channel> all;
    for (const PackedValue& value : values) {
        if (value.channel && !std::ranges::contains(all, *value.channel))
            all.push_back(*value.channel);
    }
    return all;
}

Preset parsePreset(std::string_view json) {
    QJsonParseError error;
    const QJsonObject root =
        QJsonDocument::fromJson(QByteArray::fromRawData(json.data(), json.size()), &error).object();
    if (error.error != QJsonParseError::NoError) {
        throw Error(translate("Export", "is not valid JSON at byte %1: %2")
                        .arg(error.offset)
                        .arg(error.errorString().toStdString()));
    }
    checkKeys(root, {{"title", {QJsonValue::String}},
                     {"names", {QJsonValue::String}},
                     {"heightInNormal", {QJsonValue::Bool}},
                     {"textures", {QJsonValue::Array}}});
    const QJsonArray textures = root["textures"].toArray();
    if (textures.empty() || textures.size() > mostTextures)
        throw Error(translate("Export", "a preset needs \"textures\", a list of 1 to %1").arg(mostTextures));
    Preset preset{.heightInNormal = root["heightInNormal"].toBool(true)};
    preset.title = root["title"].toString().toStdString();
    preset.names = root["names"].toString().toStdString();
    for (const QJsonValue texture : textures)
        preset.textures.push_back(presetTexture(texture.toObject()));
    return preset;
}

const BuiltInPreset* builtInPreset(const std::string& name) {
    const QString wanted = QString::fromStdString(name).toLower().replace('_', '-').replace(' ', '-');
    const auto found = std::ranges::find_if(
        builtInExportPresets(), [&](const BuiltInPreset& preset) { return wanted.isEmpty() || wanted == preset.name; });
    return found == builtInExportPresets().end() ? nullptr : &*found;
}

std::string namesOfBuiltInPresets() {
    std::string names;
    for (const BuiltInPreset& preset : builtInExportPresets())
        names += (names.empty() ? "" : ", ") + std::string(preset.name);
    return names;
}

Preset loadPreset(const std::string& nameOrPath) {
    if (const BuiltInPreset* builtIn = builtInPreset(nameOrPath))
        return parsePreset(builtIn->json);
    return namingErrors(nameOrPath, [&] { return parsePreset(readFile(pathFromUtf8(nameOrPath))); });
}

} // namespace spolvero
