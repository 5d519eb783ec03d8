#include "document/photo_set.h"

#include "document/layer_edits.h"
#include "document/shape.h"

#include <algorithm>

namespace spolvero {

void removePhoto(Document& document, LayerId layer, size_t index) {
    std::optional<PhotoSet>& photos = document.layer(layer)->photos;
    if (!photos)
        return;
    PhotoSet& set = *photos;
    set.photos.erase(set.photos.begin() + static_cast<std::ptrdiff_t>(index));
    std::erase_if(set.marks, [&](const PhotoMark& mark) { return mark.photo == index; });
    for (PhotoMark& mark : set.marks)
        mark.photo -= mark.photo > index;
    std::optional<uint32_t>& reference = set.blend.referencePhoto;
    if (reference == index)
        reference.reset();
    else if (reference && *reference > index)
        --*reference;
    forgetPreviewed(document, layer, index);
    if (set.photos.empty())
        removeLayers(document, {layer});
}

bool takesPhotosAlike(const Document& a, const Document& b) {
    const auto facesAlike = [](const PartSettings& x, const PartSettings& y) {
        return x.twoSided == y.twoSided && x.flipped == y.flipped;
    };
    return a.model == b.model && a.sets == b.sets && std::ranges::equal(a.parts, b.parts, facesAlike);
}

bool blocksAlike(const Document& a, const Document& b, const PhotoSet& set) {
    const auto isAlike = [&](uint32_t id) {
        const SharedShape first = findShape(a.shapes, id);
        const SharedShape second = findShape(b.shapes, id);
        return first == second || (first && second && first->hasSolidOf(*second));
    };
    return std::ranges::all_of(set.photos,
                               [&](const Photo& photo) { return std::ranges::all_of(photo.blockers, isAlike); });
}

} // namespace spolvero
