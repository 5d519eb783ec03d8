#pragma once

#include <list>
#include <map>
#include <memory>

namespace spolvero {

/// Keeps the most recently used values within a budget of bytes. A value lives on while someone holds it.
template <class Key, class Value>
class PageCache {
public:
    explicit PageCache(size_t byteBudget) : m_byteBudget(byteBudget) {}

    /// Null when absent.
    std::shared_ptr<Value> find(const Key& key) {
        const auto found = m_index.find(key);
        if (found == m_index.end())
            return nullptr;
        m_entries.splice(m_entries.begin(), m_entries, found->second);
        return found->second->value;
    }

    /// The key must be absent.
    std::shared_ptr<Value> insert(const Key& key, Value value, size_t bytes) {
        auto shared = std::make_shared<Value>(std::move(value));
        m_entries.push_front({key, shared, bytes});
        m_index.emplace(key, m_entries.begin());
        for (m_bytes += bytes; m_bytes > m_byteBudget; m_entries.pop_back()) {
            m_bytes -= m_entries.back().bytes;
            m_index.erase(m_entries.back().key);
        }
        return shared;
    }

    template <class Predicate>
    void eraseIf(const Predicate& isStale) {
        m_entries.remove_if([&](const Entry& entry) {
            if (!isStale(entry.key))
                return false;
            m_bytes -= entry.bytes;
            m_index.erase(entry.key);
            return true;
        });
    }

    void clear() {
        m_entries.clear();
        m_index.clear();
        m_bytes = 0;
    }

private:
    struct Entry {
        Key key;
        std::shared_ptr<Value> value;
        size_t bytes;
    };

    size_t m_byteBudget;
    size_t m_bytes = 0;
    std::list<Entry> m_entries;
    std::map<Key, typename std::list<Entry>::iterator> m_index;
};

constexpr size_t megabytes(size_t count) {
    return count << 20;
}

} // namespace spolvero
