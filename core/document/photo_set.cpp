#include "document/photo_set.h"

namespace spolvero {

void removePhoto(PhotoSet& set, size_t index) {
    set.photos.erase(set.photos.begin() + static_cast<std::ptrdiff_t>(index));
    std::erase_if(set.marks, [&](const PhotoMark& mark) { return mark.photo == index; });
    for (PhotoMark& mark : set.marks)
        mark.photo -= mark.photo > index;
    std::optional<uint32_t>& reference = set.blend.referencePhoto;
    if (reference == index)
        reference.reset();
    else if (reference && *reference > index)
        --*reference;
}

} // namespace spolvero
