#pragma once

#include "arguments.h"
#include "base/stopwatch.h"
#include "io/export.h"
#include "io/project_file.h"

namespace spolvero {

/// A model or a project, with the options that shape a document applied.
Document openDocument(const Arguments& arguments, const Path& path, bool keepSourceContents = false);

/// What the verbs that bake share: their options, their output and their report.
class VerbRun {
public:
    static std::vector<Option> optionsWith(std::vector<Option> own);
    static std::vector<Option> surfaceOptionsWith(std::vector<Option> own);

    /// Checks the options, so that a wrong call is refused before any file is read.
    explicit VerbRun(const Arguments& arguments);

    Document open(const Path& path);
    /// Sets the fields that a Brush and ProjectionSettings share.
    template <class Settings>
    void applySurfaceOptions(Settings& settings) const {
        settings.visibility = m_visibility;
        settings.angleFade = m_angleFade;
    }

    /// Gives new UVs to `parts`, or to all when the options ask for that, and drops the tiles that were not chosen.
    void unwrap(Document& document, std::vector<size_t> parts) const;
    /// Throws Error if the output of `document` would replace a file that `source` was made from.
    void checkSpares(const Document& source, const Document& document) const;
    /// Ends loading and starts baking, unless the output could not be written.
    void startBaking(const Document& document);
    /// Ends baking, writes the output and then the report. Needs a current OpenGL context.
    void finish(Document document, double secondsWaitingForFiles = 0, std::vector<double> eventSeconds = {});

private:
    void write(const Document& document);

    const Arguments& m_arguments;
    Path m_out;
    ProjectFile m_changedInPlace; // untitled unless the output is also the input
    ExportOptions m_export;
    bool m_mayReplaceSources;
    VisibilityTest m_visibility;
    AngleFade m_angleFade;
    Stopwatch m_clock;
    double m_loadedAt = 0;
};

} // namespace spolvero
