#include "formats/summary.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "support/csv.hpp"
#include "support/html.hpp"
#include "support/json.hpp"
#include "support/text.hpp"

namespace ninefold {

struct Summary::Section {
  struct Row {
    std::string name;
    std::int64_t puzzles;
  };

  std::string_view key;
  std::string title;
  std::vector<Row> rows{};

  std::string text(std::int64_t total, Palette palette) const {
    constexpr std::int64_t kLongestBar = 32;
    std::int64_t most = 1;
    for (const Row& row : rows) most = std::max(most, row.puzzles);
    std::string out = "\n" + palette.paint(Ink::kBold, title) + "\n";
    for (const auto& [name, puzzles] : rows) {
      const double percent = 100.0 * static_cast<double>(puzzles) / static_cast<double>(total);
      out += fmt::format("  {:22}{:8}{:7.1f}%{}", withoutControls(name), puzzles, percent,
                         puzzles > 0 ? "  " : "");
      for (std::int64_t bar = 0; bar * most < puzzles * kLongestBar; ++bar) out += "▇";
      out += '\n';
    }
    return out;
  }
};

void Summary::add(const Record& record) {
  ++statuses_[record.status];
  if (!record.analysis.rating) return;
  const Rating& rating = *record.analysis.rating;
  const LayoutKind& layout = record.puzzle.value().layout->kind();
  if (std::ranges::count(layouts_, layout) == 0)
    layouts_.insert(std::upper_bound(layouts_.begin(), layouts_.end(), layout), layout);
  ++levels_[rating.level];
  ++scores_[std::llround(rating.score * 100) / 10];
  if (rating.hardest) ++hardest_[*rating.hardest];
  if (rating.guesses > 0) ++uses_[Technique::kGuess];
  for (const Rating::Use& use : rating.techniques) ++uses_[use.technique];
  if (compared_ == nullptr) return;
  const std::string& other = record.analysis.compared.value().level;
  const auto placeIn = [&](const Config& config, const std::string& level) {
    return &config.levelNamed(layout, level) - config.levelsFor(layout).data();
  };
  if (other == rating.level) {
    ++moves_[{-1, -1, "same level"}];
  } else {
    ++moves_[{placeIn(config_, rating.level), placeIn(*compared_, other),
              rating.level + " to " + other}];
  }
}

Summary::Section Summary::moves() const {
  Section section{"moves", "Levels under " + withoutControls(compared_->name)};
  for (const auto& [key, puzzles] : moves_) {
    const auto& name = std::get<std::string>(key);
    auto row = std::ranges::find(section.rows, name, &Section::Row::name);
    if (row == section.rows.end()) row = section.rows.insert(row, {name, 0});
    row->puzzles += puzzles;
  }
  return section;
}

// Bins are 1, 2 or 5 times a power of ten wide, and there are at most twenty.
Summary::Section Summary::histogram() const {
  Section section{"scores", "Scores"};
  if (scores_.empty()) return section;
  const std::int64_t lowest = scores_.begin()->first;
  const std::int64_t highest = scores_.rbegin()->first;
  const std::int64_t width =
      std::llround(roundStep(std::max(1.0, static_cast<double>(highest - lowest) / 19)));
  auto next = scores_.begin();
  for (std::int64_t start = lowest / width * width; start <= highest; start += width) {
    std::int64_t puzzles = 0;
    for (; next != scores_.end() && next->first < start + width; ++next) puzzles += next->second;
    section.rows.push_back({fmt::format("{}-{}", static_cast<double>(start) / 10,
                                        static_cast<double>(start + width) / 10),
                            puzzles});
  }
  return section;
}

std::vector<Summary::Section> Summary::sections() const {
  Section statuses{"statuses", "Status"};
  for (const Status status : KeyRange<Status>(0, statuses_.values.size())) {
    if (statuses_[status] > 0)
      statuses.rows.push_back({std::string(nameOf(status)), statuses_[status]});
  }
  Section levels{"levels", "Levels"};
  for (const LayoutKind& layout : layouts_.empty() ? std::vector{LayoutKind{}} : layouts_) {
    for (const Level& level : config_.levelsFor(layout)) {
      if (std::ranges::count(levels.rows, level.name, &Section::Row::name) > 0) continue;
      levels.rows.push_back(
          {level.name, levels_.contains(level.name) ? levels_.at(level.name) : 0});
    }
  }
  Section uses{"techniques", "Puzzles that use each technique"};
  Section hardest{"hardest", "Hardest technique"};
  Ladder ranked = config_.ladder;
  for (const Technique technique : config_.masterLadder.filtered(true)) {
    if (std::ranges::count(ranked, technique) == 0) ranked.push_back(technique);
  }
  ranked.push_back(Technique::kGuess);
  for (const Technique technique : ranked) {
    const std::string name(nameOf(technique));
    if (uses_[technique] > 0) uses.rows.push_back({name, uses_[technique]});
    if (hardest_[technique] > 0) hardest.rows.push_back({name, hardest_[technique]});
  }
  std::vector all{statuses, levels, uses, hardest, histogram()};
  if (compared_ != nullptr) all.push_back(moves());
  return all;
}

std::string Summary::render(const Format& format, Palette palette) const {
  std::int64_t total = 0;
  for (const std::int64_t count : statuses_.values) total += count;

  Json json{{"schema", kRecordSchema}, {"puzzles", total}, {"config", config_.name}};
  std::string csv = "section,name,count\n";
  std::string text = fmt::format("{}, graded by the {} configuration\n", counted(total, "puzzle"),
                                 withoutControls(config_.name));
  for (const Section& section : sections()) {
    Json& counts = json[std::string(section.key)] = Json::object();
    for (const auto& [name, puzzles] : section.rows) {
      counts[name] = puzzles;
      csv += fmt::format("{},{},{}\n", section.key, csvCell(name), puzzles);
    }
    if (!section.rows.empty()) text += section.text(total, palette);
  }
  if (format.name == "csv") return csv;
  if (format.name == "text" || format.name == "line") return text;
  return jsonText(json, format.name == "json") + "\n";
}

}  // namespace ninefold
