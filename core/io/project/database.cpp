#include "io/project/database.h"

#include <sqlite3.h>
#include <system_error>

namespace spolvero::project {

Database::Database(const Path& path, bool waitsForLocks) : m_connection(nullptr, sqlite3_close_v2) {
    constexpr int lockPatienceMilliseconds = 10'000;
    // Even a reader writes if it may, to undo a save that was cut short. An absolute name is never taken for a URI.
    sqlite3* connection = nullptr;
    const int result =
        sqlite3_open_v2(toUtf8(std::filesystem::absolute(path)).c_str(), &connection, SQLITE_OPEN_READWRITE, nullptr);
    m_connection.reset(connection);
    check(result);
    sqlite3_busy_timeout(connection, waitsForLocks ? lockPatienceMilliseconds : 0);
    // A stranger's file must not bring code of its own.
    for (const int feature :
         {SQLITE_DBCONFIG_ENABLE_VIEW, SQLITE_DBCONFIG_ENABLE_TRIGGER, SQLITE_DBCONFIG_TRUSTED_SCHEMA})
        sqlite3_db_config(connection, feature, 0, nullptr);
    sqlite3_drop_modules(connection, nullptr);
}

void Database::execute(const std::string& sql) {
    check(sqlite3_exec(m_connection.get(), sql.c_str(), nullptr, nullptr, nullptr));
}

int64_t Database::number(const char* sql) {
    Statement statement(*this, sql);
    return statement.step() ? statement.number(0) : 0;
}

int Database::check(int result) const {
    const std::string detail = result == SQLITE_OK || result >= SQLITE_ROW ? "" : sqlite3_errmsg(m_connection.get());
    switch (result) {
    case SQLITE_OK:
    case SQLITE_ROW:
    case SQLITE_DONE:
        return result;
    case SQLITE_NOMEM:
        throw std::bad_alloc();
    case SQLITE_FULL:
        throw Error(translate("Project", "cannot be written: the disk is full"));
    case SQLITE_READONLY:
        throw Error(translate("Project", "cannot be written: the file or its folder is read-only"));
    case SQLITE_BUSY:
        throw Error(translate("Project", "is in use by another window or program"));
    case SQLITE_NOTADB:
        throw Damaged::atBeginning();
    case SQLITE_CANTOPEN:
    case SQLITE_IOERR: {
        const int cause = sqlite3_system_errno(m_connection.get());
        throw Error(
            translate("Project", "cannot be used: %1").arg(cause ? std::generic_category().message(cause) : detail));
    }
    default:
        throw Damaged(translate("Project", "is damaged: %1").arg(detail));
    }
}

Statement::Statement(Database& database, const std::string& sql)
    : m_database(database), m_statement(nullptr, sqlite3_finalize) {
    sqlite3_stmt* statement = nullptr;
    database.check(sqlite3_prepare_v2(database.m_connection.get(), sql.c_str(), -1, &statement, nullptr));
    m_statement.reset(statement);
}

bool Statement::step() {
    return m_database.check(sqlite3_step(m_statement.get())) == SQLITE_ROW;
}

int64_t Statement::number(int column) const {
    return sqlite3_column_int64(m_statement.get(), column);
}

std::string_view Statement::bytes(int column) const {
    const auto* data = static_cast<const char*>(sqlite3_column_blob(m_statement.get(), column));
    return {data, static_cast<size_t>(sqlite3_column_bytes(m_statement.get(), column))};
}

void Statement::reset() {
    sqlite3_reset(m_statement.get());
}

void Statement::bind(int place, int64_t value) {
    m_database.check(sqlite3_bind_int64(m_statement.get(), place, value));
}

void Statement::bind(int place, std::string_view value) {
    m_database.check(sqlite3_bind_blob64(m_statement.get(), place, value.data(), value.size(), SQLITE_STATIC));
}

} // namespace spolvero::project
