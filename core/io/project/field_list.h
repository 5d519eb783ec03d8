#pragma once

#include "base/vectors.h"

#include <tuple>
#include <type_traits>

namespace spolvero::project {

template <class Owner, class Value>
struct Field {
    const char* name;
    Value Owner::* member;
};
template <class Owner, class Value>
Field(const char*, Value Owner::*) -> Field<Owner, Value>;

/// Stands in for a member of any type, to count the members of a struct.
template <class>
struct AnyMember {
    template <class Value>
    operator Value() const&&;
};

template <class Owner, class... Fields>
constexpr auto fieldList(Fields... fields) {
    static_assert(requires { Owner{AnyMember<Fields>()...}; }, "A field is listed twice");
    static_assert(
        !requires { Owner{AnyMember<Fields>()..., AnyMember<void>()}; },
        "This struct has a member that projects do not save yet: add it to io/project/fields.h");
    return std::tuple(fields...);
}

template <class Owner>
inline constexpr std::nullptr_t fieldsOf = nullptr;

template <class Enumeration>
inline constexpr std::nullptr_t namesOf = nullptr;

/// Calls `visit` with the name and value of each field.
template <class Owner, class Visit>
void forEachField(Owner& owner, const Visit& visit) {
    std::apply([&](const auto&... field) { (visit(field.name, owner.*field.member), ...); },
               fieldsOf<std::remove_const_t<Owner>>);
}

/// A GLM vector or matrix.
template <class Value>
concept Vector = requires { Value::length(); };

/// Lists of these are stored as chunks of bytes, not as JSON.
template <class Value>
concept BulkElement = std::is_same_v<Value, vec2> || std::is_same_v<Value, vec3> || std::is_same_v<Value, vec4> ||
                      std::is_same_v<Value, uvec3> || std::is_same_v<Value, uint8_t>;

} // namespace spolvero::project
