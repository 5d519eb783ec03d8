#include "io/cameras/node.h"

#include "base/error.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QXmlStreamReader>
#include <algorithm>
#include <yaml.h>

namespace spolvero::cameras {
namespace {

/// Builds a tree from a parser's events.
class TreeBuilder {
public:
    Node& current() { return *m_open.back(); }

    Node& open(std::string name) {
        constexpr size_t deepest = 64;
        if (m_open.size() > deepest)
            throw Error(translate("Cameras", "is nested more than %1 deep").arg(deepest));
        m_open.push_back(&current().children.emplace_back(Node{std::move(name)}));
        return current();
    }

    void close() { m_open.pop_back(); }
    Node finish() { return m_top.children.empty() ? Node{} : std::move(m_top.children.front()); }

private:
    Node m_top;
    std::vector<Node*> m_open{&m_top};
};

Error malformed(const char* format, const std::string& cause, size_t line) {
    return Error(translate("Cameras", "is not valid %1 at line %2: %3").arg(format).arg(line).arg(cause));
}

void addJson(TreeBuilder& tree, std::string name, const QJsonValue& value) {
    Node& node = tree.open(std::move(name));
    if (value.isObject()) {
        const QJsonObject object = value.toObject();
        for (auto member = object.begin(); member != object.end(); ++member)
            if (!member.value().isNull())
                addJson(tree, member.key().toStdString(), member.value());
    } else if (value.isArray()) {
        for (const auto& item : value.toArray())
            addJson(tree, {}, item);
    } else {
        node.text = value.toVariant().toString().toStdString();
    }
    tree.close();
}

std::string_view withoutByteOrderMark(std::string_view content) {
    return content.substr(content.starts_with("\xEF\xBB\xBF") ? 3 : 0);
}

} // namespace

const Node* Node::find(std::string_view childName) const {
    const auto child = std::ranges::find(children, childName, &Node::name);
    return child == children.end() ? nullptr : &*child;
}

const Node& Node::at(std::string_view childName) const {
    if (const Node* child = find(childName))
        return *child;
    throw Error(translate("Cameras", "\"%1\" is missing").arg(std::string(childName)));
}

std::string Node::textOf(std::string_view childName) const {
    return find(childName) ? at(childName).text : std::string();
}

std::vector<const Node*> Node::descendants(std::string_view wantedName) const {
    std::vector<const Node*> found;
    for (const Node& child : children) {
        const std::vector<const Node*> more =
            child.name == wantedName ? std::vector{&child} : child.descendants(wantedName);
        found.append_range(more);
    }
    return found;
}

Numbers Node::numbers(size_t least) const {
    Numbers values;
    for (TextScanner scanner(text); findContent(scanner);) {
        const std::optional<double> value = scanner.tryNumber();
        if (!value)
            throw Error(translate("Cameras", "\"%1\" is not a number").arg(std::string(scanner.word().substr(0, 40))));
        values.push_back(*value);
    }
    if (values.empty())
        for (const Node& child : children)
            std::ranges::copy(child.numbers(), std::back_inserter(values));
    if (values.size() < least)
        throw Error(
            translate("Cameras", "\"%1\" needs %2 numbers, and has %3").arg(name).arg(least).arg(values.size()));
    return values;
}

dvec3 Node::vector(std::string_view childName) const {
    const Numbers values = at(childName).numbers(3);
    return {values[0], values[1], values[2]};
}

Node parseXml(std::string_view content) {
    QXmlStreamReader reader(QByteArray::fromRawData(content.data(), std::ssize(content)));
    TreeBuilder tree;
    while (!reader.atEnd()) {
        reader.readNext();
        if (reader.isStartElement()) {
            Node& node = tree.open(reader.name().toUtf8().toStdString());
            for (const QXmlStreamAttribute& attribute : reader.attributes())
                node.children.push_back(
                    {attribute.name().toUtf8().toStdString(), attribute.value().toUtf8().toStdString()});
        } else if (reader.isEndElement()) {
            tree.close();
        } else if (reader.isCharacters() && !reader.isWhitespace()) {
            tree.current().text += reader.text().toUtf8().toStdString();
        }
    }
    if (reader.hasError())
        throw malformed("XML", reader.errorString().toStdString(), reader.lineNumber());
    return tree.finish();
}

Node parseJson(std::string_view content, std::initializer_list<const char*> unwanted) {
    QJsonParseError error;
    QJsonObject object =
        QJsonDocument::fromJson(QByteArray::fromRawData(content.data(), std::ssize(content)), &error).object();
    if (error.error != QJsonParseError::NoError)
        throw malformed("JSON", error.errorString().toStdString(),
                        1 + std::ranges::count(content.substr(0, error.offset), '\n'));
    for (const char* name : unwanted)
        object.remove(QLatin1String(name));
    TreeBuilder tree;
    addJson(tree, {}, object);
    return tree.finish();
}

Node parseYaml(std::string_view content) {
    // OpenCV's first line is not YAML.
    std::string text(withoutByteOrderMark(content));
    if (text.starts_with("%YAML"))
        text[0] = '#';
    yaml_parser_t parser;
    yaml_parser_initialize(&parser);
    const std::unique_ptr<yaml_parser_t, void (*)(yaml_parser_t*)> parserOwner(&parser, yaml_parser_delete);
    yaml_parser_set_input_string(&parser, reinterpret_cast<const unsigned char*>(text.data()), text.size());

    TreeBuilder tree;
    std::vector<bool> isMapping{false};
    std::optional<std::string> key;
    while (true) {
        yaml_event_t event;
        if (!yaml_parser_parse(&parser, &event))
            throw malformed("YAML", parser.problem ? parser.problem : "", parser.problem_mark.line + 1);
        const std::unique_ptr<yaml_event_t, void (*)(yaml_event_t*)> eventOwner(&event, yaml_event_delete);
        if (event.type == YAML_STREAM_END_EVENT)
            return tree.finish();
        if (event.type == YAML_MAPPING_START_EVENT || event.type == YAML_SEQUENCE_START_EVENT) {
            tree.open(std::exchange(key, std::nullopt).value_or(""));
            isMapping.push_back(event.type == YAML_MAPPING_START_EVENT);
        } else if (event.type == YAML_MAPPING_END_EVENT || event.type == YAML_SEQUENCE_END_EVENT) {
            tree.close();
            isMapping.pop_back();
        } else if (event.type == YAML_ALIAS_EVENT) {
            key.reset();
        } else if (event.type == YAML_SCALAR_EVENT) {
            std::string value(reinterpret_cast<const char*>(event.data.scalar.value), event.data.scalar.length);
            if (isMapping.back() && !key)
                key = std::move(value);
            else
                tree.current().children.push_back({std::exchange(key, std::nullopt).value_or(""), std::move(value)});
        }
    }
}

} // namespace spolvero::cameras
