#pragma once

#include "base/error.h"
#include "io/files.h"

struct sqlite3;
struct sqlite3_stmt;

/// The layers of a project file. Their errors give the cause; ProjectFile adds the file's name.
namespace spolvero::project {

/// Stored bytes are not what was written. Other errors, such as a lock or a failing disk, may pass.
class Damaged : public Error {
public:
    using Error::Error;

    static Damaged atBeginning() {
        return Damaged(translate("Project", "is not a Spolvero project, or its beginning is damaged"));
    }
};

/// A connection to an SQLite file that exists. Closing it undoes a transaction that was not committed.
class Database {
public:
    explicit Database(const Path& path, bool waitsForLocks = true);

    void execute(const std::string& sql);
    /// The first column of the first row.
    int64_t number(const char* sql);

private:
    friend class Statement;
    /// Throws for anything but success.
    int check(int result) const;

    std::unique_ptr<sqlite3, int (*)(sqlite3*)> m_connection;
};

class Statement {
public:
    Statement(Database& database, const std::string& sql);

    /// Starts afresh with these parameters. Bytes are bound as blobs, and must last until the next start.
    template <class... Values>
    Statement& with(const Values&... values) {
        reset();
        int place = 0;
        (bind(++place, values), ...);
        return *this;
    }
    /// False when there are no more rows.
    bool step();
    int64_t number(int column) const;
    /// Valid until the next step.
    std::string_view bytes(int column) const;

private:
    void reset();
    void bind(int place, int64_t value);
    void bind(int place, std::string_view value);

    Database& m_database;
    std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> m_statement;
};

} // namespace spolvero::project
