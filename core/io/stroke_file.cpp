#include "io/stroke_file.h"

#include "image/hex_colour.h"
#include "io/naming_errors.h"
#include "io/tip_file.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace spolvero {
namespace {

constexpr double largestViewSide = 8192;
constexpr double farthestPixel = 1e6;
constexpr double farthestCoordinate = 1e15;

constexpr size_t mostCurvePoints = 256;

struct NumberKey {
    const char* key;
    float Brush::* member;
    double least, most;
    double unit = 1;
};
constexpr std::array numberKeys{NumberKey{"radius", &Brush::radius, 0.01, largestViewSide},
                                NumberKey{"hardness", &Brush::hardness, 0, 1},
                                NumberKey{"opacity", &Brush::opacity, 0, 1},
                                NumberKey{"flow", &Brush::flow, 0, 1},
                                NumberKey{"spacing", &Brush::spacing, 0, 100},
                                NumberKey{"roundness", &Brush::roundness, 0.01, 1},
                                NumberKey{"angle", &Brush::angle, -360, 360, degree},
                                NumberKey{"scatter", &Brush::scatter, 0, 10},
                                NumberKey{"size_jitter", &Brush::sizeJitter, 0, 1},
                                NumberKey{"angle_jitter", &Brush::angleJitter, 0, 1},
                                NumberKey{"opacity_jitter", &Brush::opacityJitter, 0, 1},
                                NumberKey{"grain", &Brush::grain, 0, 1},
                                NumberKey{"tilt_widening", &Brush::tiltWidening, 0, 10},
                                NumberKey{"stabiliser", &Brush::stabiliser, 0, 1000}};
constexpr std::array flagKeys{std::pair{"erase", &Brush::erases},
                              std::pair{"pressure_size", &Brush::pressureScalesRadius},
                              std::pair{"pressure_opacity", &Brush::pressureScalesOpacity},
                              std::pair{"pressure_flow", &Brush::pressureScalesFlow},
                              std::pair{"paint_through", &Brush::paintsThrough},
                              std::pair{"skip_back_faces", &Brush::cullBackFaces}};
constexpr std::array curveKeys{std::pair{"size_curve", &Brush::radiusCurve},
                               std::pair{"opacity_curve", &Brush::opacityCurve},
                               std::pair{"flow_curve", &Brush::flowCurve}};
constexpr std::array angleSourceKeys{"nothing", "stroke", "tilt"};
constexpr std::array visibilityKeys{"hybrid", "depth", "id"};
constexpr std::array axisKeys{"x", "y", "z"};

/// A JSON value that knows its place in the file, for messages.
class Field {
public:
    Field(QJsonValue value, std::string place) : m_value(std::move(value)), m_place(std::move(place)) {}

    Field operator[](const char* key) const { return {m_value[key], m_place.empty() ? key : m_place + "." + key}; }

    explicit operator bool() const { return !m_value.isUndefined(); }
    bool isText() const { return m_value.isString(); }

    /// None when the field is absent.
    std::vector<std::string> keys() const {
        if (*this && !m_value.isObject())
            refuse(translate("Strokes", "an object"));
        std::vector<std::string> all;
        for (const QString& key : m_value.toObject().keys())
            all.push_back(key.toStdString());
        return all;
    }

    std::vector<Field> items(qsizetype least, qsizetype most, const Text& expected) const {
        const QJsonArray array = m_value.toArray();
        if (!m_value.isArray() || array.size() < least || array.size() > most)
            refuse(expected);
        std::vector<Field> fields;
        for (const auto& item : array)
            fields.emplace_back(item, m_place + "[" + std::to_string(fields.size()) + "]");
        return fields;
    }

    std::vector<Field> list() const {
        return items(0, std::numeric_limits<qsizetype>::max(), translate("Strokes", "a list"));
    }

    double number(double least, double most, std::optional<double> fallback = {}) const {
        if (fallback && m_value.isUndefined())
            return *fallback;
        if (!m_value.isDouble() || m_value.toDouble() < least || m_value.toDouble() > most)
            refuse(translate("Strokes", "a number from %1 to %2").arg(least).arg(most));
        return m_value.toDouble();
    }

