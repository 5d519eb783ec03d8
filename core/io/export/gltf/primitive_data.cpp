#include "io/export/gltf/primitive_data.h"

#include "io/model_file.h"

#include <algorithm>
#include <draco/compression/decode.h>
#include <numeric>

namespace spolvero::gltf {
namespace {

using meshes::GltfFile;

enum Mode : uint8_t { Triangles = 4, Strip, Fan };

Error damaged() {
    return Error(translate("Export", "a mesh's attributes do not fit its data"));
}

Elements emptyLike(const QJsonObject& accessor) {
    return {accessor["type"].toString().toStdString(), accessor["componentType"].toInt(),
            accessor["normalized"].toBool()};
}

/// `place` names a view and an offset in it.
void readInto(Elements& elements, size_t count, const GltfFile& file, const QJsonObject& place) {
    const size_t size = elements.elementSize();
    const std::string_view view = file.bufferView(place["bufferView"]);
    const size_t stride =
        std::max<size_t>(file.entry("bufferViews", place["bufferView"])["byteStride"].toInt() & 0xff, size);
    const size_t offset = static_cast<uint32_t>(place["byteOffset"].toInteger());
    if (count == 0 || offset + (count - 1) * stride + size > view.size())
        throw damaged();
    elements.bytes.reserve(count * size);
    for (size_t i = 0; i < count; ++i)
        elements.bytes += view.substr(offset + i * stride, size);
}

size_t countOf(const QJsonObject& object) {
    return std::clamp<qint64>(object["count"].toInteger(), 0, 3 * largestTriangleCount);
}

Elements readAccessor(const GltfFile& file, const QJsonValue& index) {
    const QJsonObject accessor = file.entry("accessors", index);
    Elements elements = emptyLike(accessor);
    const size_t size = elements.elementSize();
    if (accessor.contains("bufferView"))
        readInto(elements, countOf(accessor), file, accessor);
    else
        elements.bytes.resize(countOf(accessor) * size);
    if (const QJsonObject sparse = accessor["sparse"].toObject(); !sparse.isEmpty()) {
        Elements places{.componentType = sparse["indices"]["componentType"].toInt()};
        Elements values = emptyLike(accessor);
        readInto(places, countOf(sparse), file, sparse["indices"].toObject());
        readInto(values, countOf(sparse), file, sparse["values"].toObject());
        for (size_t i = 0; i < places.count(); ++i) {
            const double place = places.stored(i, 0);
            if (!(place >= 0 && place < elements.count()))
                throw damaged();
            values.bytes.copy(&elements.bytes[static_cast<size_t>(place) * size], size, i * size);
        }
    }
    return elements;
}

/// Leaves alone those that are there already.
void readAttributes(const GltfFile& file, const QJsonObject& accessors, Attributes& attributes) {
    for (const QString& name : accessors.keys()) {
        if (!attributes.contains(name))
            attributes[name] = readAccessor(file, accessors[name]);
    }
}

PrimitiveData readDraco(const GltfFile& file, const QJsonObject& compressed, const QJsonObject& accessors) {
    const std::string_view content = file.bufferView(compressed["bufferView"]);
    draco::DecoderBuffer buffer;
    buffer.Init(content.data(), content.size());
    const auto decoded = draco::Decoder().DecodeMeshFromBuffer(&buffer);
    if (!decoded.ok())
        throw damaged();
    const draco::Mesh& mesh = *decoded.value();
    PrimitiveData data;
    for (draco::FaceIndex face(0); face < mesh.num_faces(); ++face) {
        for (const draco::PointIndex& point : mesh.face(face))
            data.indices.push_back(point.value());
    }
    const QJsonObject ids = compressed["attributes"].toObject();
    for (const QString& name : ids.keys()) {
        const draco::PointAttribute* attribute = mesh.GetAttributeByUniqueId(ids[name].toInt());
        if (!attribute)
            throw damaged();
        Elements& elements = data.attributes[name] = emptyLike(file.entry("accessors", accessors[name]));
        visitComponentType(elements.componentType, [&]<class Component>(Component) {
            std::array<Component, 16> values{};
            for (draco::PointIndex point(0); point < mesh.num_points(); ++point) {
                attribute->ConvertValue(attribute->mapped_index(point), elements.components(), values.data());
                elements.bytes.append(reinterpret_cast<const char*>(values.data()), elements.elementSize());
            }
        });
    }
    return data;
}

std::vector<uint32_t> readTriangles(const GltfFile& file, const QJsonObject& primitive, size_t vertexCount) {
    std::vector<uint32_t> listed(vertexCount);
    std::ranges::iota(listed, 0);
    if (primitive.contains("indices")) {
        const Elements indices = readAccessor(file, primitive["indices"]);
        listed.resize(indices.count());
        for (size_t i = 0; i < listed.size(); ++i)
            listed[i] = static_cast<uint32_t>(std::clamp<double>(indices.stored(i, 0), 0, vertexCount));
    }
    const int mode = primitive["mode"].toInt(Triangles);
    if (mode == Triangles) {
        listed.resize(listed.size() / 3 * 3);
        return listed;
    }
    std::vector<uint32_t> triangles;
    for (size_t i = 0; i + 2 < listed.size(); ++i) {
        triangles.insert(triangles.end(), {listed[mode == Fan ? 0 : i + i % 2],
                                           listed[mode == Fan ? i + 1 : i + 1 - i % 2], listed[i + 2]});
    }
    return triangles;
}

} // namespace

PrimitiveData readPrimitive(const GltfFile& file, const QJsonObject& primitive) {
    const QJsonObject accessors = primitive["attributes"].toObject();
    const QJsonObject compressed = primitive["extensions"]["KHR_draco_mesh_compression"].toObject();
    PrimitiveData data = compressed.isEmpty() ? PrimitiveData() : readDraco(file, compressed, accessors);
    readAttributes(file, accessors, data.attributes);
    if (compressed.isEmpty())
        data.indices = readTriangles(file, primitive, data.attributes["POSITION"].count());
    const QJsonArray targets = primitive["targets"].toArray();
    for (const QJsonValue target : targets)
        readAttributes(file, target.toObject(), data.targets.emplace_back());

    const uint32_t highest = data.indices.empty() ? 0 : std::ranges::max(data.indices);
    const auto fit = [&](const Attributes& attributes) {
        return std::ranges::all_of(attributes, [&](const auto& entry) { return highest < entry.second.count(); });
    };
    if (data.indices.empty() || !data.attributes.contains("POSITION") || !fit(data.attributes) ||
        !std::ranges::all_of(data.targets, fit))
        throw damaged();
    return data;
}

size_t triangleCountOf(const GltfFile& file, const QJsonObject& primitive) {
    const QJsonValue positions = primitive["attributes"]["POSITION"];
    const size_t corners =
        countOf(file.entry("accessors", primitive.contains("indices") ? primitive["indices"] : positions));
    const int mode = primitive["mode"].toInt(Triangles);
    if (positions.isUndefined() || mode < Triangles || corners < 3)
        return 0;
    return mode == Triangles ? corners / 3 : corners - 2;
}

} // namespace spolvero::gltf
