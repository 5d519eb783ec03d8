#include "document/texture_sets.h"
#include "io/camera_file.h"
#include "verb_run.h"
#include "verbs.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <iostream>

namespace spolvero {
namespace {

QJsonArray toJson(dvec3 point) {
    return {point.x, point.y, point.z};
}

QJsonObject describe(const Document& document) {
    const Mesh& mesh = document.model->mesh;
    QJsonArray parts;
    for (const Part& part : mesh.parts)
        parts += QJsonObject{{"name", QString::fromStdString(part.name)},
                             {"triangles", qint64{part.triangleCount}},
                             {"has_uvs", part.hasUvs},
                             {"texture_set", QString::fromStdString(document.sets[part.material].name)}};
    QJsonArray sets;
    for (const TextureSet& set : document.sets) {
        QJsonArray tiles;
        std::ranges::copy(set.tiles, std::back_inserter(tiles));
        QJsonArray channels;
        for (const Channel channel : document.channelsOf(static_cast<int>(sets.size())))
            channels += keyOf(channel);
        sets += QJsonObject{{"name", QString::fromStdString(set.name)},
                            {"width", set.size.x},
                            {"height", set.size.y},
                            {"udim", set.udim},
                            {"tiles", tiles},
                            {"channels", channels}};
    }
    QJsonArray uvSets;
    for (uint32_t uvSet = 0; uvSet < mesh.uvSets.size(); ++uvSet)
        uvSets += QString::fromStdString(uvSetName(mesh, uvSet));
    QJsonArray layers;
    for (const Layer& layer : document.layers)
        layers += QJsonObject{{"name", QString::fromStdString(layer.name)},
                              {"photos", layer.photos ? qint64{std::ssize(layer.photos->photos)} : 0}};
    const Box3 bounds = mesh.bounds();
    return {{"triangles", qint64{std::ssize(mesh.triangles)}},
            {"vertices", qint64{std::ssize(mesh.positions)}},
            {"bounds", QJsonArray{toJson(mesh.origin + dvec3(bounds.low)), toJson(mesh.origin + dvec3(bounds.high))}},
            {"parts", parts},
            {"texture_sets", sets},
            {"uv_sets", uvSets},
            {"layers", layers}};
}

void info(const Arguments& arguments) {
    const Path& file = arguments.file();
    const QJsonObject facts = looksLikeCameraFile(file)
                                  ? QJsonObject{{"cameras", static_cast<qint64>(countAlignedCameras(file))}}
                                  : describe(openDocument(arguments, file));
    std::cout << QJsonDocument(facts).toJson().toStdString();
}

} // namespace

Verb infoVerb() {
    return {"info", "Prints facts about a model, a project or a camera file, as JSON.", true, {}, {}, info};
}

} // namespace spolvero