    int64_t wholeNumber(int64_t least, int64_t most, int64_t fallback) const {
        const double value = number(static_cast<double>(least), static_cast<double>(most), fallback);
        if (value != std::floor(value))
            refuse(translate("Strokes", "a whole number"));
        return static_cast<int64_t>(value);
    }

    float share(double fallback) const { return static_cast<float>(number(0, 1, fallback)); }

    dvec3 vector(std::optional<dvec3> fallback = {}) const {
        if (fallback && m_value.isUndefined())
            return *fallback;
        const std::vector<Field> parts = items(3, 3, translate("Strokes", "three numbers"));
        dvec3 result;
        for (int axis = 0; axis < 3; ++axis)
            result[axis] = parts[axis].number(-farthestCoordinate, farthestCoordinate);
        return result;
    }

    bool flag(bool fallback) const {
        if (!m_value.isUndefined() && !m_value.isBool())
            refuse(translate("Strokes", "true or false"));
        return m_value.toBool(fallback);
    }

    std::string text() const {
        if (!isText())
            refuse(translate("Strokes", "a text"));
        return m_value.toString().toStdString();
    }

    /// The index of one of some words.
    int choice(std::span<const char* const> words, int fallback = 0) const {
        if (!*this)
            return fallback;
        const auto found = std::ranges::find(words, m_value.toString().toStdString());
        if (found == words.end())
            refuse(oneOf(words));
        return static_cast<int>(found - words.begin());
    }

    static Text oneOf(std::span<const char* const> words) {
        std::string all;
        for (const char* word : words)
            all += (all.empty() ? "" : ", ") + std::string(word);
        return translate("Strokes", "one of %1").arg(all);
    }

    vec3 colour() const {
        if (m_value.isArray()) {
            const std::vector<Field> parts = items(3, 3, translate("Strokes", "three numbers"));
            return {parts[0].share(0), parts[1].share(0), parts[2].share(0)};
        }
        const std::optional<vec3> parsed = parseHexColour(m_value.toString().toStdString());
        if (!parsed)
            refuse(translate("Strokes", "a colour such as \"#e0a060\""));
        return *parsed;
    }

    [[noreturn]] void refuse(const Text& expected) const {
        throw Error(translate("Strokes", "%1 must be %2").arg(m_place).arg(expected.str()));
    }

private:
    QJsonValue m_value;
    std::string m_place;
};

Camera readView(const Field& view) {
    const dvec3 position = view["position"].vector();
    const Pose pose = Pose::lookingAt(position, view["target"].vector(), view["up"].vector(dvec3(0, 1, 0)));
    if (!std::isfinite(glm::determinant(pose.cameraFromWorld)))
        view["target"].refuse(translate("Strokes", "away from the position, and not straight along \"up\""));
    const ivec2 size(view["width"].number(1, largestViewSide), view["height"].number(1, largestViewSide));
    const double focalLength = size.y / 2.0 / std::tan(view["fov_y"].number(0.01, 170) * degree / 2);
    return {pose, pinholeLens(size, dvec2(focalLength), dvec2(size) / 2.0)};
}

std::vector<vec2> readCurve(const Field& field) {
    std::vector<vec2> curve;
    if (!field)
        return curve;
    for (const Field& point :
         field.items(2, mostCurvePoints, translate("Strokes", "a list of 2 to %1 points").arg(mostCurvePoints))) {
        const std::vector<Field> parts = point.items(2, 2, translate("Strokes", "a pressure and a share"));
        if (!curve.empty() && parts[0].share(0) <= curve.back().x)
            parts[0].refuse(translate("Strokes", "greater than the pressure before it"));
        curve.emplace_back(parts[0].share(0), parts[1].share(0));
    }
    return curve;
}

void readChannels(const Field& field, Brush& brush) {
    const Field channels = field["channels"];
    for (const std::string& key : channels.keys()) {
        const std::optional<Channel> channel = channelWithKey(key);
        if (!channel || channel == Channel::BaseColour)
            channels.refuse(translate("Strokes", "an object in which each name is %1")
                                .arg(Field::oneOf(std::span(channelKeys).subspan(1)).str()));
        const Field value = channels[key.c_str()];
        brush.otherChannels[*channel] = isOneNumber(*channel) ? vec3(value.share(0)) : value.colour();
    }
    brush.paintsColour = field["color"] || brush.otherChannels.empty();
    if (brush.paintsColour && !brush.erases)
        brush.colour = field["color"].colour();
}

/// Many strokes of a file can share a tip, which is then read once.
class TipReader {
public:
    explicit TipReader(const std::string& fileName) : m_folder(pathFromUtf8(fileName).parent_path()) {}

