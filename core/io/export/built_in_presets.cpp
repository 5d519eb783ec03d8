#include "io/export/preset.h"

namespace spolvero {

const std::vector<BuiltInPreset>& builtInExportPresets() {
    static const std::vector<BuiltInPreset> presets{{"separate", R"({"textures": [
            {"rgb": "baseColour", "a": "opacity"},
            {"name": "opacity", "rgb": "opacity"},
            {"name": "roughness", "rgb": "roughness"},
            {"name": "metallic", "rgb": "metallic"},
            {"name": "height", "rgb": "height", "bits": 16},
            {"name": "normal", "rgb": "normal"},
            {"name": "emissive", "rgb": "emissive"},
            {"name": "occlusion", "rgb": "occlusion"}]})"},
                                                    {"gltf", R"({"title": "glTF", "textures": [
            {"name": "baseColor", "rgb": "baseColour", "a": "opacity"},
            {"name": "orm", "r": "occlusion", "g": "roughness", "b": "metallic", "always": true},
            {"name": "normal", "rgb": "normal"},
            {"name": "emissive", "rgb": "emissive"}]})"},
                                                    {"godot", R"({"title": "Godot", "textures": [
            {"name": "albedo", "rgb": "baseColour", "a": "opacity"},
            {"name": "orm", "r": "occlusion", "g": "roughness", "b": "metallic", "always": true},
            {"name": "normal", "rgb": "normal"},
            {"name": "emission", "rgb": "emissive"},
            {"name": "height", "rgb": "height", "bits": 16}]})"},
                                                    {"unity-urp", R"({"title": "Unity URP", "textures": [
            {"name": "BaseMap", "rgb": "baseColour", "a": "opacity"},
            {"name": "MaskMap", "r": "metallic", "g": "occlusion", "a": "1 - roughness", "always": true},
            {"name": "Normal", "rgb": "normal"},
            {"name": "Emission", "rgb": "emissive"},
            {"name": "Height", "rgb": "height", "bits": 16}]})"},
                                                    {"unity-hdrp", R"({"title": "Unity HDRP", "textures": [
            {"name": "BaseMap", "rgb": "baseColour", "a": "opacity"},
            {"name": "MaskMap", "r": "metallic", "g": "occlusion", "b": 1, "a": "1 - roughness", "always": true},
            {"name": "Normal", "rgb": "normal"},
            {"name": "Emission", "rgb": "emissive"},
            {"name": "Height", "rgb": "height", "bits": 16}]})"},
                                                    {"unreal", R"({"title": "Unreal Engine", "textures": [
            {"name": "BaseColor", "rgb": "baseColour", "a": "opacity"},
            {"name": "ORM", "r": "occlusion", "g": "roughness", "b": "metallic", "always": true},
            {"name": "Normal", "rgb": "normal", "g": "1 - normal.g"},
            {"name": "Emissive", "rgb": "emissive"},
            {"name": "Height", "rgb": "height", "bits": 16}]})"}};
    return presets;
}

} // namespace spolvero
