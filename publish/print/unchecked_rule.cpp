#include "publish/print/unchecked_rule.hpp"

#include "publish/print/printable.hpp"

namespace ninefold::print {

UncheckedRule UncheckedRule::in(const Metadata& fields, std::string puzzleName) {
  std::u32string words;
  for (const char32_t character : charactersOf(valueOf(fields, kField))) {
    if (character != U' ' && !isControlOrBreak(character)) {
      words += character;
    } else if (!words.ends_with(U' ')) {
      words += U' ';
    }
  }
  return {std::string(trimmed(utf8Of(words))), std::move(puzzleName)};
}

std::vector<std::string> UncheckedRule::lines(const Press& press, double ems) const {
  if (words.empty()) return {};
  try {
    press.measure(words, Weight::kRegular);
    return press.wrap(words, Weight::kRegular, ems, Press::LongWords::kBroken);
  } catch (const Error& error) {
    refuse(error.what());
  }
}

void UncheckedRule::refuse(const std::string& cause) const {
  throw Error(puzzleName + ": the puzzle's rule cannot be printed: " + cause);
}

}  // namespace ninefold::print
