#pragma once

#include "document/lighting.h"
#include "io/project/field_list.h"

#include <array>

namespace spolvero::project {

// clang-format off
template <> inline constexpr auto fieldsOf<Lighting> = fieldList<Lighting>(
    Field{"environment", &Lighting::environment},
    Field{"exposure", &Lighting::exposure},
    Field{"environmentStrength", &Lighting::environmentStrength},
    Field{"rotation", &Lighting::rotation},
    Field{"followsView", &Lighting::followsView},
    Field{"background", &Lighting::background},
    Field{"backgroundBlur", &Lighting::backgroundBlur},
    Field{"lights", &Lighting::lights},
    Field{"addsSun", &Lighting::addsSun},
    Field{"previews", &Lighting::previews});

template <> inline constexpr auto fieldsOf<Environment> = fieldList<Environment>(
    Field{"studio", &Environment::studio},
    Field{"picture", &Environment::picture},
    Field{"isMatcap", &Environment::isMatcap},
    Field{"name", &Environment::name});

template <> inline constexpr auto fieldsOf<Light> = fieldList<Light>(
    Field{"kind", &Light::kind},
    Field{"enabled", &Light::enabled},
    Field{"position", &Light::position},
    Field{"direction", &Light::direction},
    Field{"colour", &Light::colour},
    Field{"strength", &Light::strength},
    Field{"coneAngle", &Light::coneAngle},
    Field{"coneSoftness", &Light::coneSoftness},
    Field{"castsShadows", &Light::castsShadows});

template <> inline constexpr auto fieldsOf<PreviewMaterial> = fieldList<PreviewMaterial>(
    Field{"kind", &PreviewMaterial::kind},
    Field{"reflectedShare", &PreviewMaterial::reflectedShare},
    Field{"refractiveIndex", &PreviewMaterial::refractiveIndex},
    Field{"showsScene", &PreviewMaterial::showsScene});

template <> inline constexpr auto fieldsOf<SceneItem> = fieldList<SceneItem>(
    Field{"isShape", &SceneItem::isShape},
    Field{"number", &SceneItem::number});

template <> inline constexpr auto namesOf<StudioKind> = std::array{"neutral", "softboxes", "daylight", "sunset"};
template <> inline constexpr auto namesOf<BackgroundKind> = std::array{"hidden", "blurred", "shown"};
template <> inline constexpr auto namesOf<LightKind> = std::array{"directional", "spot", "point"};
template <> inline constexpr auto namesOf<PreviewKind> = std::array{"mirror", "mixed", "glass", "soapFilm"};
// clang-format on

} // namespace spolvero::project
