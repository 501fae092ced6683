#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "common/puzzle.hpp"
#include "support/io/line_reader.hpp"

namespace ninefold {

struct Source {
  std::string file{};
  std::int64_t line = 0;

  std::string text() const { return file + ":" + std::to_string(line); }
};

// Something that came with a puzzle, such as another column of its row.
struct Field {
  std::string name;
  std::string value;

  friend bool operator==(const Field&, const Field&) = default;
};

// The value of the first field with this name, in any letter case. Empty if there is none.
std::string valueOf(const std::vector<Field>& fields, std::string_view name);

// Whether ninefold works this field of a record out afresh, so that it need not travel.
bool isDerivedField(std::string_view name);

// One puzzle of an input, or the reason why what stood there is not one.
struct Entry {
  std::optional<Puzzle> puzzle{};
  std::string error{};
  Source source{};
  std::vector<Field> fields{};
  std::optional<Puzzle> position{};  // how far someone had got, if the input says
  std::string claimedSolution{};
  std::string earlierLevel{};  // from the rating that it came with
  std::string json{};          // the whole record, if it came as one of ninefold's

  // Renames a field rather than lose it to another of the same name.
  void addField(std::string_view name, std::string_view value);

  static Entry invalid(std::int64_t line, std::string cause) {
    return {.error = std::move(cause), .source = {.line = line}};
  }
};

using Entries = std::vector<Entry>;

// Turns the lines of one format into entries, holding back only those it cannot judge yet.
class Parser {
 public:
  Parser() = default;
  Parser(const Parser&) = delete;
  Parser(Parser&&) = delete;
  Parser& operator=(const Parser&) = delete;
  Parser& operator=(Parser&&) = delete;
  virtual ~Parser() = default;

  virtual void feed(Line line, Entries& out) = 0;
  virtual void finish(Entries& out) = 0;
};

}  // namespace ninefold
