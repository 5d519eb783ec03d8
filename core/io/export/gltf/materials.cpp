#include "io/export/gltf/materials.h"

#include "document/material_maps.h"
#include "image/colour.h"

#include <algorithm>

namespace spolvero::gltf {
namespace {

constexpr const char* metalRough = "pbrMetallicRoughness";
constexpr const char* glossy = "KHR_materials_pbrSpecularGlossiness";
constexpr QJsonValue::Type absent = QJsonValue::Undefined;

struct Slot {
    QStringList path;
    std::vector<Channel> channels; ///< A change in any of these replaces it. The first tells its texture.
};

const std::vector<Slot>& textureSlots() {
    static const std::vector<Slot> all{
        {{metalRough, "baseColorTexture"}, {Channel::BaseColour, Channel::Opacity}},
        {{metalRough, "metallicRoughnessTexture"}, {Channel::Roughness, Channel::Metallic}},
        {{"normalTexture"}, {Channel::Normal, Channel::Height}},
        {{"occlusionTexture"}, {Channel::Occlusion}},
        {{"emissiveTexture"}, {Channel::Emissive}}};
    return all;
}

QJsonValue valueAt(QJsonValue value, const QStringList& path) {
    for (const QString& key : path)
        value = value[key];
    return value;
}

QJsonArray linearColour(vec3 colour) {
    const vec3 linear = glm::clamp(linearFromSrgb(colour), 0.0F, 1.0F);
    return {linear.r, linear.g, linear.b};
}

void makeTranslucent(QJsonObject& json, const Material& material) {
    json["alphaMode"] = material.alphaCutoff ? "MASK" : "BLEND";
    json.insert("alphaCutoff", material.alphaCutoff ? QJsonValue(*material.alphaCutoff) : QJsonValue(absent));
}

/// glTF counts v from the top, and meshes here from the bottom.
QJsonObject textureTransform(const glm::mat3& transform) {
    const glm::mat3 flip(vec3(1, 0, 0), vec3(0, -1, 0), vec3(0, 1, 1));
    const glm::mat3 fromTop = flip * transform * flip;
    const vec2 across(fromTop[0]);
    const float angle = across.y == 0 ? 0 : std::atan2(-across.y, across.x);
    const float sine = std::sin(angle), cosine = std::cos(angle);
    return {
        {"offset", QJsonArray{fromTop[2].x, fromTop[2].y}},
        {"rotation", angle},
        {"scale", QJsonArray{glm::dot(across, vec2(cosine, -sine)), glm::dot(vec2(fromTop[1]), vec2(sine, cosine))}}};
}

/// Extensions name their textures as the core does: "...Texture": {"index": 0}.
void findTextures(const QJsonValue& value, std::set<int>& found) {
    const QJsonArray array = value.toArray();
    for (const QJsonValue entry : array)
        findTextures(entry, found);
    const QJsonObject object = value.toObject();
    if (object["index"].isDouble())
        found.insert(object["index"].toInt());
    for (const QJsonValue entry : object)
        findTextures(entry, found);
}

/// The core's first.
std::vector<int> imagesOf(const QJsonObject& texture) {
    std::vector<int> images{texture["source"].toInt(-1)};
    const QJsonObject extensions = texture["extensions"].toObject();
    for (const QJsonValue extension : extensions)
        images.push_back(extension["source"].toInt(-1));
    std::erase(images, -1);
    return images;
}

/// Viewers that know the old specular-glossiness extension would ignore painted roughness beside it.
void leaveSpecularGlossiness(QJsonObject& json) {
    const QJsonValue old = json.value("extensions")[glossy];
    if (!old.isObject())
        return;
    setIn(json, {metalRough, "baseColorTexture"}, old["diffuseTexture"]);
    setIn(json, {metalRough, "baseColorFactor"}, old["diffuseFactor"]);
    setIn(json, {"extensions", glossy}, absent);
}

} // namespace

QJsonObject plainMaterial(const Material& material, Output& output) {
    const float alpha = material.maps.contains(Channel::Opacity) ? plainValue(material, Channel::Opacity).x
                                                                 : glm::clamp(material.colour.a, 0.0F, 1.0F);
    QJsonObject json{{metalRough, QJsonObject{{"baseColorFactor", linearColour(material.colour) << alpha},
                                              {"roughnessFactor", plainValue(material, Channel::Roughness).x},
                                              {"metallicFactor", plainValue(material, Channel::Metallic).x}}}};
    if (!material.name.empty())
        json["name"] = QString::fromStdString(material.name);
    if (material.twoSided)
        json["doubleSided"] = true;
    if (alpha < 1)
        makeTranslucent(json, material);
    if (const auto emissive = material.maps.find(Channel::Emissive); emissive != material.maps.end()) {
        json["emissiveFactor"] = linearColour(plainValue(material, Channel::Emissive));
        if (emissive->second.strength > 1) {
            setIn(json, {"extensions", "KHR_materials_emissive_strength", "emissiveStrength"},
                  emissive->second.strength);
            output.useExtension("KHR_materials_emissive_strength");
        }
    }
    return json;
}

Materials::Materials(const Document& document, std::vector<PlannedTexture> textures,
                     std::vector<std::vector<Channel>> changed, Output& output)
    : m_document(document), m_textures(std::move(textures)), m_changed(std::move(changed)), m_output(output) {
    for (size_t i = 0; i < m_textures.size(); ++i)
        m_texturesOfCanvas.emplace(m_textures[i].canvas, i);
}

bool Materials::changes(int set, Channel channel) const {
    return std::ranges::contains(m_changed[set], channel);
}

int Materials::add(const QJsonObject& original, Canvas canvas, const UvMapping& uvs, std::optional<int> place) {
    return m_added.emplace_back(Added{original, canvas, uvs, m_output.put("materials", original, place)}).index;
}

void Materials::store(const Added& added, const TextureFor& textureFor) {
    const int set = added.canvas.set;
    QJsonObject json = added.original;
    if (changes(set, Channel::Roughness) || changes(set, Channel::Metallic))
        leaveSpecularGlossiness(json);
    if (m_document.sets[set].udim)
        json["name"] = json.value("name").toString() + "." + QString::number(added.canvas.udim);
    if (changes(set, Channel::Opacity))
        makeTranslucent(json, m_document.model->materials[set]);

    QJsonObject use;
    if (added.uvs.uvSet != 0)
        use["texCoord"] = static_cast<int>(added.uvs.uvSet);
    if (added.uvs.transform != glm::mat3(1)) {
        setIn(use, {"extensions", "KHR_texture_transform"}, textureTransform(added.uvs.transform));
        m_output.useExtension("KHR_texture_transform");
    }
    const auto [first, last] = m_texturesOfCanvas.equal_range(added.canvas);
    for (const Slot& slot : textureSlots()) {
        const Channel channel = slot.channels.front();
        const auto planned = std::find_if(first, last, [&](const auto& entry) {
            return std::ranges::contains(m_textures[entry.second].recipe.channels(), channel);
        });
        if (planned == last || std::ranges::none_of(slot.channels, [&](Channel c) { return changes(set, c); }))
            continue;
        use["index"] = textureFor(planned->second, valueAt(json, slot.path)["index"].toInt(-1));
        setIn(json, slot.path, use);
        // The textures hold the factors now.
        if (channel == Channel::BaseColour) {
            setIn(json, {metalRough, "baseColorFactor"}, absent);
            if (json.value("extensions")[glossy].isObject()) {
                setIn(json, {"extensions", glossy, "diffuseTexture"}, use);
                setIn(json, {"extensions", glossy, "diffuseFactor"}, absent);
            }
        } else if (channel == Channel::Roughness) {
            setIn(json, {metalRough, "roughnessFactor"}, absent);
            setIn(json, {metalRough, "metallicFactor"}, absent);
        } else if (channel == Channel::Emissive) {
            json["emissiveFactor"] = QJsonArray{1, 1, 1};
        }
    }
    m_output.put("materials", json, added.index);
}

void Materials::placeTextures() {
    std::map<size_t, int> oldTextures; // by planned texture
    for (const Added& added : m_added) {
        store(added, [&](size_t planned, int old) {
            int& known = oldTextures.try_emplace(planned, old).first->second;
            known = known < 0 ? old : known;
            return -1;
        });
    }
    std::set<int> takenTextures, takenImages;
    findTextures(m_output.list("materials"), takenTextures);
    for (const int texture : takenTextures)
        std::ranges::copy(imagesOf(m_output.at("textures", texture)), std::inserter(takenImages, takenImages.end()));

    const QJsonArray before = m_output.list("textures");
    std::map<size_t, int> newTextures;
    for (const auto& [planned, old] : oldTextures) {
        const QJsonObject oldTexture = before.at(old).toObject();
        const std::vector<int> oldImages = imagesOf(oldTexture);
        const bool imageIsFree = !oldImages.empty() && takenImages.insert(oldImages.front()).second;
        m_images[planned] = imageIsFree && oldImages.front() < m_output.list("images").size() && oldImages.front() >= 0
                                ? oldImages.front()
                                : m_output.put("images", {});
        takenImages.insert(m_images[planned]);
        QJsonObject texture{{"source", m_images[planned]}};
        // Tiles are found by wrapping, which an old sampler may not do.
        if (!m_document.sets[m_textures[planned].canvas.set].udim)
            texture.insert("sampler", oldTexture["sampler"]);
        const bool textureIsFree = old < before.size() && takenTextures.insert(old).second;
        newTextures[planned] = m_output.put("textures", texture, textureIsFree ? old : -1);
    }
    for (const Added& added : m_added)
        store(added, [&](size_t planned, int) { return newTextures.at(planned); });
}

bool Materials::isReplaced(int image) const {
    return std::ranges::any_of(m_images, [&](const auto& entry) { return entry.second == image; });
}

} // namespace spolvero::gltf
