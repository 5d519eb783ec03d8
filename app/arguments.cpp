#include "arguments.h"

#include "base/text.h"

#include <QCommandLineParser>
#include <cmath>

namespace spolvero {

std::string spelled(const Option& option) {
    return std::string("--") + option.name + (option.value ? std::string(" ") + option.value : "");
}

std::vector<Option> Verb::options() const {
    std::vector<Option> all = required;
    all.append_range(optional);
    return all;
}

std::string Verb::usage() const {
    std::string line = std::string("spolvero ") + name + (takesFile ? " FILE" : "");
    for (const Option& option : required)
        line += " " + spelled(option);
    return line;
}

std::string Verb::help() const {
    std::string text = usage() + "\n\n" + summary + "\n";
    for (const Option& option : options())
        text += "\n  " + spelled(option) + "\n      " + option.help;
    return text + "\n";
}

Arguments::Arguments(const Verb& verb, const std::vector<std::string>& words) {
    QCommandLineParser parser;
    for (const Option& option : verb.options())
        parser.addOption(QCommandLineOption(option.name, {}, option.value));
    QStringList list{verb.name};
    for (const std::string& word : words)
        list += QString::fromStdString(word);
    if (!parser.parse(list))
        throw UsageError(parser.errorText().toStdString());
    for (const Option& option : verb.options()) {
        if (parser.isSet(option.name))
            m_values[option.name] = option.value ? parser.value(option.name).toStdString() : "";
    }
    QStringList files = parser.positionalArguments();
    if (verb.takesFile && files.isEmpty())
        throw UsageError("FILE is missing.");
    if (verb.takesFile)
        m_file = pathFromUtf8(files.takeFirst().toStdString());
    if (!files.isEmpty())
        throw UsageError("Unexpected argument '" + files.first().toStdString() + "'.");
    for (const Option& option : verb.required) {
        if (text(option).empty())
            throw UsageError(spelled(option) + " is missing.");
    }
}

std::string Arguments::text(const Option& option) const {
    return has(option) ? m_values.at(option.name) : "";
}

std::vector<double> Arguments::numbers(const Option& option, size_t count, double least, double most) const {
    std::vector<double> values;
    if (!has(option))
        return values;
    bool valid = true;
    for (const QString& word : QString::fromStdString(text(option)).split(',')) {
        bool isNumber = false;
        values.push_back(word.toDouble(&isNumber));
        valid = valid && isNumber && values.back() >= least && values.back() <= most;
    }
    if (!valid || values.size() != count)
        refuse(option, Text(count > 1 ? "%3 numbers from %1 to %2" : "a number from %1 to %2")
                           .arg(least)
                           .arg(most)
                           .arg(count)
                           .str());
    return values;
}

std::optional<double> Arguments::number(const Option& option, double least, double most) const {
    return has(option) ? std::optional(numbers(option, 1, least, most).front()) : std::nullopt;
}

std::optional<int> Arguments::wholeNumber(const Option& option, int least, int most) const {
    const std::optional<double> value = number(option, least, most);
    if (value && *value != std::floor(*value))
        refuse(option, "a whole number");
    return value ? std::optional(static_cast<int>(*value)) : std::nullopt;
}

std::optional<size_t> Arguments::choice(const Option& option) const {
    if (!has(option))
        return std::nullopt;
    const qsizetype place = QString(option.value).split('|').indexOf(QString::fromStdString(text(option)));
    if (place < 0)
        refuse(option, std::string("one of ") + option.value);
    return place;
}

void Arguments::refuse(const Option& option, const std::string& expected) const {
    throw UsageError(std::string("--") + option.name + " must be " + expected + ", not '" + text(option) + "'.");
}

} // namespace spolvero
