#pragma once

#include "widgets/form.h"

namespace spolvero {

class MainWindow;
struct CodeError;

using CodeCheck = std::vector<CodeError> (*)(std::string_view glsl);

/// An editor of GLSL that compiles at each pause in the typing. Only code that compiles reaches `code`; otherwise its
/// errors show by line, in a label named as the editor with "Errors" after it. What does not compile waits for its
/// `owner`, the id of a layer or a shape, to be shown again.
void addFunctionEditor(Form& form, MainWindow& window, const Field& field, CodeCheck check,
                       const Binding<std::string>& code, const std::function<uint32_t()>& owner);

} // namespace spolvero
