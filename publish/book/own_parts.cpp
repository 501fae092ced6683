#include "publish/book/own_parts.hpp"

#include <cmath>
#include <map>

#include "publish/plan/settings.hpp"
#include "publish/print/printable.hpp"

namespace ninefold {
namespace {

constexpr std::size_t kMostOwnPages = 100;

print::Colour parseColour(const std::string& text) {
  static const std::map<std::string, std::string> kNamed{
      {"black", "#1d2026"}, {"blue", "#1565c0"},   {"green", "#1f6b45"},
      {"navy", "#173a73"},  {"orange", "#f08a24"}, {"purple", "#5b2a76"},
      {"red", "#b3261e"},   {"teal", "#0b6b73"},   {"yellow", "#f9c80e"}};
  std::string hex = lowercase(trimmed(text));
  if (kNamed.contains(hex)) hex = kNamed.at(hex);
  if (hex.size() == 4) hex = {hex[0], hex[1], hex[1], hex[2], hex[2], hex[3], hex[3]};
  if (hex.size() != 7 || hex[0] != '#' ||
      hex.find_first_not_of("0123456789abcdef", 1) != std::string::npos) {
    std::vector<std::string> names;
    for (const auto& [name, value] : kNamed) names.push_back(name);
    throw Error(fmt::format("{} is not a colour; write it as #173a73, or choose {}", inQuotes(text),
                            listed(names, "or")));
  }
  const auto level = [&](std::size_t at) {
    return std::stoi(hex.substr(at, 2), nullptr, 16) / 255.0;
  };
  return {level(1), level(3), level(5)};
}

class OwnPartsReader {
 public:
  OwnPartsReader(std::filesystem::path folder, BookPlan& plan)
      : folder_(std::move(folder)), plan_(plan) {}

  print::SharedImage imageAt(const JsonNode& node, std::string_view key) {
    const auto name = node.find(key);
    if (!name) return nullptr;
    print::SharedImage& shared = images_[name->text()];
    if (!shared)
      shared = name->checked([&] { return print::openImage(pathOf(*name), press_, false); });
    return shared;
  }

  std::vector<OwnPage> pagesOf(const JsonNode& list) {
    if (list.oneOrMore().size() > kMostOwnPages)
      list.refuse(fmt::format("it may have up to {} entries", kMostOwnPages));
    std::vector<OwnPage> pages;
    for (const JsonNode& node : list.oneOrMore()) {
      node.allowOnly({"title", "text", "image", "pdf"});
      const auto title = node.find("title");
      OwnPage& page = pages.emplace_back(OwnPage{
          title ? printedText(*title) : "", paragraphsAt(node, "text"), imageAt(node, "image")});
      const auto pdf = node.find("pdf");
      if (!pdf) continue;
      if (node.find("text") || page.image)
        pdf->refuse("a PDF is inserted as it is, so it takes no text or image");
      page.pdf = std::make_shared<const print::Insert>(pdfAt(*pdf));
    }
    return pages;
  }

  void readCover(const JsonNode& node) {
    node.allowOnly({"design", "colour", "blurb", "image", "spine"});
    CoverPlan& cover = plan_.cover;
    if (const auto design = node.find("design"))
      cover.design = design->parsed([](std::string_view name) {
        return choiceNamed<CoverDesign>("design", name, kCoverDesignNames);
      });
    if (const auto colour = node.find("colour")) cover.colour = colour->parsed(parseColour);
    if (const auto spine = node.find("spine"))
      cover.spine = spine->parsed(
          [](std::string_view text) { return print::parseLengthUpTo(text, 4 * print::kInch); });
    cover.blurb = paragraphsAt(node, "blurb");
    cover.image = imageAt(node, "image");
  }

 private:
  std::string pathOf(const JsonNode& name) {
    return plan_.files.emplace_back(folder_ / name.text());
  }

  print::Insert pdfAt(const JsonNode& name) {
    const std::string bytes =
        name.checked([&] { return Input::open(pathOf(name)).readAll(print::kLargestOwnFile); });
    try {
      return insertOf(bytes);
    } catch (const Error& error) {
      name.refuse(fmt::format("{}: {}", name.text(), error.what()));
    }
  }

  print::Insert insertOf(const std::string& bytes) const {
    constexpr print::Points kTolerance = 1;
    print::Insert insert = press_.readPdf(bytes);
    const print::Size wanted = plan_.style.page;
    for (std::size_t at = 0; at < insert.pageSizes.size(); ++at) {
      const auto [width, height] = insert.pageSizes[at];
      if (std::abs(width - wanted.width) > kTolerance ||
          std::abs(height - wanted.height) > kTolerance)
        throw Error(
            fmt::format("its page {} is {:.3g}x{:.3g}in, and the book's size is {:.3g}x{:.3g}in; "
                        "save it at that size",
                        at + 1, width / print::kInch, height / print::kInch,
                        wanted.width / print::kInch, wanted.height / print::kInch));
    }
    return insert;
  }

  // An empty line parts them.
  std::vector<std::string> paragraphsAt(const JsonNode& node, std::string_view key) const {
    const auto text = node.find(key);
    if (!text) return {};
    return text->parsed([&](const std::string& words) {
      std::vector<std::string> paragraphs(1);
      for (const std::string_view line : split(words, '\n')) {
        if (trimmed(line).empty()) paragraphs.emplace_back();
        paragraphs.back().append(paragraphs.back().empty() ? "" : "\n").append(trimmed(line));
      }
      std::erase(paragraphs, "");
      // Whatever cannot be printed is refused here, where its key is known.
      for (const std::string& paragraph : paragraphs) press_.measure(paragraph, Weight::kRegular);
      return paragraphs;
    });
  }

  std::filesystem::path folder_;
  BookPlan& plan_;
  const print::Press& press_ = plan_.look.press();
  std::map<std::string, print::SharedImage> images_;
};

}  // namespace

void readOwnParts(const JsonNode& root, const std::filesystem::path& folder, BookPlan& plan) {
  OwnPartsReader reader(folder, plan);
  if (const auto logo = root.find("logo")) plan.files.push_back(folder / logo->text());
  if (const auto front = root.find("front")) plan.front = reader.pagesOf(*front);
  if (const auto back = root.find("back")) plan.back = reader.pagesOf(*back);
  if (const auto cover = root.find("cover")) reader.readCover(*cover);
}

}  // namespace ninefold
