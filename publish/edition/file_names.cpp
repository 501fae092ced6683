#include "publish/edition/file_names.hpp"

#include "formats/words/placeholders.hpp"
#include "publish/edition/plan.hpp"
#include "support/text.hpp"

namespace ninefold {
namespace {

// What every system allows in a name, and no shell takes amiss.
bool isPlainName(std::string_view name) {
  constexpr std::size_t kLongest = 200;
  const auto isAllowed = [](char byte) {
    const char upper = upperCase(byte);
    return isDigit(byte) || (upper >= 'A' && upper <= 'Z') ||
           std::string_view("-_. ").find(byte) != std::string_view::npos ||
           static_cast<unsigned char>(byte) >= 0x80;
  };
  return !name.empty() && name.size() <= kLongest && std::ranges::all_of(name, isAllowed) &&
         withoutControls(name) == name && trimmed(name) == name && !name.starts_with('.') &&
         !name.starts_with('-');
}

}  // namespace

std::vector<std::string> fileNamesOf(const std::string& stem,
                                     const std::set<std::string>& extensions) {
  std::vector<std::string> names;
  for (const std::string& extension : extensions) {
    names.push_back(fmt::format("{}.{}", stem, extension));
    if (!isForWeb(extension))
      names.push_back(fmt::format("{}{}.{}", stem, kSolutionSuffix, extension));
  }
  return names;
}

std::string parseOutletName(const std::string& name) {
  if (!isPlainName(name) || name.find('.') != std::string::npos)
    throw Error(inQuotes(name) + " cannot name a subfolder; use letters, digits, spaces, - and _");
  return name;
}

std::string parseFileNames(const std::string& pattern) {
  constexpr std::size_t kLongest = 80;
  if (!placeholdersOf(pattern).contains("date"))
    throw Error(inQuotes(pattern) + " needs {date}, or the files of two days would collide");
  if (pattern.size() > kLongest ||
      !isPlainName(stemFor(pattern, {.date = "2027-01-04", .slot = "1"}, false)))
    throw Error(
        fmt::format("{} cannot name a file; use up to {} letters, digits, spaces, -, _ and ., and "
                    "start with a letter or a digit",
                    inQuotes(pattern), kLongest));
  return pattern;
}

std::string stemFor(const std::string& pattern, const Issue& issue, bool namesSlot) {
  const std::string stem = filledIn(pattern, [&](std::string_view name, std::string_view form) {
    if (!form.empty()) throw Error(fmt::format("{{{}}} takes no format", name));
    const std::array values{issue.date, issue.slot, std::to_string(issue.number)};
    return values.at(choiceNamed<std::size_t>(
        "part of a name", name, std::array<std::string_view, 3>{"date", "slot", "number"}));
  });
  return namesSlot && !placeholdersOf(pattern).contains("slot") ? stem + "-" + issue.slot : stem;
}

bool staysInFolder(std::string_view path) {
  const std::vector<std::string_view> parts = split(path, '/');
  return parts.size() <= 2 && std::ranges::none_of(parts, [](std::string_view part) {
           return part.empty() || part.starts_with('.');
         });
}

}  // namespace ninefold
