#pragma once

#include <QStringList>

namespace spolvero {

/// The models and projects opened last, kept in the user's settings.
class RecentFiles {
public:
    /// Newest first, without those that no longer exist.
    QStringList paths() const;
    void add(const QString& path);
};

} // namespace spolvero
