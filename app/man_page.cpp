#include "man_page.h"

#include <QString>

namespace spolvero {
namespace {

/// One line that no character of it can turn into a request.
std::string line(const std::string& text) {
    return "\\&" + QString::fromStdString(text).replace('\\', "\\e").replace('-', "\\-").toStdString() + "\n";
}

std::string item(const std::string& term, const std::string& meaning) {
    return ".TP\n.B\n" + line(term) + line(meaning);
}

} // namespace

std::string manPage(const std::vector<Verb>& verbs) {
    std::string page = ".TH SPOLVERO 1 \"\" \"Spolvero " SPOLVERO_VERSION "\"\n.nh\n.ad l\n"
                       ".SH NAME\nspolvero \\- project photos onto 3D models, paint on them and export their textures\n"
                       ".SH SYNOPSIS\n" +
                       line("spolvero [FILE]");
    for (const Verb& verb : verbs)
        page += ".br\n" + line(verb.usage());
    page += ".SH DESCRIPTION\n" + line("Without a verb, opens the window, with a model or a project. The verbs need no "
                                       "display and no GPU.");
    page += item("--help", "Lists the verbs or, after one, its options.") + item("--version", "Prints the version.") +
            item("--man-page", "Prints this page as roff.");
    page += ".SH VERBS\n";
    for (const Verb& verb : verbs) {
        page += std::string(".SS ") + verb.name + "\n" + line(verb.summary);
        for (const Option& option : verb.options())
            page += item(spelled(option), option.help);
    }
    return page + ".SH EXIT STATUS\n" + item("0", "Done.") +
           item("1", "Bad input or a failed write. Earlier output is left as it was.") + item("2", "A wrong call.") +
           ".SH SEE ALSO\n" + line("The manual, in share/doc/spolvero under the prefix, which is usually /usr.");
}

} // namespace spolvero
