#include "document/shape.h"

#include "document/document.h"
#include "document/fill.h"
#include "document/lighting.h"

#include <algorithm>

namespace spolvero {

Transform Shape::boundTransform() const {
    return {transform.position, transform.angles, transform.safeScale() * safeBound()};
}

void Shape::setBoundTransform(const Transform& wanted) {
    if (wanted.scale != boundTransform().scale) {
        if (stretches)
            transform.scale = wanted.scale / safeBound();
        else
            bound = wanted.scale / transform.safeScale();
    }
    transform.position = wanted.position;
    transform.angles = wanted.angles;
}

bool Shape::usesFunction() const {
    return std::ranges::contains(elements, Primitive::Function, &ShapeElement::primitive);
}

bool Shape::hasSolidOf(const Shape& other) const {
    return transform == other.transform && elements == other.elements && function == other.function &&
           spacing == other.spacing && boundKind == other.boundKind && bound == other.bound;
}

SharedShape findShape(const std::vector<SharedShape>& shapes, uint32_t id) {
    const auto found = std::ranges::find(shapes, id, &Shape::id);
    return id == 0 || found == shapes.end() ? nullptr : *found;
}

uint32_t addShape(Document& document, Shape shape) {
    shape.id = 1;
    for (const SharedShape& other : document.shapes)
        shape.id = std::max(shape.id, other->id + 1);
    return document.shapes.emplace_back(std::make_shared<const Shape>(std::move(shape)))->id;
}

void removeShape(Document& document, uint32_t id) {
    std::erase_if(document.shapes, [id](const SharedShape& shape) { return shape->id == id; });
    if (document.lighting && document.lighting->previews.contains({true, id}))
        document.lighting = std::make_shared<const Lighting>(lightingOf(document));
    for (Layer& layer : document.layers) {
        if (auto& generator = layer.maskSettings.generator; generator && generator->shape == id) {
            MaskGenerator freed = *generator;
            freed.shape = 0;
            generator = freed.pattern.isBlank() ? nullptr : std::make_shared<const MaskGenerator>(std::move(freed));
        }
        if (!layer.photos)
            continue;
        for (Photo& photo : layer.photos->photos)
            std::erase(photo.blockers, id);
    }
}

void forgetPreviewed(Document& document, uint32_t layer, std::optional<size_t> photo) {
    for (SharedShape& shape : document.shapes) {
        if (shape->previewedLayer != layer || (photo && shape->previewedPhoto < *photo))
            continue;
        Shape changed = *shape;
        if (photo && changed.previewedPhoto > *photo)
            --changed.previewedPhoto;
        else
            changed.previewedLayer = changed.previewedPhoto = 0;
        shape = std::make_shared<const Shape>(std::move(changed));
    }
}

} // namespace spolvero
