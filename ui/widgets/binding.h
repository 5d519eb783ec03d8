#pragma once

#include <functional>

namespace spolvero {

/// How a control reads and writes a value that lives elsewhere.
template <class Value>
struct Binding {
    std::function<Value()> get;
    std::function<void(const Value&)> set;
};

/// The variable must outlive the binding.
template <class Value>
Binding<Value> bindVariable(Value& variable) {
    return {[&variable] { return variable; }, [&variable](const Value& value) { variable = value; }};
}

template <class Whole, class Value>
Binding<Value> bindMember(const Binding<Whole>& whole, Value Whole::* member) {
    return {[=] { return whole.get().*member; },
            [=](const Value& value) {
                Whole changed = whole.get();
                changed.*member = value;
                whole.set(changed);
            }};
}

/// A number counted in steps of `unit`: 0.01 shows a share as a percentage.
template <class Whole, class Number>
Binding<double> bindNumber(const Binding<Whole>& whole, Number Whole::* member, double unit = 1) {
    const Binding<Number> number = bindMember(whole, member);
    return {[=] { return number.get() / unit; }, [=](double value) { number.set(static_cast<Number>(value * unit)); }};
}

/// An enumeration as the index of a choice.
template <class Whole, class Enumeration>
Binding<int> bindIndex(const Binding<Whole>& whole, Enumeration Whole::* member) {
    const Binding<Enumeration> choice = bindMember(whole, member);
    return {[=] { return static_cast<int>(choice.get()); },
            [=](int index) { choice.set(static_cast<Enumeration>(index)); }};
}

constexpr double percent = 0.01;

} // namespace spolvero
