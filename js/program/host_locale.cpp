// The second Locale, over JavaScript's Intl. Its pattern for a date is just the date's fields.
#include "js/program/host.hpp"
#include "publish/print/press.hpp"

namespace ninefold::print {
namespace {

class HostLocale : public Locale {
 public:
  explicit HostLocale(std::string languageTag)
      : tag_(std::move(languageTag)), isRightToLeft_(askHost("isRightToLeft", {tag_}) == "true") {}

  bool isRightToLeft() const override { return isRightToLeft_; }

  std::string upperCase(const std::string& words) const override {
    return askHost("upperCase", {tag_, words});
  }

  std::string caseless(const std::string& words) const override {
    return askHost("caseless", {words});
  }

  std::string list(std::span<const std::string> items) const override {
    return askHost("list", {tag_, std::vector(items.begin(), items.end())});
  }

  std::string date(Date date, const std::string& pattern) const override {
    return askHost("date", {tag_, date.time_since_epoch().count(), pattern});
  }

  std::string datePattern(const std::string& fields) const override { return fields; }

  std::string phrase(const std::string& pattern, const Fillers& fillers) const override {
    Json values = Json::object();
    for (const auto& [name, filler] : fillers)
      values[name] = std::visit([](const auto& value) { return Json(value); }, filler);
    return askHost("phrase", {tag_, pattern, values});
  }

 private:
  std::string tag_;
  bool isRightToLeft_;
};

}  // namespace

std::shared_ptr<const Locale> Locale::open(const std::string& languageTag) {
  return std::make_shared<const HostLocale>(languageTag);
}

}  // namespace ninefold::print
