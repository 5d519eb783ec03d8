#pragma once

namespace spolvero {

struct Option {
    const char* name;
    const char* value; ///< What its value is called in the help; null for a switch.
    const char* help;
};

/// Each option of the command line, defined once for all the verbs that take it.
namespace options {

inline constexpr Option mesh{"mesh", "FILE", "The model, or a project to add to."};
inline constexpr Option out{"out", "FILE",
                            "Textures (.png .jpg .tif .exr .tga), a textured model (.obj .gltf .glb), layers (.ora) "
                            "or a project (.spolvero)."};
inline constexpr Option size{"size", "N",
                             "Texture side in texels. Default: that of the material's largest map, or 2048."};
inline constexpr Option udim{"udim", nullptr, "Treat UV squares as tiles, even if that is not detected."};
inline constexpr Option uvSet{"uv-set", "NAME",
                              "The UV set to bake to, by name or by number from 0. Default: the base colour's."};
inline constexpr Option background{"background", "#rrggbb",
                                   "What lies under the paint. Default: the mesh's own texture."};
inline constexpr Option unwrap{"unwrap", nullptr,
                               "Make new UVs even where the mesh has some. Its textures carry over."};
inline constexpr Option mergeSets{"merge-sets", nullptr, "Make new UVs in one texture set for all materials."};
inline constexpr Option twoSided{"two-sided", nullptr, "Let back faces take paint too."};
inline constexpr Option flip{"flip", nullptr, "Swap the front and back of every face."};
inline constexpr Option visibility{"visibility", "hybrid|depth|id", "The occlusion test. Default: hybrid."};
inline constexpr Option fade{"fade", "FROM,TO", "Degrees of incidence over which paint fades out. Default: 75,85."};
inline constexpr Option padding{"padding", "N", "Texels of dilation. Default: the whole gutter."};
inline constexpr Option preset{"preset", "NAME|FILE",
                               "How channels are packed: gltf, godot, unity-urp, unity-hdrp, unreal, or a JSON file. "
                               "Default: separate."};
inline constexpr Option bits{"bits", "8|16", "Of PNG and TIFF samples. Default: as the mesh's own map; 16 for height."};
inline constexpr Option names{"names", "PATTERN", "The textures' names, from {name}, {set}, {map} and {udim}."};
inline constexpr Option tiles{"tiles", "LIST", "Bake only these UDIM tiles, such as 1001,1003-1005."};
inline constexpr Option uvLayout{"uv-layout", nullptr, "Draw the UVs in place of the textures."};
inline constexpr Option replaceSources{"replace-sources", nullptr,
                                       "Allow the output to replace the model's files or photos."};
inline constexpr Option report{"report", "FILE", "Write timings as JSON."};

inline constexpr Option cameras{"cameras", "PATH", "A camera file, or a COLMAP folder."};
inline constexpr Option photos{"photos", "DIR", "The folder of the cameras' photos."};
inline constexpr Option lens{"lens", "FILE", "A calibration to use in place of the cameras' own lenses."};
inline constexpr Option lensName{"lens-name", "NAME", "Which of that calibration's lenses, such as cam1."};
inline constexpr Option fisheye{"fisheye", "yes|no", "Whether a calibration that does not say so is a fisheye's."};
inline constexpr Option lensPlugIn{"lens-plugin", "FILE", "A shared library to use as the lens. Its code is run."};
inline constexpr Option lensTable{"lens-table", "IMAGE", "A direction table or an ST-map to use as the lens."};
inline constexpr Option tableKind{"table-kind", "directions|undistort|redistort",
                                  "What that image holds. Default: directions."};
inline constexpr Option tableFov{"table-fov", "DEGREES", "The width of an ST-map's undistorted view."};
inline constexpr Option maxTheta{"max-theta", "DEGREES", "Use each photo only up to this angle off its axis."};
inline constexpr Option feather{"feather", "DEGREES", "Fade photos out over this angle at their edge. Default: 0."};
inline constexpr Option shrink{"shrink", "PIXELS", "Leave this much of a photo unused beside outlines. Default: 1."};

inline constexpr Option masks{"masks", "DIR", "A folder of mask images named after the photos. Black leaves out."};
inline constexpr Option linkPhotos{"link-photos", nullptr,
                                   "In a project, store the photos' paths instead of the photos."};
inline constexpr Option fill{"fill", nullptr, "Fill surface that no photo saw from its surroundings."};
inline constexpr Option reference{"reference", "PHOTO",
                                  "Match exposure and white balance to this photo. Default: to the mean."};
inline constexpr Option keepExposures{"keep-exposures", nullptr, "Do not match exposure and white balance."};
inline constexpr Option keepOutliers{"keep-outliers", nullptr,
                                     "Do not reject what only a minority of the photos show."};

inline constexpr Option strokes{"strokes", "FILE", "The view and the strokes, as JSON."};

inline constexpr Option from{"from", "FILE", "The model or project to take from."};
inline constexpr Option maps{"maps", "LIST",
                             "Of colour,vertex-colour,material,normal,height,occlusion. Default: what the source has."};
inline constexpr Option distance{"distance", "PERCENT",
                                 "How far rays search each way, in % of the mesh's diagonal. Default: measured."};
inline constexpr Option straightRays{"straight-rays", nullptr,
                                     "Cast rays along the shading normals, even at hard edges."};
inline constexpr Option showMisses{"show-misses", nullptr, "Mark in red and amber where rays met nothing."};
inline constexpr Option occlusionDistance{"occlusion-distance", "PERCENT",
                                          "How far surface casts shade, in % of the mesh's diagonal. Default: 20."};
inline constexpr Option quality{"quality", "draft|normal|fine", "Of the occlusion. Default: normal."};
inline constexpr Option newMesh{"mesh", "FILE", "Another version of the model, to which the paint is moved first."};

inline constexpr Option image{"out", "IMAGE", "The picture (.png .jpg .tif .exr .tga)."};
inline constexpr Option width{"width", "N", "Default: 1280."};
inline constexpr Option height{"height", "N", "Default: 720."};
inline constexpr Option up{"up", "x|y|z|-x|-y|-z", "The axis that points up. Default: as in the project, or y."};
inline constexpr Option turn{"turn", "DEGREES", "Around the up axis, from the front. Default: 30."};
inline constexpr Option tilt{"tilt", "DEGREES", "Above the horizon. Default: 15."};
inline constexpr Option shading{"shading", "lit|flat|position|depth|triangles", "Default: lit."};
inline constexpr Option shownChannel{"channel",
                                     "baseColour|opacity|roughness|metallic|height|normal|emissive|occlusion",
                                     "Show this channel alone, flat."};
inline constexpr Option studio{"studio", "neutral|softboxes|daylight|sunset",
                               "A generated environment. Default: as in the project, or neutral."};
inline constexpr Option environment{"environment", "PATH", "A panorama, a sphere map, or a folder of six cube faces."};
inline constexpr Option sphereMap{"sphere-map", "ball|matcap", "The environment is a mirror ball, or a matcap."};
inline constexpr Option rotation{"rotation", "DEGREES", "Of the environment, about the up axis."};
inline constexpr Option exposure{"exposure", "STOPS", "Of the lit picture."};
inline constexpr Option backdrop{"backdrop", "hidden|blurred|shown", "How the environment shows behind the model."};
inline constexpr Option wireframe{"wireframe", nullptr, "Draw the edges."};

inline constexpr Option folder{"out", "DIR", "The folder to write to."};

} // namespace options
} // namespace spolvero
