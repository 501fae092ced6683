#pragma once

#include <filesystem>
#include <map>
#include <string>

#include "publish/edition/issued.hpp"
#include "publish/edition/plan.hpp"

namespace ninefold {

// The artwork of one issue: its puzzle and its solution, in each of some formats.
struct Artwork {
  const Issued* issued;
  const Issued* previous;  // whose solution is set small beside it; may be null
  std::string stem;
  std::set<std::string> extensions;
  bool hasRoomForPrevious = false;
};

// How the JSON file of one issue starts.
inline constexpr std::string_view kDayRecordStart = R"({"title":)";

// Draws issues in a plan's style. Safe to share between threads.
class Artist {
 public:
  // Tries the plan's words in its font, so that nothing is issued that cannot be drawn. Throws
  // Error.
  explicit Artist(const Plan& plan);

  const Plan& plan() const { return plan_; }

  // Of logos that have too few pixels.
  const std::set<std::string>& warnings() const { return warnings_; }

  print::Legibility draw(const Artwork& artwork, const std::filesystem::path& folder) const;

  // Throws Error if they do not fit.
  std::string pdfOfPage(std::span<const Issued> day, std::span<const Issued> dayBefore) const;

  // Tries the page of each of these days with the plan's puzzles. Throws Error.
  void tryPages(Date first, Date end) const;

 private:
  print::Page pageOf(std::span<const Issued> day, std::span<const Issued> dayBefore) const;

  const Plan& plan_;
  Rater rater_{plan_.config};
  std::set<std::string> warnings_;
  std::map<print::Points, int> ruleLinesByWidth_;
};

}  // namespace ninefold
