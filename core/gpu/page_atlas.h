#pragma once

#include "gpu/texture.h"

namespace spolvero {

/// Where a page is drawn: a framebuffer of its own, or a part of an atlas.
struct PagePlace {
    const Framebuffer* framebuffer = nullptr;
    ivec2 corner{0};

    PagePlace() = default;
    PagePlace(const Framebuffer& whole, ivec2 at = ivec2(0)) : framebuffer(&whole), corner(at) {}

    explicit operator bool() const { return framebuffer != nullptr; }
    void bind() const { framebuffer->bind({corner, ivec2(256)}); }
    Rectangle placed(Rectangle inPage) const { return {corner + inPage.corner, inPage.size}; }
};

/// Several pages in one texture. llvmpipe wakes its threads for each change of framebuffer, which costs more than a
/// dab.
struct PageAtlas : Target {
    static constexpr size_t capacity = 8;

    explicit PageAtlas(Format format) : Target(256 * ivec2(4, 2), format) {}
    PagePlace operator[](size_t index) const { return {framebuffer, 256 * ivec2(index % 4, index / 4)}; }
};

} // namespace spolvero
