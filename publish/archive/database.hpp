#pragma once

#include <cstdint>
#include <functional>
#include <initializer_list>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <variant>

struct sqlite3;
struct sqlite3_stmt;

namespace ninefold {

// An SQLite connection. It waits its turn while another process writes, and throws Error, naming
// the file, for any failure.
class Database {
 public:
  using Value = std::variant<std::int64_t, std::string_view>;

  class Row {
   public:
    explicit Row(sqlite3_stmt* statement) : statement_(statement) {}
    std::int64_t number(int column) const;
    std::string text(int column) const;

   private:
    sqlite3_stmt* statement_;
  };

  // An empty path is a temporary database.
  explicit Database(std::string path);

  // Values are bound to the statement's ?s, never spliced into it.
  void run(const std::string& sql, std::initializer_list<Value> values = {},
           const std::function<void(const Row&)>& visit = {});
  std::int64_t number(const std::string& sql);

  bool isInTransaction() const;

  [[noreturn]] void refuseAsDamaged() const;

 private:
  struct Closer {
    void operator()(sqlite3* connection) const;
    void operator()(sqlite3_stmt* statement) const;
  };

  sqlite3_stmt* prepared(const std::string& sql);
  void check(int result) const;

  std::string path_;
  std::unique_ptr<sqlite3, Closer> connection_;
  std::map<std::string, std::unique_ptr<sqlite3_stmt, Closer>> statements_;
};

// Opens an archive of this version. An empty path gives a temporary one. A new or empty file is set
// up only if `mayWrite`. Any other file is refused with an Error, and left untouched.
Database openArchiveDatabase(const std::string& path, bool mayWrite);

}  // namespace ninefold
