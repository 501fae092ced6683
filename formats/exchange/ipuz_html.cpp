#include "formats/exchange/ipuz_html.hpp"

#include <map>
#include <optional>

#include "support/encoding.hpp"
#include "support/text.hpp"

namespace ninefold {
namespace {

// What "<name>" stands for. Nothing if it is no tag.
std::optional<std::string> textOfTag(const std::string& name) {
  if (name.empty() || name.front() == ' ' || isDigit(name.front())) return std::nullopt;
  return name.starts_with("br") ? " " : "";
}

// The same for "&name;".
std::optional<std::string> textOfEntity(const std::string& name) {
  static const std::map<std::string_view, char32_t> kEntities{
      {"amp", U'&'},   {"lt", U'<'},   {"gt", U'>'},  {"quot", U'"'},
      {"apos", U'\''}, {"nbsp", U' '}, {"copy", U'©'}};
  if (kEntities.contains(name)) return utf8Of(kEntities.at(name));
  if (!name.starts_with('#')) return std::nullopt;
  const bool isHex = name.starts_with("#x");
  const auto code = std::strtoul(name.c_str() + (isHex ? 2 : 1), nullptr, isHex ? 16 : 10);
  if (code == 0 || code >= 0x110000 || (code >= 0xD800 && code <= 0xDFFF)) return std::nullopt;
  return utf8Of(static_cast<char32_t>(code));
}

}  // namespace

std::string textOfHtml(std::string_view html) {
  std::string text;
  for (std::size_t at = 0; at < html.size(); ++at) {
    const bool isTag = html[at] == '<';
    const std::size_t length = html.substr(at, 200).find(isTag ? '>' : ';');
    std::optional<std::string> meaning;
    if ((isTag || html[at] == '&') && length != std::string_view::npos)
      meaning = (isTag ? textOfTag : textOfEntity)(lowercase(html.substr(at + 1, length - 1)));
    text += meaning.value_or(std::string{html[at]});
    if (meaning) at += length;
  }
  return text;
}

std::string htmlOfText(std::string_view text) {
  std::string html;
  for (const char symbol : text)
    html += symbol == '&'   ? "&amp;"
            : symbol == '<' ? "&lt;"
            : symbol == '>' ? "&gt;"
                            : std::string(1, symbol);
  return html;
}

}  // namespace ninefold
