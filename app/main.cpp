#include "man_page.h"
#include "platform/allocator.h"
#include "run_window.h"
#include "verbs.h"

#include <algorithm>
#include <iostream>

namespace spolvero {
namespace {

enum ExitStatus : uint8_t { Done = 0, Failed = 1, WrongCall = 2 };

void printOverview(std::ostream& out, const std::vector<Verb>& verbs) {
    out << "spolvero [FILE]\n    Opens the window, with a model or a project.\n";
    for (const Verb& verb : verbs)
        out << verb.usage() << "\n    " << verb.summary << "\n";
    out << "\nFor a verb's options: spolvero VERB --help\n";
}

bool asksForHelp(const std::string& word) {
    return word == "--help" || word == "-h";
}

ExitStatus runVerb(const Verb& verb, const std::vector<std::string>& words) {
    try {
        if (std::ranges::any_of(words, asksForHelp))
            std::cout << verb.help();
        else
            verb.run(Arguments(verb, words));
        return Done;
    } catch (const UsageError& error) {
        std::cerr << "spolvero: " << error.what() << "\nUsage: " << verb.usage() << "\n";
        return WrongCall;
    } catch (const std::bad_alloc&) {
        std::cerr << "spolvero: out of memory. A smaller --size needs less.\n";
    } catch (const std::exception& error) {
        std::cerr << "spolvero: " << error.what() << "\n";
    }
    return Failed;
}

} // namespace
} // namespace spolvero

int main(int argc, char** argv) {
    spolvero::keepFreedMemory();
    using namespace spolvero;
    const std::vector<Verb> verbs{projectVerb(), paintVerb(), transferVerb(), exportVerb(),
                                  renderVerb(),  infoVerb(),  sampleVerb()};
    const std::string first = argc > 1 ? argv[1] : "";
    if (const auto verb = std::ranges::find(verbs, first, &Verb::name); verb != verbs.end())
        return runVerb(*verb, {argv + 2, argv + argc});
    if (asksForHelp(first)) {
        printOverview(std::cout, verbs);
        return Done;
    }
    if (first == "--man-page") {
        std::cout << manPage(verbs);
        return Done;
    }
    if (first == "--version") {
        std::cout << "Spolvero " SPOLVERO_VERSION "\n";
        return Done;
    }
    if (argc > 2 || first.starts_with("-")) {
        std::cerr << "spolvero: '" << first << "' is not a verb.\n\n";
        printOverview(std::cerr, verbs);
        return WrongCall;
    }
    return runWindow(argc, argv);
}
