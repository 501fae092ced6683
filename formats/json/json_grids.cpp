#include "formats/json/json_grids.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "formats/json/json_cages.hpp"
#include "formats/json/json_records.hpp"
#include "formats/json/json_siblings.hpp"
#include "formats/other_rules.hpp"
#include "formats/pairing.hpp"
#include "formats/text/plain_text.hpp"
#include "formats/text/text_line.hpp"
#include "rules/constraints.hpp"
#include "rules/layout_names.hpp"
#include "support/text.hpp"

namespace ninefold {
namespace {

// Each puzzle gets a copy of what the objects round it say, so only short values are passed down.
constexpr std::size_t kLongestInherited = 200;
constexpr std::size_t kMostFields = 40;

// Whether a cell that is an object says that it is a given. Nothing if it does not say.
std::optional<bool> isGiven(const Json& cell) {
  for (const char* key : {"given", "isGiven", "is_given", "fixed", "isFixed", "initial",
                          "isInitial", "readonly", "readOnly", "locked", "clue"}) {
    if (cell.contains(key) && cell[key].is_boolean()) return cell[key].get<bool>();
  }
  if (cell.contains("editable")) return cell["editable"] == false;
  return std::nullopt;
}

// Nothing for a value that no cell could hold, such as the index 80.
std::optional<char> symbolOfCell(const Json& cell) {
  if (cell.is_object()) {
    for (const char* key : {"value", "val", "digit", "number"}) {
      if (cell.contains(key) && !cell[key].is_structured()) return symbolOfCell(cell[key]);
    }
    return cell.empty() || isGiven(cell).has_value() ? std::optional('.') : std::nullopt;
  }
  if (cell.is_null()) return '.';
  if (cell.is_number()) return symbolOfNumber(fmt::format("{}", cell.get<double>()));
  if (!cell.is_string()) return std::nullopt;
  const std::string text = plainSymbols(trimmed(cell.get<std::string>()));
  return text.size() == 1 ? text.front() : symbolOfNumber(text);
}

// Where some cells are marked as givens, the others are the player's.
std::optional<std::string> symbolsOf(const std::vector<const Json*>& cells) {
  const bool marksGivens =
      std::ranges::any_of(cells, [](const Json* cell) { return isGiven(*cell) == true; });
  std::string symbols;
  for (const Json* cell : cells)
    symbols += marksGivens && isGiven(*cell) != true ? '.' : symbolOfCell(*cell).value_or('?');
  // A slip or two leaves it a damaged grid.
  return std::ranges::count(symbols, '?') <= 2 ? std::optional(symbols) : std::nullopt;
}

// Several lines of many short groups, as prose never is.
bool looksLikeGrid(std::string_view text) {
  std::size_t rows = 0;
  for (const std::string_view line : split(text, '\n')) {
    const TextLine cut = tokenise({line.substr(0, 1000)});
    const bool isShort =
        std::ranges::all_of(cut.groups, [](const std::string& group) { return group.size() <= 2; });
    rows += cut.cells.size() >= kSmallestSize && (isShort || fitsSize(cut.cells, 9)) ? 1U : 0U;
  }
  return rows >= kSmallestSize && std::ranges::any_of(text, isDigit);
}

class Finder {
 public:
  Finder(std::string_view text, std::int64_t line, const Notation& notation)
      : rest_(text), line_(line), notation_(notation) {}

  Entries find(const Json& value) {
    if (value.is_string()) return inString(value.get<std::string>());
    if (value.is_object()) return inObject(value);
    if (!value.is_array() || value.empty()) return {};
    if (std::optional<Entry> grid = asGrid(value)) {
      suspectStyles(value, *grid);
      return {std::move(*grid)};
    }
    Entries entries;
    for (const Json& item : value) std::ranges::move(find(item), std::back_inserter(entries));
    const bool isPair = value.size() == 2 && entries.size() == 2 && isFull(entries[1]) &&
                        !isFull(entries[0]) && continues(entries[1], entries[0]);
    if (isPair) {
      attachSolution(entries[1], entries[0]);
      entries.pop_back();
    }
    return entries;
  }

 private:
  // Values are met in the order of the text, so the line of each is found by searching on.
  void moveTo(const std::string& words) {
    const std::size_t at = rest_.find(words.substr(0, words.find('\n')));
    if (at == std::string_view::npos) return;
    line_ += std::ranges::count(rest_.substr(0, at), '\n');
    rest_.remove_prefix(at + 1);
  }

  Entries inString(const std::string& text) {
    const std::string symbols = plainSymbols(text);
    // Sixteen digits are likelier an id than a 4x4, unless they have blanks or the input is of
    // 4x4s.
    const bool mayBeId = symbols.size() <= 36 && symbols.find('.') == std::string::npos;
    const Notation notation =
        notation_.forSize(mayBeId || isWholeOverlap(symbols) ? 0 : sizeOfWhole(symbols), symbols);
    if (symbols.find_first_of(" ,\n/|") == std::string::npos) {
      if (!notation.isMeantAsPuzzle(symbols)) return {};
      moveTo(text);
      return {notation.parseGrid(symbols, line_)};
    }
    const bool isGrid = looksLikeGrid(symbols);
    if (!isGrid && std::ranges::count_if(symbols, isDigitOrBlank) < 16) return {};
    Entries entries = puzzlesInText(symbols, line_, notation);
    const auto isFaulty = [](const Entry& entry) { return !entry.puzzle && !isFull(entry); };
    // What cannot be read may be the rules of the rest, such as a map of cages.
    if (const auto faulty = std::ranges::find_if(entries, isFaulty);
        isGrid && faulty != entries.end())
      return {*faulty};
    if (isGrid && entries.empty())
      return {Entry::invalid(line_, "the grid has symbols that are neither digits nor blanks")};
    if (!isGrid) std::erase_if(entries, [](const Entry& entry) { return !entry.puzzle; });
    return entries;
  }

