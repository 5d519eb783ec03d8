#include "io/stroke_file.h"

#include "image/hex_colour.h"
#include "io/naming_errors.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace spolvero {
namespace {

constexpr double largestViewSide = 8192;
constexpr double farthestPixel = 1e6;
constexpr double farthestCoordinate = 1e15;

/// A JSON value that knows its place in the file, for messages.
class Field {
public:
    Field(QJsonValue value, std::string place) : m_value(std::move(value)), m_place(std::move(place)) {}

    Field operator[](const char* key) const { return {m_value[key], m_place.empty() ? key : m_place + "." + key}; }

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

    bool flag() const {
        if (!m_value.isUndefined() && !m_value.isBool())
            refuse(translate("Strokes", "true or false"));
        return m_value.toBool();
    }

    vec3 colour() const {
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

RecordedStroke readStroke(const Field& field) {
    RecordedStroke stroke;
    Brush& brush = stroke.brush;
    brush.erases = field["erase"].flag();
    if (!brush.erases)
        brush.colour = field["color"].colour();
    brush.radius = static_cast<float>(field["radius"].number(0.01, largestViewSide));
    brush.hardness = field["hardness"].share(brush.hardness);
    brush.opacity = field["opacity"].share(1);
    brush.flow = field["flow"].share(1);
    for (const Field& point : field["points"].list()) {
        const std::vector<Field> parts = point.items(2, 3, translate("Strokes", "x, y and pressure"));
        stroke.points.push_back(
            {{parts[0].number(-farthestPixel, farthestPixel), parts[1].number(-farthestPixel, farthestPixel)},
             parts.size() > 2 ? parts[2].share(1) : 1});
    }
    return stroke;
}

} // namespace

StrokeFile parseStrokeFile(std::string_view content, const std::string& fileName) {
    return namingErrors(fileName, [&] {
        QJsonParseError error{};
        const QJsonDocument json = QJsonDocument::fromJson(QByteArray(content.data(), std::ssize(content)), &error);
        if (json.isNull())
            throw Error(translate("Strokes", "is not JSON: %1 at byte %2")
                            .arg(error.errorString().toStdString())
                            .arg(error.offset));
        const Field root(json.object(), "");
        StrokeFile file{readView(root["view"]), {}};
        for (const Field& stroke : root["strokes"].list())
            file.strokes.push_back(readStroke(stroke));
        return file;
    });
}

} // namespace spolvero
