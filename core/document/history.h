#pragma once

#include "document/document.h"

#include <deque>

namespace spolvero {

/// The document and its earlier and undone states. The oldest are dropped when they pass a budget of bytes.
class History {
public:
    explicit History(Document document, size_t byteBudget = size_t{1} << 30);

    const Document& current() const { return m_states[m_index].document; }
    /// Differs between any two states, so it tells whether the saved state is the current one.
    uint64_t revision() const { return m_states[m_index].revision; }

    /// Adds a step and forgets the undone ones.
    void commit(Document document, std::string label);
    /// Changes the current state without adding a step, as when a bake catches up or a slider moves on.
    void amend(Document document);

    bool canUndo() const { return m_index > 0; }
    bool canRedo() const { return m_index + 1 < m_states.size(); }
    std::string undoLabel() const { return canUndo() ? m_states[m_index].label : std::string(); }
    std::string redoLabel() const { return canRedo() ? m_states[m_index + 1].label : std::string(); }
    void undo() { m_index -= canUndo(); }
    void redo() { m_index += canRedo(); }

    /// The states that are kept, oldest first, each with the label of the step that led to it.
    size_t stateCount() const { return m_states.size(); }
    size_t currentState() const { return m_index; }
    const std::string& labelOf(size_t state) const { return m_states[state].label; }
    void goTo(size_t state) { m_index = std::min(state, m_states.size() - 1); }

    /// Memory held for the sake of undo.
    size_t byteCount() const;

private:
    struct State {
        Document document;
        std::string label;
        uint64_t revision = 0;
        size_t bytes = 0; // held by this state and not by the next
    };

    void measurePrevious();

    std::deque<State> m_states;
    size_t m_index = 0;
    size_t m_byteBudget;
    uint64_t m_lastRevision = 0;
};

} // namespace spolvero
