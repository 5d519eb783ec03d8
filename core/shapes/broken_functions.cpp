#include "shapes/broken_functions.h"

#include "document/document.h"
#include "patterns/pattern_shader.h"
#include "shapes/shape_field.h"

namespace spolvero {
namespace {

struct UserFunction {
    std::string_view owner;
    std::string_view glsl;
    std::vector<CodeError> (*check)(std::string_view);
};

std::vector<UserFunction> functionsOf(const Document& document) {
    std::vector<UserFunction> functions;
    for (const Layer& layer : document.layers) {
        const auto& generator = layer.maskSettings.generator;
        for (const Pattern* pattern :
             {layer.fill ? &layer.fill->pattern : nullptr, generator ? &generator->pattern : nullptr}) {
            if (pattern && pattern->source == PatternSource::Function)
                functions.push_back({layer.name, pattern->function, errorsInPatternFunction});
        }
    }
    for (const SharedShape& shape : document.shapes) {
        if (shape->usesFunction())
            functions.push_back({shape->name, shape->function, errorsInShapeFunction});
    }
    return functions;
}

} // namespace

bool hasUserFunctions(const Document& document) {
    return !functionsOf(document).empty();
}

Notices brokenFunctionNotices(const Document& document) {
    Notices notices;
    for (const UserFunction& function : functionsOf(document)) {
        if (const std::vector<CodeError> errors = function.check(function.glsl); !errors.empty())
            notices.push_back(
                translate("Engine", "The function of \"%1\" does not compile, so it is left out. Line %2: %3")
                    .arg(std::string(function.owner))
                    .arg(std::max(errors.front().line, 1))
                    .arg(errors.front().message)
                    .str());
    }
    return notices;
}

} // namespace spolvero