    SharedTip read(const Field& field) {
        if (!field)
            return nullptr;
        if (field.isText()) {
            std::vector<const char*> keys;
            for (const SharedTip& tip : generatedTips())
                keys.push_back(tip->key.c_str());
            return generatedTips()[field.choice(keys)];
        }
        const bool isEmbedded = static_cast<bool>(field["png"]);
        const std::string source = field[isEmbedded ? "png" : "file"].text();
        SharedTip& tip = m_tips[source];
        if (!tip && isEmbedded)
            tip = decodeTip(QByteArray::fromBase64(source.c_str()).toStdString(), "tip.png", field["name"].text());
        else if (!tip)
            tip = readTip(m_folder / pathFromUtf8(source));
        return tip;
    }

private:
    Path m_folder;
    std::map<std::string, SharedTip> m_tips;
};

Brush readBrush(const Field& field, TipReader& tips) {
    Brush brush;
    for (const auto& [key, member] : flagKeys)
        brush.*member = field[key].flag(brush.*member);
    readChannels(field, brush);
    for (const NumberKey& number : numberKeys) {
        if (field[number.key] || (number.member == &Brush::radius && !field["world_radius"]))
            brush.*number.member =
                static_cast<float>(field[number.key].number(number.least, number.most) * number.unit);
    }
    for (const auto& [key, member] : curveKeys)
        brush.*member = readCurve(field[key]);
    brush.tip = tips.read(field["tip"]);
    brush.angleSource = static_cast<AngleSource>(field["angle_follows"].choice(angleSourceKeys));
    brush.visibility = static_cast<VisibilityTest>(field["visibility"].choice(visibilityKeys));
    if (field["fade"]) {
        const std::vector<Field> angles = field["fade"].items(2, 2, translate("Strokes", "two angles"));
        brush.angleFade.start = angles[0].number(0, 90) * degree;
        brush.angleFade.end = angles[1].number(angles[0].number(0, 90), 90) * degree;
    }
    return brush;
}

void readSymmetry(const Field& field, RecordedStroke& stroke) {
    if (field.keys().empty())
        return;
    Symmetry& symmetry = stroke.brush.symmetry;
    for (const Field& axis : field["mirror"] ? field["mirror"].list() : std::vector<Field>())
        symmetry.mirrors[axis.choice(axisKeys)] = true;
    symmetry.radialCount = static_cast<int>(field["radial"].wholeNumber(1, Symmetry::largestRadialCount, 1));
    symmetry.radialAxis = field["axis"].choice(axisKeys, symmetry.radialAxis);
    if (field["center"])
        stroke.symmetryCentre = field["center"].vector();
}

StrokePoint readPoint(const Field& field) {
    const Text expected = translate("Strokes", "x, y and pressure, and perhaps the two angles of a tilt");
    const std::vector<Field> parts = field.items(2, 5, expected);
    if (parts.size() == 4)
        field.refuse(expected);
    StrokePoint point{{parts[0].number(-farthestPixel, farthestPixel), parts[1].number(-farthestPixel, farthestPixel)},
                      parts.size() > 2 ? parts[2].share(1) : 1};
    if (parts.size() > 3)
        point.tilt = dvec2(parts[3].number(-90, 90), parts[4].number(-90, 90)) * degree;
    return point;
}

RecordedStroke readStroke(const Field& field, TipReader& tips, size_t index) {
    RecordedStroke stroke;
    stroke.brush = readBrush(field, tips);
    if (field["world_radius"])
        stroke.brush.worldRadius = static_cast<float>(field["world_radius"].number(1e-15, farthestCoordinate));
    stroke.brush.seed = field["seed"].wholeNumber(0, std::numeric_limits<uint32_t>::max(), static_cast<int64_t>(index));
    readSymmetry(field["symmetry"], stroke);
    for (const Field& point : field["points"].list())
        stroke.points.push_back(readPoint(point));
    return stroke;
}

Field parseJson(std::string_view content) {
    QJsonParseError error{};
    const QJsonDocument json = QJsonDocument::fromJson(QByteArray::fromRawData(content.data(), content.size()), &error);
    if (json.isNull())
        throw Error(translate("Strokes", "is not JSON: %1 at byte %2")
                        .arg(error.errorString().toStdString())
                        .arg(error.offset));
    return {json.object(), ""};
}

/// Without the digits that a float only seems to have.
double shortened(double number) {
    return QString::number(number, 'g', 7).toDouble();
}

QJsonValue asJson(const BrushTip& tip) {
    if (!tip.key.empty())
        return QString::fromStdString(tip.key);
    return QJsonObject{{"name", QString::fromStdString(tip.name)},
                       {"png", QString::fromLatin1(QByteArray::fromStdString(encodeTip(tip)).toBase64())}};
}

QJsonObject asJson(const Brush& brush) {
    QJsonObject json{
        {"angle_follows", angleSourceKeys.at(static_cast<size_t>(brush.angleSource))},
        {"visibility", visibilityKeys.at(static_cast<size_t>(brush.visibility))},
        {"fade", QJsonArray{shortened(brush.angleFade.start / degree), shortened(brush.angleFade.end / degree)}}};
    QJsonObject channels;
    for (const auto& [channel, value] : brush.values()) {
        const QJsonArray parts{shortened(value.x), shortened(value.y), shortened(value.z)};
        if (channel == Channel::BaseColour)
            json["color"] = parts;
        else
            channels[keyOf(channel)] = isOneNumber(channel) ? parts[0] : QJsonValue(parts);
    }
    json["channels"] = channels;
    for (const NumberKey& number : numberKeys)
        json[number.key] = shortened(brush.*number.member / number.unit);
    for (const auto& [key, member] : flagKeys)
        json[key] = brush.*member;
    for (const auto& [key, member] : curveKeys) {
        QJsonArray curve;
        for (const vec2 point : brush.*member)
            curve.append(QJsonArray{shortened(point.x), shortened(point.y)});
        if (curve.size() > 1)
            json[key] = curve;
    }
    if (brush.tip)
        json["tip"] = asJson(*brush.tip);
    return json;
}

} // namespace

StrokeFile parseStrokeFile(std::string_view content, const std::string& fileName) {
    return namingErrors(fileName, [&] {
        const Field root = parseJson(content);
        StrokeFile file{readView(root["view"]), {}};
        TipReader tips(fileName);
        for (const Field& stroke : root["strokes"].list())
            file.strokes.push_back(readStroke(stroke, tips, file.strokes.size()));
        return file;
    });
}

BrushPreset parseBrushPreset(std::string_view content, const std::string& fileName) {
    return namingErrors(fileName, [&] {
        const Field root = parseJson(content);
        TipReader tips(fileName);
        BrushPreset preset{root["name"].text(), {}};
        preset.brush = readBrush(root, tips);
        return preset;
    });
}

Bytes encodeBrushPreset(const BrushPreset& preset) {
    QJsonObject json = asJson(preset.brush);
    json["name"] = QString::fromStdString(preset.name);
    return QJsonDocument(json).toJson().toStdString();
}

} // namespace spolvero
