#include "gpu/gpu.h"

#include "base/error.h"

#include <bit>
#include <epoxy/gl.h>

namespace spolvero {

Gpu::Gpu() {
    constexpr int neededVersion = 41;
    if (!epoxy_is_desktop_gl() || epoxy_gl_version() < neededVersion)
        throw Error(translate("Engine", "Spolvero needs OpenGL 4.1, but the graphics driver offers %1.")
                        .arg(reinterpret_cast<const char*>(glGetString(GL_VERSION))));
    GLuint array = 0;
    glGenVertexArrays(1, &array);
    m_noVertices = {array, [](GLuint name) { glDeleteVertexArrays(1, &name); }};
    resetState();
}

void Gpu::resetState() const {
    for (const GLenum feature : {GL_BLEND, GL_CULL_FACE, GL_DEPTH_TEST, GL_DITHER, GL_SCISSOR_TEST, GL_STENCIL_TEST})
        glDisable(feature);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    glDepthMask(GL_TRUE);
    glDepthFunc(GL_LESS);
    glActiveTexture(GL_TEXTURE0);
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
}

void Gpu::releaseState() const {
    glBindVertexArray(0);
    glUseProgram(0);
    glPixelStorei(GL_PACK_ALIGNMENT, 4);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 4);
}

void Gpu::finish() const {
    glFinish();
}

const Program& Gpu::use(std::string_view fragmentFile, const Defines& defines, std::string_view vertexFile) {
    std::string key(fragmentFile);
    for (const std::string_view name : defines)
        key.append(" ").append(name);
    // Typing a function makes a program at every pause.
    constexpr size_t mostPrograms = 512;
    if (m_programs.size() >= mostPrograms && key.contains('\n') && !m_programs.contains(key))
        std::erase_if(m_programs, [](const auto& entry) { return entry.first.contains('\n'); });
    m_current = &m_programs.try_emplace(key, vertexFile, fragmentFile, defines).first->second;
    m_current->use();
    return *m_current;
}

void Gpu::draw(TileMask tiles) const {
    m_current->set("tileMask", int{tiles});
    glBindVertexArray(m_noVertices.name());
    glDrawArrays(GL_TRIANGLES, 0, tiles == allTiles ? 6 : 6 * std::popcount(tiles));
}

void Gpu::draw(const PagePart& part) const {
    glm::ivec4 page;
    glGetIntegerv(GL_VIEWPORT, &page.x);
    const Scissor scissor({ivec2(page) + part.texels.low, part.rectangle().size});
    draw(part.tiles);
}

Blending::Blending(Blend blend) {
    glEnable(GL_BLEND);
    if (blend == Blend::SumAndMaximum) {
        glBlendFunc(GL_ONE, GL_ONE);
        glBlendEquationi(1, GL_MAX);
    } else if (blend == Blend::Erase) {
        glBlendFunc(GL_ZERO, GL_ONE_MINUS_SRC_ALPHA);
    } else {
        glBlendFunc(GL_ZERO, GL_ONE_MINUS_SRC_ALPHA);
        glBlendEquationSeparate(GL_MAX, GL_FUNC_ADD);
    }
}

Blending::~Blending() {
    glDisable(GL_BLEND);
    glBlendEquation(GL_FUNC_ADD);
}

DepthMarks::DepthMarks(Use use) {
    if (use != Ignore)
        glEnable(GL_DEPTH_TEST);
    glDepthFunc(use == Obey ? GL_EQUAL : GL_LESS);
    glDepthMask(use == Set);
    if (use == Set) {
        const GLfloat unmarked = 1;
        glClearBufferfv(GL_DEPTH, 0, &unmarked);
        glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
    }
}

DepthMarks::~DepthMarks() {
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    glDisable(GL_DEPTH_TEST);
    glDepthFunc(GL_LESS);
    glDepthMask(GL_TRUE);
}

Scissor::Scissor(Rectangle area) {
    glEnable(GL_SCISSOR_TEST);
    glScissor(area.corner.x, area.corner.y, area.size.x, area.size.y);
}

Scissor::~Scissor() {
    glDisable(GL_SCISSOR_TEST);
}

} // namespace spolvero