  static bool isRowOf(const std::string& row, std::size_t size) {
    return row.size() == size && fitsSize(row, size) && sizeOfWhole(row) != kSmallestSize;
  }

  // A list of cells, or of rows, each a list or a string.
  std::optional<Entry> asGrid(const Json& list) const {
    std::vector<const Json*> cells;
    std::string symbols;
    std::size_t wholeRows = 0;
    for (const Json& item : list) {
      if (item.is_array()) {
        for (const Json& cell : item) cells.push_back(&cell);
        wholeRows += static_cast<std::size_t>(item.size() == list.size());
      } else if (const std::string row =
                     item.is_string() ? tokenise({item.get<std::string>()}).cells : "";
                 row.size() > 2) {
        symbols += row;
        wholeRows += static_cast<std::size_t>(isRowOf(row, list.size()));
      } else {
        cells.push_back(&item);
      }
    }
    const std::optional<std::string> ofCells = symbolsOf(cells);
    if (!ofCells || (!symbols.empty() && !cells.empty())) return std::nullopt;
    symbols += *ofCells;
    const bool isRows =
        2 * wholeRows > list.size() && list.size() >= kSmallestSize && list.size() <= kLargestSize;
    const bool isFlat = symbols.size() == list.size();
    // A list of small puzzles may have as many cells as some shape, but not as many rows.
    const auto isAsHigh = [&](const Footprint* shape) {
      return std::cmp_equal(shape->height(), list.size());
    };
    if (isWholeOverlap(symbols) && (isFlat || std::ranges::any_of(notation_.overlaps(), isAsHigh)))
      return notation_.parseGrid(symbols, line_);
    if (isRows) {
      if (wholeRows < list.size())
        return Entry::invalid(
            line_, fmt::format("the grid has {0} rows, but not {0} cells in each", list.size()));
      return notation_.forSize(list.size(), symbols).parseGrid(symbols, line_);
    }
    const Notation notation = notation_.forSize(sizeOfWhole(symbols), symbols);
    // Rows or cells are missing, if there are most of a grid's.
    const bool isDamaged = 2 * symbols.size() > notation.cellCount() &&
                           symbols.size() < 2 * notation.cellCount() &&
                           fitsSize(symbols, notation.size());
    if (isFlat ? !isDamaged
               : list.size() >= 2 * notation.size() || !isDamaged ||
                     symbols.size() != list.size() * notation.size())
      return std::nullopt;
    return notation.parseGrid(symbols, line_);
  }

  // A killer with no clues yet.
  Entries inCages(const Json& list) const try {
    const std::optional<LayoutChoice>& asked = notation_.options().layout;
    const SharedLayout houses =
        asked && !asked->drawsJigsaws ? asked->base : layoutNamed(LayoutKind{sizeForCages(list)});
    const SharedLayout layout = withConstraints(houses, readCages(list, houses->footprint()));
    return {{.puzzle = Puzzle{Grid(layout->cellCount()), {}, layout}, .source = {.line = line_}}};
  } catch (const Error& error) {
    return {Entry::invalid(line_, error.what())};
  }

  Entries inObject(const Json& object) {
    try {
      if (std::optional<Entry> known = readKnownObject(object, line_, notation_))
        return {std::move(*known)};
    } catch (const Error& error) {
      return {Entry::invalid(line_, error.what())};
    }
    std::vector<NamedGrid> grids;
    Json fields = Json::object();
    bool hasOwnGrid = false;
    for (const auto& [name, member] : object.items()) {
      // A map of cages or regions has the shape of a grid.
      const bool isMap = name == "metadata" || name == "regions" || name.starts_with("cage");
      const bool isCages = isListOfCages(name, member);
      Entries found = isCages ? inCages(member) : isMap ? Entries() : find(member);
      if (found.empty()) fields[name] = member;
      hasOwnGrid = hasOwnGrid || (found.size() == 1 && !member.is_object());
      for (Entry& entry : found) grids.push_back({name, std::move(entry), isCages});
    }
    joinCagesToClues(grids);
    dropOtherViews(grids);
    requirePuzzleOfSolution(fields, grids);
    grids = withSolutionsAttached(std::move(grids));
    const bool hasGroups = std::ranges::any_of(
        grids, [&](const NamedGrid& grid) { return grid.name != grids.front().name; });
    Entries entries;
    for (auto& [name, entry, isCages] : grids) {
      if (hasGroups && valueOf(entry.fields, "group").empty()) entry.addField("group", name);
      addSurroundings(fields, hasOwnGrid && grids.size() <= kMostFields, entry);
      entries.push_back(std::move(entry));
    }
    return entries;
  }

  static void addSurroundings(const Json& fields, bool isBeside, Entry& entry) {
    for (const auto& [name, value] : fields.items()) {
      if (isBeside) {
        addFields(name == "metadata" && value.is_object() ? value : Json{{name, value}}, entry);
      } else if (!value.is_structured() && entry.fields.size() < kMostFields &&
                 valueOf(entry.fields, name).empty() &&
                 jsonText(value).size() <= kLongestInherited) {
        addFields({{name, value}}, entry);
      }
      refuseRulesIn(name, value, entry);
    }
  }

  std::string_view rest_;
  std::int64_t line_;
  const Notation& notation_;
};

}  // namespace

Entries puzzlesInJson(const Json& value, std::string_view text, std::int64_t line,
                      const Notation& notation) {
  Entries entries = Finder(text, line, notation).find(value);
  std::ranges::for_each(entries, refuseLoneSolution);
  return entries;
}

}  // namespace ninefold
