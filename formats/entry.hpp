#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "common/puzzle.hpp"
#include "support/io/line_reader.hpp"
#include "support/json.hpp"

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

using Metadata = std::vector<Field>;

// The value of the first field with this name, in any letter case. Empty if there is none.
std::string valueOf(const Metadata& fields, std::string_view name);

// One puzzle of an input, or the reason why what stood there is not one.
struct Entry {
  std::optional<Puzzle> puzzle{};
  std::string error{};
  Source source{};
  Metadata fields{};
  std::optional<Puzzle> position{};  // how far someone had got, if the input says
  std::string claimedSolution{};
  std::string earlierLevel{};            // from the rating that it came with
  std::shared_ptr<const Json> stored{};  // the whole record, if it came as ninefold's own JSON

  bool isSolution = false;  // a full grid that its input calls one

  // Renames a field rather than lose it to another of the same name.
  void addField(std::string_view name, std::string_view value);

  // For a reader that finds the level only among the fields.
  void addEarlierLevel() {
    if (!earlierLevel.empty() && valueOf(fields, "level").empty())
      fields.push_back({"level", earlierLevel});
  }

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

  // A first line may only suggest a format, as a table's header does. Then a later one confirms it.
  virtual bool isConfirmedBy(std::string_view /*line*/) const { return true; }

  // Whether a first line is better evidence than a later one that merely could start a format.
  virtual bool isLikely() const { return true; }

  // Whether a line of 81 digits and dots would now be a classic puzzle, with nothing else to it.
  virtual bool isInClassicList() const { return false; }

  // The last of `out`, if any, is the entry before.
  virtual void feed(Line line, Entries& out) = 0;
  virtual void finish(Entries& out) = 0;
};

}  // namespace ninefold
