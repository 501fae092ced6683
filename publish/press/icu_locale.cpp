#include <set>

#include <fmt/format.h>
#include <unicode/dtptngen.h>
#include <unicode/listformatter.h>
#include <unicode/msgfmt.h>
#include <unicode/normalizer2.h>
#include <unicode/smpdtfmt.h>

#include "publish/print/press.hpp"
#include "support/text.hpp"

namespace ninefold::print {
namespace {

icu::UnicodeString fromUtf8(const std::string& text) { return icu::UnicodeString::fromUTF8(text); }

std::string toUtf8(const icu::UnicodeString& text) {
  std::string bytes;
  return text.toUTF8String(bytes);
}

// Collects the status of ICU's calls. Once one has failed, the later ones do nothing.
struct IcuStatus {
  UErrorCode code = U_ZERO_ERROR;

  void require(const std::string& fault) const {
    if (code > U_ZERO_ERROR) throw Error(fault);
  }
};

// ICU would print an unknown {name} as it stands, and say nothing of one that is left out.
void requireFillers(const std::string& pattern, const Fillers& fillers) {
  IcuStatus status;
  const icu::MessagePattern parsed(fromUtf8(pattern), nullptr, status.code);
  status.require(inQuotes(pattern) + " has a brace that does not enclose a name");
  std::set<std::string> used;
  for (int at = 0; at < parsed.countParts(); ++at) {
    const UMessagePatternPartType type = parsed.getPartType(at);
    if (type != UMSGPAT_PART_TYPE_ARG_NAME && type != UMSGPAT_PART_TYPE_ARG_NUMBER) continue;
    const std::string name = *used.insert(toUtf8(parsed.getSubstring(parsed.getPart(at)))).first;
    if (!fillers.contains(name))
      throw Error(fmt::format("there is no {{{}}} for {}", name, inQuotes(pattern)));
  }
  for (const auto& [name, filler] : fillers) {
    if (!used.contains(name))
      throw Error(fmt::format("{} must contain {{{}}}", inQuotes(pattern), name));
  }
}

class IcuLocale : public Locale {
 public:
  explicit IcuLocale(const std::string& languageTag) {
    IcuStatus status;
    locale_ = icu::Locale::forLanguageTag(languageTag, status.code);
    // Dates and counts take the same digits as the grid, unless the tag asks for others.
    if (languageTag.find("-nu-") == std::string::npos)
      locale_.setKeywordValue("numbers", "latn", status.code);
    status.require(inQuotes(languageTag) + " is not a language tag such as de or pt-BR");
  }

  bool isRightToLeft() const override { return locale_.isRightToLeft() != 0; }

  std::string upperCase(const std::string& words) const override {
    return toUtf8(fromUtf8(words).toUpper(locale_));
  }

  std::string caseless(const std::string& words) const override {
    IcuStatus status;
    const icu::Normalizer2* const parts = icu::Normalizer2::getNFDInstance(status.code);
    status.require("cannot compare names");
    // Turkish pairs I with a dotless letter, and i with a dotted capital, so all four are one.
    icu::UnicodeString text =
        parts->normalize(fromUtf8(words), status.code).toUpper(icu::Locale::getRoot());
    return toUtf8(text.foldCase().findAndReplace(u"i\u0307", u"i"));
  }

  std::string list(std::span<const std::string> items) const override {
    std::vector<icu::UnicodeString> texts;
    for (const std::string& item : items) texts.push_back(fromUtf8(item));
    IcuStatus status;
    const std::unique_ptr<icu::ListFormatter> formatter(
        icu::ListFormatter::createInstance(locale_, status.code));
    status.require("cannot write a list in this language");
    icu::UnicodeString text;
    return toUtf8(
        formatter->format(texts.data(), static_cast<int>(texts.size()), text, status.code));
  }

  std::string date(Date date, const std::string& pattern) const override {
    IcuStatus status;
    icu::SimpleDateFormat formatter(fromUtf8(pattern), locale_, status.code);
    status.require("cannot write a date in this language");
    formatter.setTimeZone(*icu::TimeZone::getGMT());
    const std::chrono::duration<UDate, std::milli> time = date.time_since_epoch();
    icu::UnicodeString text;
    return toUtf8(formatter.format(time.count(), text));
  }

  std::string datePattern(const std::string& fields) const override {
    IcuStatus status;
    const std::unique_ptr<icu::DateTimePatternGenerator> generator(
        icu::DateTimePatternGenerator::createInstance(locale_, status.code));
    status.require("cannot write a date in this language");
    return toUtf8(generator->getBestPattern(fromUtf8(fields), status.code));
  }

  std::string phrase(const std::string& pattern, const Fillers& fillers) const override {
    requireFillers(pattern, fillers);
    std::vector<icu::UnicodeString> names;
    std::vector<icu::Formattable> values;
    for (const auto& [name, filler] : fillers) {
      names.push_back(fromUtf8(name));
      const auto* words = std::get_if<std::string>(&filler);
      values.push_back(words != nullptr ? icu::Formattable(fromUtf8(*words))
                                        : icu::Formattable(std::get<std::int64_t>(filler)));
    }
    IcuStatus status;
    icu::UnicodeString text;
    icu::MessageFormat(fromUtf8(pattern), locale_, status.code)
        .format(names.data(), values.data(), static_cast<int>(names.size()), text, status.code);
    status.require(inQuotes(pattern) + " cannot be filled in");
    return toUtf8(text);
  }

 private:
  icu::Locale locale_;
};

}  // namespace
}  // namespace ninefold::print

ninefold::print::Locale* ninefoldNewLocale(const char* languageTag) {
  return std::make_unique<ninefold::print::IcuLocale>(languageTag).release();
}
