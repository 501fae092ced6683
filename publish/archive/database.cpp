#include "publish/archive/database.hpp"

#include <chrono>
#include <filesystem>
#include <thread>

#include <fmt/format.h>
#include <sqlite3.h>

#include "support/error.hpp"
#include "support/module.hpp"

#ifdef __EMSCRIPTEN__
#define NINEFOLD_LOADED(function) function
#else
// Linking SQLite would add a tenth to the time of a short run, so it is loaded at its first use.
#define NINEFOLD_LOADED(function) loaded<decltype(function), decltype([] { return #function; })>()
#endif

namespace ninefold {
namespace {

template <class Function, class Name>
Function* loaded() {
  static void* const kFound = loadSymbol("libsqlite3.so.0", Name()(), "SQLite");
  return reinterpret_cast<Function*>(kFound);
}

// SQLite's own handler backs off, and would starve beside a run that commits all the time.
int waitForLock(void* /*context*/, int waits) {
  constexpr int kWaitsInAMinute = 60'000;
  std::this_thread::sleep_for(std::chrono::milliseconds(1));
  return waits < kWaitsInAMinute ? 1 : 0;
}

}  // namespace

std::int64_t Database::Row::number(int column) const {
  return NINEFOLD_LOADED(sqlite3_column_int64)(statement_, column);
}

std::string Database::Row::text(int column) const {
  const void* bytes = NINEFOLD_LOADED(sqlite3_column_text)(statement_, column);
  return bytes == nullptr ? ""
                          : std::string(static_cast<const char*>(bytes),
                                        static_cast<std::size_t>(NINEFOLD_LOADED(
                                            sqlite3_column_bytes)(statement_, column)));
}

void Database::Closer::operator()(sqlite3* connection) const {
  NINEFOLD_LOADED(sqlite3_close)(connection);
}

void Database::Closer::operator()(sqlite3_stmt* statement) const {
  NINEFOLD_LOADED(sqlite3_finalize)(statement);
}

Database::Database(std::string path) : path_(std::move(path)) {
  // An absolute path cannot be taken for a URI or for one of SQLite's special names.
  const std::string name = path_.empty() ? "" : std::filesystem::absolute(path_).string();
  sqlite3* connection = nullptr;
  const int result = NINEFOLD_LOADED(sqlite3_open)(name.c_str(), &connection);
  connection_.reset(connection);
  check(result);
  NINEFOLD_LOADED(sqlite3_busy_handler)(connection, waitForLock, nullptr);
}

void Database::run(const std::string& sql, std::initializer_list<Value> values,
                   const std::function<void(const Row&)>& visit) {
  // Resetting releases the statement's read lock, however this ends.
  const std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> statement(
      prepared(sql), NINEFOLD_LOADED(sqlite3_reset));
  int place = 0;
  for (const Value& value : values) {
    if (const auto* text = std::get_if<std::string_view>(&value)) {
      check(NINEFOLD_LOADED(sqlite3_bind_text64)(statement.get(), ++place,
                                                 text->empty() ? "" : text->data(), text->size(),
                                                 nullptr, SQLITE_UTF8));
    } else {
      check(NINEFOLD_LOADED(sqlite3_bind_int64)(statement.get(), ++place,
                                                std::get<std::int64_t>(value)));
    }
  }
  int result = SQLITE_OK;
  while ((result = NINEFOLD_LOADED(sqlite3_step)(statement.get())) == SQLITE_ROW) {
    if (visit) visit(Row(statement.get()));
  }
  if (result != SQLITE_DONE) check(result);
}

std::int64_t Database::number(const std::string& sql) {
  std::int64_t found = 0;
  run(sql, {}, [&](const Row& row) { found = row.number(0); });
  return found;
}

bool Database::isInTransaction() const {
  return NINEFOLD_LOADED(sqlite3_get_autocommit)(connection_.get()) == 0;
}

sqlite3_stmt* Database::prepared(const std::string& sql) {
  auto& known = statements_[sql];
  if (!known) {
    sqlite3_stmt* statement = nullptr;
    check(NINEFOLD_LOADED(sqlite3_prepare_v2)(connection_.get(), sql.c_str(), -1, &statement,
                                              nullptr));
    known.reset(statement);
  }
  return known.get();
}

void Database::refuseAsDamaged() const {
  throw Error(
      fmt::format("the archive {} is damaged or cut short; restore it from a copy, or add your "
                  "manifests to a new one with ninefold archive add",
                  path_));
}

void Database::check(int result) const {
  if (result == SQLITE_OK) return;
  if (result == SQLITE_CORRUPT) refuseAsDamaged();
  throw Error(fmt::format("cannot use the archive {}: {}", path_,
                          NINEFOLD_LOADED(sqlite3_errmsg)(connection_.get())));
}

}  // namespace ninefold
