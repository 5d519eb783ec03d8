#include "io/project/document_reader.h"

#include "io/project/fields.h"
#include "io/project/mesh_repair.h"
#include "io/project/soundness.h"

#include <algorithm>

namespace spolvero::project {
namespace {

class Reader {
public:
    Reader(DataReader& data, Path folder, Notices& damage)
        : m_data(data), m_folder(std::move(folder)), m_damage(damage) {}

    /// An absent field keeps its default.
    template <class Value>
    void readFields(const QJsonValue& json, Value& value) {
        forEachField(value, [&](const char* name, auto& member) {
            if (const QJsonValue field = json[name]; !field.isUndefined())
                read(field, member);
        });
    }

private:
    static Error unknownName(const QJsonValue& name) {
        return Error(translate("Project", "uses \"%1\", which needs a newer version of Spolvero")
                         .arg(name.toString().toStdString()));
    }

    template <class Value>
    void read(const QJsonValue& json, Value& value) {
        if constexpr (std::is_same_v<Value, bool>) {
            value = json.toBool(value);
        } else if constexpr (std::is_arithmetic_v<Value>) {
            using Limits = std::numeric_limits<Value>;
            value = static_cast<Value>(std::clamp<double>(json.toDouble(value), Limits::lowest(), Limits::max()));
        } else if constexpr (std::is_enum_v<Value>) {
            const auto name = std::ranges::find_if(namesOf<Value>, [&](const char* known) { return json == known; });
            if (name == namesOf<Value>.end())
                throw unknownName(json);
            value = static_cast<Value>(name - namesOf<Value>.begin());
        } else if constexpr (Vector<Value>) {
            for (int i = 0; i < Value::length(); ++i)
                read(json[i], value[i]);
        } else {
            readFields(json, value);
        }
    }

    template <class Value>
    void read(const QJsonValue& json, std::vector<Value>& values) {
        if constexpr (BulkElement<Value>) {
            values = m_data.readList<Value>(json, m_owner);
        } else {
            values.assign(json.toArray().size(), Value{});
            for (size_t i = 0; i < values.size(); ++i)
                read(json[i], values[i]);
        }
    }

    template <class Key, class Value>
    void read(const QJsonValue& json, std::map<Key, Value>& map) {
        const QJsonArray entries = json.toArray();
        for (const QJsonValue entry : entries) {
            Key key{};
            read(entry["key"], key);
            read(entry["value"], map[key]);
        }
    }

    template <class Value>
    void read(const QJsonValue& json, std::optional<Value>& value) {
        value.reset();
        if (!json.isNull())
            read(json, value.emplace(Value{}));
    }

    template <class Value>
    void read(const QJsonValue& json, std::shared_ptr<const Value>& value) {
        if (json.isNull())
            return;
        const auto made = std::make_shared<Value>();
        const auto outer = std::exchange(m_owner, made);
        read(json, *made);
        m_owner = outer;
        value = made;
    }

    void read(const QJsonValue& json, std::string& text) { text = json.toString().toStdString(); }
    void read(const QJsonValue& json, SharedBytes& bytes) { bytes = json.isNull() ? nullptr : m_data.readBytes(json); }
    void read(const QJsonValue& json, TiledImage& image) { image = m_data.readTiles(json["tiles"]); }

    void read(const QJsonValue& json, SharedImage& image) {
        if (!json.isObject())
            return;
        ivec2 size(0);
        SampleType type = SampleType::Byte;
        read(json["size"], size);
        read(json["type"], type);
        image = m_data.readImage(json["pixels"], size, type);
    }

    void read(const QJsonValue& json, LensModel& model) {
        const std::optional<LensModel> named = lensModelNamed(json.toString().toStdString());
        if (!named)
            throw unknownName(json);
        model = *named;
    }

    /// Hundreds of photos share a lens, and making one takes a search for its theta limit.
    void read(const QJsonValue& json, SharedLens& lens) {
        LensDescription description;
        read(json, description);
        const auto same = std::ranges::find(m_lenses, description, &Lens::description);
        try {
            lens = same != m_lenses.end() ? *same : m_lenses.emplace_back(makeLens(description));
        } catch (const Error& error) {
            lens = pinholeLens(ivec2(2), dvec2(2), dvec2(1));
            m_damage.push_back(
                translate("Project", "A photo is switched off because its lens is lost: %1").arg(error.what()).str());
        }
    }

    void read(const QJsonValue& json, PhotoFile& file) {
        readFields(json, file);
        preferRelative(json["relativePath"], file.path);
        preferRelative(json["relativeMaskPath"], file.maskPath);
    }

    void preferRelative(const QJsonValue& relative, std::string& path) const {
        const Path nearby = (m_folder / pathFromUtf8(relative.toString().toStdString())).lexically_normal();
        if (std::error_code ignored; relative.isString() && std::filesystem::is_regular_file(nearby, ignored))
            path = toUtf8(nearby);
    }

    /// One without its lens stays in its place, since other fields refer to photos by number.
    void read(const QJsonValue& json, Photo& photo) {
        const size_t damageBefore = m_damage.size();
        readFields(json, photo);
        photo.enabled &= m_damage.size() == damageBefore;
    }

    void read(const QJsonValue& json, PhotoSet& set) {
        readFields(json, set);
        std::erase_if(set.marks, [&](const PhotoMark& mark) { return mark.photo >= set.photos.size(); });
        if (set.blend.referencePhoto >= set.photos.size())
            set.blend.referencePhoto.reset();
    }

    void read(const QJsonValue& json, Layer& layer) {
        const size_t lossesBefore = m_data.losses();
        readFields(json, layer);
        if (m_data.losses() > lossesBefore)
            m_damage.push_back(translate("Project", "Some or all of the layer \"%1\" is lost.").arg(layer.name).str());
    }

    void read(const QJsonValue& json, Material& material) {
        readFields(json, material);
        const auto isLost = [](const auto& tile) { return !tile.second; };
        size_t lost = std::erase_if(material.textures, isLost);
        for (auto& [channel, map] : material.maps)
            lost += std::erase_if(map.textures, isLost);
        if (lost > 0)
            m_damage.push_back(
                translate("Project", "A texture of the material \"%1\" is lost.").arg(material.name).str());
    }

    void read(const QJsonValue& json, SourceFile& file) {
        readFields(json, file);
        if (!file.content && json["content"].isObject())
            m_damage.push_back(
                translate("Project", "The copy of the source file \"%1\" is lost.").arg(file.name).str());
    }

    void read(const QJsonValue& json, Mesh& mesh) {
        const size_t lossesBefore = m_data.losses();
        readFields(json, mesh);
        if (m_data.losses() > lossesBefore)
            m_damage.push_back(translate("Project", "Some of the mesh is lost.").str());
    }

    DataReader& m_data;
    Path m_folder;
    Notices& m_damage;
    std::shared_ptr<const void> m_owner; // of the immutable value being read, if there is one
    std::vector<SharedLens> m_lenses;
};

} // namespace

Document decodeDocument(const QJsonValue& json, DataReader& data, const Path& folder, Notices& damage) {
    Document document;
    Reader(data, folder, damage).readFields(json, document);
    if (document.model && !isSound(*document.model)) {
        document.model = withMeshFromSources(*document.model);
        damage.push_back(
            translate("Project", "What the mesh lacked was read again from the copy of its source.").str());
    }
    checkSoundness(document);
    return document;
}

} // namespace spolvero::project
