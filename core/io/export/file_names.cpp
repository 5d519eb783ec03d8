#include "io/export/file_names.h"

#include "base/error.h"

#include <QRegularExpression>
#include <algorithm>

namespace spolvero {
namespace {

QString safeWord(const std::string& text) {
    static const QRegularExpression unsafe(R"([^\w+-]+)", QRegularExpression::UseUnicodePropertiesOption);
    constexpr int longest = 48;
    return QString::fromStdString(text).replace(unsafe, "_").left(longest);
}

std::vector<std::string> namesOfSets(const Document& document) {
    std::vector<std::string> names;
    std::set<QString> taken;
    for (const TextureSet& set : document.sets) {
        const QString wanted = safeWord(set.name);
        QString name = wanted;
        for (int number = 2; !taken.insert(name.toCaseFolded()).second; ++number)
            name = wanted + "_" + QString::number(number);
        names.push_back(name.toStdString());
    }
    return names;
}

/// Asks the mesh, so that the names stay the same when only some tiles are exported.
bool hasSeveralSets(const Mesh& mesh) {
    std::set<uint32_t> sets;
    for (const Part& part : mesh.parts) {
        if (part.hasUvs)
            sets.insert(part.material);
    }
    return sets.size() > 1;
}

/// An empty value takes the separator before it along or, at the start, the one after it.
QString filledIn(const QString& pattern, const std::map<QString, QString>& values) {
    static const QRegularExpression piece(R"(([._ -]?)(?:\{([^{}]*)\}|([^{}._ -]*)))");
    static const QRegularExpression unfit(R"([/\\:*?"<>|\x00-\x1f])");
    if (const QRegularExpressionMatch match = unfit.match(pattern); match.hasMatch())
        throw Error(translate("Export", "a file's name cannot hold \"%1\"").arg(match.captured().toStdString()));
    QString name;
    qsizetype used = 0;
    for (const QRegularExpressionMatch& match : piece.globalMatch(pattern)) {
        const auto value = values.find(match.captured(2));
        if (match.hasCaptured(2) && value == values.end())
            break;
        used += match.capturedLength();
        const QString text = match.hasCaptured(2) ? value->second : match.captured(3);
        if (!match.hasCaptured(2) || !text.isEmpty())
            name += (name.isEmpty() && match.capturedStart() > 0 ? QString() : match.captured(1)) + text;
    }
    if (used != pattern.size())
        throw Error(translate("Export", "only {name}, {set}, {map} and {udim} can stand in braces"));
    return name;
}

} // namespace

FileNames::FileNames(const Document& document, const Path& path, std::string pattern)
    : m_document(document), m_path(path), m_pattern(std::move(pattern)), m_setNames(namesOfSets(document)) {
    if (m_pattern.empty())
        m_pattern = hasSeveralSets(document.model->mesh) ? "{name}_{set}_{map}.{udim}" : "{name}_{map}.{udim}";
}

Path FileNames::ofTexture(Canvas canvas, const std::string& map, const std::string& extension) {
    try {
        const QString stem =
            filledIn(QString::fromStdString(m_pattern),
                     {{"name", QString::fromStdString(toUtf8(m_path.stem()))},
                      {"set", QString::fromStdString(m_setNames[canvas.set])},
                      {"map", safeWord(map)},
                      {"udim", m_document.sets[canvas.set].udim ? QString::number(canvas.udim) : QString()}});
        const std::string name = stem.toStdString() + extension;
        if (stem.isEmpty())
            throw Error(translate("Export", "one texture would have no name; add {name}"));
        if (!take(name))
            throw Error(translate("Export", "two textures would be named %1; add {set}, {map} or {udim}").arg(name));
        return m_path.parent_path() / pathFromUtf8(name);
    } catch (const Error& error) {
        throw Error(translate("Export", "The name pattern \"%1\" does not work: %2").arg(m_pattern).arg(error.what()));
    }
}

Path FileNames::ofCompanion(const Path& original) {
    const std::string stem = toUtf8(m_path.stem()) + "_" + safeWord(toUtf8(original.stem())).toStdString();
    std::string name = stem + lowerCaseExtension(original);
    for (int number = 2; !take(name); ++number)
        name = stem + "_" + std::to_string(number) + lowerCaseExtension(original);
    return m_path.parent_path() / pathFromUtf8(name);
}

bool FileNames::take(const std::string& name) {
    return m_taken.insert(QString::fromStdString(name).toCaseFolded().toStdString()).second;
}

Canvas canvasNamedBy(const Document& document, const Path& file) {
    const std::vector<std::string> setNames = namesOfSets(document);
    const QString words = QString::fromStdString("_" + toUtf8(file.stem()) + "_").replace('.', '_');
    const auto lengthIfNamed = [&](const std::string& word) {
        return words.contains(QString::fromStdString("_" + word + "_"), Qt::CaseInsensitive) ? word.size() : 0;
    };
    const Canvas best = std::ranges::max(document.canvases(), {}, [&](Canvas canvas) {
        return std::pair(lengthIfNamed(setNames[canvas.set]), lengthIfNamed(std::to_string(canvas.udim)));
    });
    return best.in(std::ranges::max(allChannels, {}, [&](Channel channel) { return lengthIfNamed(keyOf(channel)); }));
}

} // namespace spolvero
