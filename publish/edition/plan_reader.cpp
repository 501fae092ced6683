#include <algorithm>
#include <filesystem>
#include <set>

#include <fmt/format.h>

#include "generator/maker.hpp"
#include "grader/config/config_file.hpp"
#include "publish/archive/import.hpp"
#include "publish/edition/plan.hpp"
#include "support/embedded.hpp"
#include "support/json_node.hpp"

namespace ninefold {

extern const EmbeddedFiles kBuiltInPlans;

namespace {

constexpr std::array<std::string_view, 7> kWeekdays{"monday", "tuesday",  "wednesday", "thursday",
                                                    "friday", "saturday", "sunday"};
constexpr std::size_t kMostSlots = 100;

TechniqueSet readTechniques(const JsonNode& node) {
  TechniqueSet techniques;
  for (const JsonNode& item : node.oneOrMore()) techniques.insert(item.parsed(techniqueNamed));
  return techniques;
}

// A file that a plan names is looked for beside the plan. Anything else is a built-in name.
std::string besidePlan(const std::string& name, const std::filesystem::path& folder) {
  std::error_code ignored;
  return name.find('.') != std::string::npos && std::filesystem::exists(folder / name, ignored)
             ? (folder / name).string()
             : name;
}

void updateSlot(const JsonNode& node, const std::filesystem::path& folder, Slot& slot) {
  node.allowOnly({"name", "label", "level", "part", "score", "clues", "symmetry", "minimal",
                  "require", "forbid", "allow_guessing", "layout"});
  Recipe& recipe = slot.recipe;
  if (const auto name = node.find("name")) {
    name->parsed(requireSlotName);
    slot.name = name->text();
  }
  if (const auto label = node.find("label")) slot.label = label->text();
  if (const auto level = node.find("level")) {
    recipe.levels.clear();
    for (const JsonNode& item : level->oneOrMore()) recipe.levels.push_back(item.text());
  }
  if (const auto part = node.find("part")) {
    recipe.part = part->parsed([](std::string_view text) {
      return choiceNamed<LevelPart>("part", text, kLevelPartNames);
    });
  }
  if (const auto score = node.find("score")) recipe.score = score->range<double>();
  if (const auto clues = node.find("clues")) recipe.clues = clues->range<int>();
  if (const auto symmetry = node.find("symmetry")) {
    recipe.symmetry = symmetry->parsed([](std::string_view text) {
      return choiceNamed<Symmetry>("symmetry", text, kSymmetryNames);
    });
  }
  if (const auto minimal = node.find("minimal")) recipe.minimal = minimal->boolean();
  if (const auto required = node.find("require")) recipe.required = readTechniques(*required);
  if (const auto forbidden = node.find("forbid")) recipe.forbidden = readTechniques(*forbidden);
  if (const auto guessing = node.find("allow_guessing")) recipe.allowGuessing = guessing->boolean();
  if (const auto layout = node.find("layout")) {
    recipe.layout = layout->parsed(
        [&](const std::string& name) { return LayoutChoice::of(besidePlan(name, folder)); });
  }
}

Slots readDay(const JsonNode& node, const std::filesystem::path& folder, const Slot& defaults,
              const Config& config) {
  Slots slots;
  for (const JsonNode& item : node.oneOrMore()) {
    Slot slot = defaults;
    if (slot.name.empty()) slot.name = std::to_string(slots.size() + 1);
    updateSlot(item, folder, slot);
    if (std::ranges::count(slots, lowercase(slot.name),
                           [](const Slot& other) { return lowercase(other.name); }) > 0) {
      item.refuse("two slots of one day have the name " + inQuotes(slot.name));
    }
    if (slots.size() == kMostSlots)
      item.refuse(fmt::format("a day has at most {} slots", kMostSlots));
    item.checked([&] { Maker(slot.recipe, config); });
    slots.push_back(std::move(slot));
  }
  return slots;
}

PrintStyle readPrintStyle(const JsonNode& node, const std::filesystem::path& folder,
                          int largestSize) {
  node.allowOnly({"width", "formats", "font", "symbols", "date_format", "previous_solution"});
  PrintStyle style;
  if (const auto width = node.find("width")) style.width = width->parsed(print::parseWidth);
  if (const auto formats = node.find("formats")) {
    for (const JsonNode& item : formats->oneOrMore())
      item.parsed([&](std::string_view name) { style.addFormat(name); });
  }
  if (const auto font = node.find("font")) style.font = besidePlan(font->text(), folder);
  if (const auto symbols = node.find("symbols")) {
    style.symbols = symbols->parsed(
        [&](std::string_view text) { return print::parseSymbols(text, largestSize); });
  }
  if (const auto format = node.find("date_format")) style.dateFormat = format->text();
  if (const auto previous = node.find("previous_solution"))
    style.showsPreviousSolution = previous->boolean();
  return style;
}

void readCalendar(const JsonNode& root, const std::filesystem::path& folder, Plan& plan) {
  Slot defaults;
  if (const auto node = root.find("every_slot")) updateSlot(*node, folder, defaults);
  std::set<std::size_t> named;
  for (const auto& [name, day] : root.require("weekdays").members()) {
    const auto weekday = day.checked([&, &key = name] {
      return choiceNamed<std::size_t>("weekday", lowercase(key), kWeekdays);
    });
    if (!named.insert(weekday).second)
      day.refuse(std::string(kWeekdays.at(weekday)) + " is given twice");
    plan.weekdays.at(weekday) = readDay(day, folder, defaults, plan.config);
  }
  if (const auto dates = root.find("dates")) {
    for (const auto& [date, day] : dates->members()) {
      if (!tryParseDate(date) && !tryParseDate("2000-" + date)) {
        day.refuse("not a date; write 2027-12-25, or 12-25 for every year");
      }
      plan.dates[date] = readDay(day, folder, defaults, plan.config);
    }
  }
}

Plan readPlan(const JsonNode& root, const std::filesystem::path& folder,
              const std::optional<Config>& config) {
  root.requireSchema(kPlanSchema);
  root.allowOnly({"schema", "title", "publication", "config", "numbering", "print", "every_slot",
                  "weekdays", "dates"});
  Plan plan;
  plan.title = root.require("title").text();
  const JsonNode publication = root.find("publication").value_or(root.require("title"));
  plan.publication = publication.text();
  if (plan.publication.empty())
    publication.refuse("a plan needs a title or a publication that is not empty");
  if (const auto own = root.find("config"); own && !config) {
    plan.config =
        own->parsed([&](const std::string& name) { return loadConfig(besidePlan(name, folder)); });
  } else {
    plan.config = config ? *config : loadConfig("default");
  }
  if (const auto numbering = root.find("numbering")) {
    numbering->allowOnly({"first", "from"});
    if (const auto first = numbering->find("first"))
      plan.firstNumber = first->integer(1, 1'000'000'000);
    if (const auto from = numbering->find("from")) plan.numberedFrom = from->parsed(parseDate);
  }
  readCalendar(root, folder, plan);
  int largestSize = 0;
  for (const Slot* slot : plan.everySlot())
    largestSize = std::max(largestSize, slot->recipe.layout.base->size());
  if (const auto style = root.find("print"))
    plan.print = readPrintStyle(*style, folder, largestSize);
  return plan;
}

}  // namespace

Plan loadPlan(const std::string& nameOrPath, const std::optional<Config>& config) {
  return readPlan(JsonNode::read(kBuiltInPlans.open("plan", nameOrPath)),
                  std::filesystem::path(nameOrPath).parent_path(), config);
}

}  // namespace ninefold
