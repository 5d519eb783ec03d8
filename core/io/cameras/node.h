#pragma once

#include "io/cameras/numbers.h"

#include <string>

namespace spolvero::cameras {

/// An XML, JSON or YAML file as one kind of tree. XML attributes are children, and items of lists have no name.
/// What is missing or malformed throws Error.
struct Node {
    std::string name;
    std::string text;
    std::vector<Node> children;

    /// Null when there is none.
    const Node* find(std::string_view childName) const;
    const Node& at(std::string_view childName) const;
    /// Empty when there is no such child.
    std::string textOf(std::string_view childName) const;
    /// At any depth, in the file's order. Does not look inside what it finds.
    std::vector<const Node*> descendants(std::string_view wantedName) const;

    /// Those in its text, or else in all of its children; at least `least` of them.
    Numbers numbers(size_t least = 0) const;
    double number(std::string_view childName) const { return at(childName).numbers(1)[0]; }
    double number(std::string_view childName, double fallback) const {
        return find(childName) ? number(childName) : fallback;
    }
    dvec3 vector(std::string_view childName) const;
};

/// The root element. Names lose their namespace prefix.
Node parseXml(std::string_view content);
/// Leaves out the members of the outermost object that `unwanted` names.
Node parseJson(std::string_view content, std::initializer_list<const char*> unwanted = {});
Node parseYaml(std::string_view content);

} // namespace spolvero::cameras
