#include <algorithm>
#include <filesystem>
#include <set>

#include <fmt/format.h>

#include "generator/maker.hpp"
#include "grader/config/config_file.hpp"
#include "publish/archive/import.hpp"
#include "publish/edition/file_names.hpp"
#include "publish/edition/plan.hpp"
#include "publish/plan/settings.hpp"
#include "publish/print/printable.hpp"
#include "publish/web/play_page.hpp"
#include "support/embedded.hpp"

namespace ninefold {

extern const EmbeddedFiles kBuiltInPlans;

namespace {

constexpr std::array<std::string_view, 7> kWeekdays{"monday", "tuesday",  "wednesday", "thursday",
                                                    "friday", "saturday", "sunday"};
constexpr std::size_t kMostSlots = 100;
constexpr std::size_t kMostOutlets = 200;

Numbering readNumbering(const JsonNode& node) {
  node.allowOnly({"first", "from"});
  Numbering numbering;
  if (const auto first = node.find("first")) numbering.first = first->integer(1, 1'000'000'000);
  if (const auto from = node.find("from")) numbering.from = from->parsed(parseDate);
  return numbering;
}

class PlanReader {
 public:
  PlanReader(JsonNode root, std::filesystem::path folder, std::optional<JsonNode> outlet = {})
      : root_(std::move(root)), folder_(std::move(folder)), outlet_(std::move(outlet)) {}

  Plan read(const Config& config) && {
    root_.allowOnly({"schema", "title", "publication", "config", "numbering", "print", "report_url",
                     "theme", "every_slot", "weekdays", "dates", "page", "outlets"});
    plan_.title = printedText(root_.require("title"));
    const JsonNode publication = root_.find("publication").value_or(root_.require("title"));
    plan_.publication = publication.text();
    if (plan_.publication.empty())
      publication.refuse("a plan needs a title or a publication that is not empty");
    if (const auto theme = root_.find("theme")) plan_.theme = theme->parsed(themeNamed);
    if (const auto url = root_.find("report_url"))
      plan_.reportUrl = url->parsed(web::parseReportUrl);
    plan_.config = config;
    plan_.source = root_;
    plan_.folder = folder_;
    readPage(root_);
    if (outlet_) readOutlet(*outlet_);
    if (const auto numbering = root_.find("numbering")) plan_.numbering = readNumbering(*numbering);

    // The plan's symbols must suit its largest grid, and its slots start from its print settings.
    // So the slots are read once to find that grid, and then again.
    readCalendar();
    int largestSize = 0;
    for (const Slot* slot : plan_.everySlot())
      largestSize = std::max(largestSize, slot->recipe.layout.base->size());
    if (const auto style = root_.find("print")) updatePrint(*style, largestSize, plan_.print);
    if (outlet_ && outlet_->find("print"))
      updatePrint(outlet_->require("print"), largestSize, plan_.print);
    readCalendar();
    if (const auto outlets = root_.find("outlets"); outlets && !outlet_) readOutlets(*outlets);
    return std::move(plan_);
  }

 private:
  // An outlet may do without the plan's page.
  void readPage(const JsonNode& node) {
    const auto page = node.find("page");
    if (!page) return;
    plan_.page.reset();
    if (page->isNull()) return;
    page->allowOnly({"size"});
    plan_.page = page->require("size").parsed(print::parsePageSize);
  }

  void readOutlets(const JsonNode& list) {
    if (list.items().size() > kMostOutlets)
      list.refuse(fmt::format("a plan has at most {} outlets", kMostOutlets));
    std::set<std::string> names;
    for (const JsonNode& node : list.items()) {
      const Plan& outlet =
          plan_.outlets.emplace_back(PlanReader(root_, folder_, node).read(plan_.config));
      if (!names.insert(lowercase(outlet.subfolder)).second)
        node.require("name").refuse("two outlets have the name " + inQuotes(outlet.subfolder));
    }
  }

  void readOutlet(const JsonNode& node) {
    node.allowOnly({"name", "title", "print", "page", "files"});
    plan_.subfolder = node.require("name").parsed(parseOutletName);
    if (const auto title = node.find("title")) plan_.title = printedText(*title);
    if (const auto files = node.find("files")) plan_.fileNames = files->parsed(parseFileNames);
    readPage(node);
  }

  void updatePrint(const JsonNode& node, int digits, PrintStyle& style) const {
    node.allowOnly({"width", "formats", "font", "symbols", "language", "words", "date_format",
                    "bare", "previous_solution", "credit", "logo", "stars"});
    updateLook(node, folder_, plan_.config, digits, style.look);
    if (const auto width = node.find("width")) style.width = width->parsed(print::parseWidth);
    if (const auto formats = node.find("formats")) {
      style.formats = {"pdf"};
      for (const JsonNode& item : formats->oneOrMore())
        item.parsed([&](std::string_view name) { style.addFormat(name); });
    }
    if (const auto format = node.find("date_format")) {
      style.dateFormat = format->text();
      format->checked(
          [&] { print::requirePrintable(style.look.language.date(Date(), style.dateFormat)); });
    }
    if (const auto bare = node.find("bare")) style.isBare = bare->boolean();
    if (const auto previous = node.find("previous_solution")) {
      style.wantsPreviousSolution = previous->isText() || previous->boolean();
      style.hasPreviousBelow = previous->isText() && previous->parsed([](std::string_view place) {
        return choiceNamed<bool>("place", place,
                                 std::array<std::string_view, 2>{"beside", "below"});
      });
    }
  }

  void updateSlot(const JsonNode& node, Slot& slot) const {
    node.allowOnly(withRecipeKeys({"name", "label", "title", "print", "numbering"}));
    if (const auto name = node.find("name")) {
      name->parsed(requireSlotName);
      slot.name = name->text();
    }
    if (const auto label = node.find("label")) slot.label = printedText(*label);
    if (const auto title = node.find("title")) slot.title = printedText(*title);
    if (const auto numbering = node.find("numbering")) slot.numbering = readNumbering(*numbering);
    updateRecipe(node, folder_, slot.recipe);
    // The plan's width is for its ordinary grids.
    if (node.find("layout") && slot.recipe.layout.base->hasSeveralGrids() &&
        slot.print.width <= print::kColumnWidth)
      slot.print.width = print::usualWidthOf(*slot.recipe.layout.base);
    if (const auto style = node.find("print"))
      updatePrint(*style, slot.recipe.layout.base->size(), slot.print);
  }

  Slots readDay(const JsonNode& node, const Slot& defaults) const {
    Slots slots;
    for (const JsonNode& item : node.oneOrMore()) {
      Slot slot = defaults;
      if (slot.name.empty()) slot.name = std::to_string(slots.size() + 1);
      updateSlot(item, slot);
      if (std::ranges::count(slots, lowercase(slot.name),
                             [](const Slot& other) { return lowercase(other.name); }) > 0)
        item.refuse("two slots of one day have the name " + inQuotes(slot.name));
      if (plan_.page && lowercase(slot.name) == kPageSlot)
        item.refuse("the day's page has the name \"page\", so a slot cannot");
      if (slots.size() == kMostSlots)
        item.refuse(fmt::format("a day has at most {} slots", kMostSlots));
      const auto symbols = std::ssize(slot.print.look.symbols);
      if (symbols > 0 && symbols < slot.recipe.layout.base->size())
        item.refuse("its grid has more digits than there are symbols");
      if (!outlet_) item.checked([&] { Maker(slot.recipe, plan_.config); });
      slots.push_back(std::move(slot));
    }
    return slots;
  }

  void readCalendar() {
    Slot defaults;
    defaults.title = plan_.title;
    defaults.print = plan_.print;
    if (const auto node = root_.find("every_slot")) updateSlot(*node, defaults);
    std::set<std::size_t> named;
    for (const auto& [name, day] : root_.require("weekdays").members()) {
      const auto weekday = day.checked([&, &key = name] {
        return choiceNamed<std::size_t>("weekday", lowercase(key), kWeekdays);
      });
      if (!named.insert(weekday).second)
        day.refuse(std::string(kWeekdays.at(weekday)) + " is given twice");
      plan_.weekdays.at(weekday) = readDay(day, defaults);
    }
    if (const auto dates = root_.find("dates")) {
      for (const auto& [date, day] : dates->members()) {
        if (!tryParseDate(date) && !tryParseDate("2000-" + date))
          day.refuse("not a date; write 2027-12-25, or 12-25 for every year");
        plan_.dates[date] = readDay(day, defaults);
      }
    }
  }

  JsonNode root_;
  std::filesystem::path folder_;
  std::optional<JsonNode> outlet_;
  Plan plan_;
};

}  // namespace

Plan loadPlan(const std::string& nameOrPath, const std::optional<Config>& config) {
  const JsonNode root = JsonNode::read(kBuiltInPlans.open("plan", nameOrPath));
  const std::filesystem::path folder = std::filesystem::path(nameOrPath).parent_path();
  root.requireSchema(kPlanSchema);
  const auto read = [&](const Config& tried) { return PlanReader(root, folder).read(tried); };
  return read(configThatAllows(configOfPlan(root, folder, config), read));
}

}  // namespace ninefold
