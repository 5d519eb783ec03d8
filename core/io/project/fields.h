#pragma once

#include "camera/lens_description.h"
#include "document/adjustment.h"
#include "document/document.h"
#include "io/project/field_list.h"
#include "io/project/fields_of_exports.h"
#include "io/project/fields_of_fills.h"
#include "io/project/fields_of_lighting.h"
#include "io/project/fields_of_selections.h"
#include "io/project/fields_of_shapes.h"

/// Every field that a project stores, under its name in the file. To save a new member, add it here; a file that lacks
/// it gives the member's default. Names never change once released. See docs/project-format.md.
namespace spolvero::project {

// clang-format off
template <> inline constexpr auto fieldsOf<Document> = fieldList<Document>(
    Field{"model", &Document::model},
    Field{"sets", &Document::sets},
    Field{"parts", &Document::parts},
    Field{"layers", &Document::layers},
    Field{"uprightFromMesh", &Document::uprightFromMesh},
    Field{"bookmarks", &Document::bookmarks},
    Field{"heightRange", &Document::heightRange},
    Field{"swatches", &Document::swatches},
    Field{"selection", &Document::selection},
    Field{"hiddenFaces", &Document::hiddenFaces},
    Field{"shapes", &Document::shapes},
    Field{"lighting", &Document::lighting},
    Field{"exportSettings", &Document::exportSettings});

template <> inline constexpr auto fieldsOf<Model> = fieldList<Model>(
    Field{"name", &Model::name},
    Field{"mesh", &Model::mesh},
    Field{"hasNewUvs", &Model::hasNewUvs},
    Field{"materials", &Model::materials},
    Field{"sourceFiles", &Model::sourceFiles},
    Field{"sourceFolder", &Model::sourceFolder},
    Field{"zIsUp", &Model::zIsUp});

template <> inline constexpr auto fieldsOf<Mesh> = fieldList<Mesh>(
    Field{"origin", &Mesh::origin},
    Field{"positions", &Mesh::positions},
    Field{"triangles", &Mesh::triangles},
    Field{"uvs", &Mesh::uvs},
    Field{"normals", &Mesh::normals},
    Field{"colours", &Mesh::colours},
    Field{"innerEdges", &Mesh::innerEdges},
    Field{"parts", &Mesh::parts},
    Field{"uvSets", &Mesh::uvSets});

template <> inline constexpr auto fieldsOf<Part> = fieldList<Part>(
    Field{"name", &Part::name},
    Field{"firstTriangle", &Part::firstTriangle},
    Field{"triangleCount", &Part::triangleCount},
    Field{"material", &Part::material},
    Field{"hasUvs", &Part::hasUvs});

template <> inline constexpr auto fieldsOf<Material> = fieldList<Material>(
    Field{"name", &Material::name},
    Field{"colour", &Material::colour},
    Field{"textures", &Material::textures},
    Field{"texturesAreUdim", &Material::texturesAreUdim},
    Field{"twoSided", &Material::twoSided},
    Field{"mapping", &Material::mapping},
    Field{"maps", &Material::maps},
    Field{"alphaCutoff", &Material::alphaCutoff},
    Field{"paintedUvs", &Material::paintedUvs});

template <> inline constexpr auto fieldsOf<SourceFile> = fieldList<SourceFile>(
    Field{"name", &SourceFile::name},
    Field{"content", &SourceFile::content});

template <> inline constexpr auto fieldsOf<TextureSet> = fieldList<TextureSet>(
    Field{"name", &TextureSet::name},
    Field{"size", &TextureSet::size},
    Field{"udim", &TextureSet::udim},
    Field{"tiles", &TextureSet::tiles},
    Field{"background", &TextureSet::background});

template <> inline constexpr auto fieldsOf<PartSettings> = fieldList<PartSettings>(
    Field{"twoSided", &PartSettings::twoSided},
    Field{"flipped", &PartSettings::flipped},
    Field{"hidden", &PartSettings::hidden});

template <> inline constexpr auto fieldsOf<Canvas> = fieldList<Canvas>(
    Field{"set", &Canvas::set},
    Field{"udim", &Canvas::udim},
    Field{"channel", &Canvas::channel});

template <> inline constexpr auto fieldsOf<Layer> = fieldList<Layer>(
    Field{"id", &Layer::id},
    Field{"name", &Layer::name},
    Field{"visible", &Layer::visible},
    Field{"opacity", &Layer::opacity},
    Field{"pixels", &Layer::pixels},
    Field{"mask", &Layer::mask},
    Field{"photos", &Layer::photos},
    Field{"needsBake", &Layer::needsBake},
    Field{"fill", &Layer::fill},
    Field{"adjustment", &Layer::adjustment},
    Field{"isGroup", &Layer::isGroup},
    Field{"group", &Layer::group},
    Field{"blend", &Layer::blend},
    Field{"channelBlends", &Layer::channelBlends},
    Field{"mutedChannels", &Layer::mutedChannels},
    Field{"maskSettings", &Layer::maskSettings},
    Field{"locked", &Layer::locked},
    Field{"alphaLocked", &Layer::alphaLocked});

template <> inline constexpr auto fieldsOf<ViewBookmark> = fieldList<ViewBookmark>(
    Field{"name", &ViewBookmark::name},
    Field{"pose", &ViewBookmark::pose},
    Field{"pivotDistance", &ViewBookmark::pivotDistance},
    Field{"fieldOfView", &ViewBookmark::fieldOfView},
    Field{"orthographic", &ViewBookmark::orthographic},
    Field{"sectionPlane", &ViewBookmark::sectionPlane});

template <> inline constexpr auto fieldsOf<PhotoSet> = fieldList<PhotoSet>(
    Field{"photos", &PhotoSet::photos},
    Field{"settings", &PhotoSet::settings},
    Field{"blend", &PhotoSet::blend},
    Field{"marks", &PhotoSet::marks});

template <> inline constexpr auto fieldsOf<BlendSettings> = fieldList<BlendSettings>(
    Field{"matchExposure", &BlendSettings::matchExposure},
    Field{"referencePhoto", &BlendSettings::referencePhoto},
    Field{"whiteBalance", &BlendSettings::whiteBalance},
    Field{"rejectOutliers", &BlendSettings::rejectOutliers},
    Field{"fillUnseen", &BlendSettings::fillUnseen});

template <> inline constexpr auto fieldsOf<PhotoMark> = fieldList<PhotoMark>(
    Field{"photo", &PhotoMark::photo},
    Field{"choice", &PhotoMark::choice},
    Field{"centre", &PhotoMark::centre},
    Field{"radius", &PhotoMark::radius});

template <> inline constexpr auto fieldsOf<ProjectionSettings> = fieldList<ProjectionSettings>(
    Field{"maxTheta", &ProjectionSettings::maxTheta},
    Field{"feather", &ProjectionSettings::feather},
    Field{"angleFade", &ProjectionSettings::angleFade},
    Field{"shrink", &ProjectionSettings::shrink},
    Field{"visibility", &ProjectionSettings::visibility},
    Field{"cullBackFaces", &ProjectionSettings::cullBackFaces});

template <> inline constexpr auto fieldsOf<AngleFade> = fieldList<AngleFade>(
    Field{"start", &AngleFade::start},
    Field{"end", &AngleFade::end});

template <> inline constexpr auto fieldsOf<Photo> = fieldList<Photo>(
    Field{"name", &Photo::name},
    Field{"file", &Photo::file},
    Field{"camera", &Photo::camera},
    Field{"enabled", &Photo::enabled},
    Field{"exposure", &Photo::exposure},
    Field{"whiteBalance", &Photo::whiteBalance},
    Field{"mask", &Photo::mask},
    Field{"pairs", &Photo::pairs},
    Field{"blockers", &Photo::blockers});

template <> inline constexpr auto fieldsOf<PointPair> = fieldList<PointPair>(
    Field{"pixel", &PointPair::pixel},
    Field{"point", &PointPair::point});

template <> inline constexpr auto fieldsOf<PhotoFile> = fieldList<PhotoFile>(
    Field{"path", &PhotoFile::path},
    Field{"content", &PhotoFile::content},
    Field{"followsExifOrientation", &PhotoFile::followsExifOrientation},
    Field{"maskPath", &PhotoFile::maskPath},
    Field{"maskContent", &PhotoFile::maskContent});

template <> inline constexpr auto fieldsOf<Camera> = fieldList<Camera>(
    Field{"pose", &Camera::pose},
    Field{"lens", &Camera::lens});

template <> inline constexpr auto fieldsOf<Pose> = fieldList<Pose>(
    Field{"cameraFromWorld", &Pose::cameraFromWorld},
    Field{"position", &Pose::position});

template <> inline constexpr auto fieldsOf<LensDescription> = fieldList<LensDescription>(
    Field{"model", &LensDescription::model},
    Field{"size", &LensDescription::size},
    Field{"focalLength", &LensDescription::focalLength},
    Field{"principalPoint", &LensDescription::principalPoint},
    Field{"skew", &LensDescription::skew},
    Field{"parameters", &LensDescription::parameters},
    Field{"distortion", &LensDescription::distortion},
    Field{"maxTheta", &LensDescription::maxTheta},
    Field{"pins", &LensDescription::pins},
    Field{"plugInPath", &LensDescription::plugInPath},
    Field{"table", &LensDescription::table});

template <> inline constexpr auto fieldsOf<Distortion> = fieldList<Distortion>(
    Field{"radial", &Distortion::radial},
    Field{"divisor", &Distortion::divisor},
    Field{"tangential", &Distortion::tangential},
    Field{"prism", &Distortion::prism},
    Field{"tilt", &Distortion::tilt});

template <> inline constexpr auto fieldsOf<WarpPin> = fieldList<WarpPin>(
    Field{"from", &WarpPin::from},
    Field{"to", &WarpPin::to},
    Field{"radius", &WarpPin::radius});

template <> inline constexpr auto fieldsOf<UvSet> = fieldList<UvSet>(
    Field{"name", &UvSet::name},
    Field{"uvs", &UvSet::uvs});

template <> inline constexpr auto fieldsOf<UvMapping> = fieldList<UvMapping>(
    Field{"uvSet", &UvMapping::uvSet},
    Field{"transform", &UvMapping::transform});

template <> inline constexpr auto fieldsOf<TextureMap> = fieldList<TextureMap>(
    Field{"factor", &TextureMap::factor},
    Field{"textures", &TextureMap::textures},
    Field{"component", &TextureMap::component},
    Field{"strength", &TextureMap::strength},
    Field{"mapping", &TextureMap::mapping});

template <> inline constexpr auto fieldsOf<MaskSettings> = fieldList<MaskSettings>(
    Field{"added", &MaskSettings::added},
    Field{"enabled", &MaskSettings::enabled},
    Field{"inverted", &MaskSettings::inverted},
    Field{"generator", &MaskSettings::generator});

template <> inline constexpr auto fieldsOf<Adjustment> = fieldList<Adjustment>(
    Field{"kind", &Adjustment::kind},
    Field{"channel", &Adjustment::channel},
    Field{"levels", &Adjustment::levels},
    Field{"curve", &Adjustment::curve},
    Field{"redCurve", &Adjustment::redCurve},
    Field{"greenCurve", &Adjustment::greenCurve},
    Field{"blueCurve", &Adjustment::blueCurve},
    Field{"hue", &Adjustment::hue},
    Field{"saturation", &Adjustment::saturation},
    Field{"lightness", &Adjustment::lightness},
    Field{"radius", &Adjustment::radius});

template <> inline constexpr auto fieldsOf<Levels> = fieldList<Levels>(
    Field{"inputBlack", &Levels::inputBlack},
    Field{"inputWhite", &Levels::inputWhite},
    Field{"gamma", &Levels::gamma},
    Field{"outputBlack", &Levels::outputBlack},
    Field{"outputWhite", &Levels::outputWhite});

// In the order of their enumerators. A LensModel has names of its own.
template <> inline constexpr auto namesOf<Channel> = channelKeys;
template <> inline constexpr auto namesOf<AdjustmentKind> = std::array{"levels", "curves", "hueSaturation", "highPass"};
template <> inline constexpr auto namesOf<BlendMode> = std::array{
    "normal", "darken", "multiply", "colourBurn", "linearBurn", "lighten", "screen", "colourDodge", "add", "overlay",
    "softLight", "hardLight", "linearLight", "difference", "exclusion", "subtract", "divide", "hue", "saturation",
    "colour", "luminosity", "addSigned", "normalDetail", "passThrough"};
template <> inline constexpr auto namesOf<PhotoChoice> = std::array{"automatic", "use", "never"};
template <> inline constexpr auto namesOf<SampleType> = std::array{"byte", "short", "float"};
template <> inline constexpr auto namesOf<VisibilityTest> = std::array{"hybrid", "depth", "id"};
// clang-format on

} // namespace spolvero::project
