#pragma once

#include "document/fill.h"
#include "widgets/form.h"

namespace spolvero {

class MainWindow;
struct Document;

/// Asks for a file and reads it. `use` is called later, and only if that worked.
void chooseImage(MainWindow& window, bool isColour, const std::function<void(const SharedImage&)>& use);

/// Where a new pattern starts: without seams, fitted to the model.
PatternMapping startingMapping(const Document& document);

/// The choice of source, and that source's settings. With `offersNone`, the first choice leaves the pattern blank.
void addPatternFields(Form& form, MainWindow& window, const QString& prefix, const Binding<Pattern>& pattern,
                      bool offersNone);
/// With a gizmo, which holds the mapping for as long as `isInUse`.
void addMappingFields(Form& form, MainWindow& window, const QString& prefix, const Binding<PatternMapping>& mapping,
                      const std::function<bool()>& isInUse);

} // namespace spolvero
