#pragma once

#include <string>
#include <vector>

#include "tuning/tuning.hpp"

namespace ninefold::tuning {

// Part of a report. The first column is a name, and the others are figures.
struct ReportTable {
  using Row = std::vector<std::string>;

  std::string title;
  Row header;
  std::vector<Row> rows{};
};

// What the user should know before trusting the fit.
std::vector<std::string> cautionsOf(const Tuning& tuning);

ReportTable accuracyTable(const Tuning& tuning, const Comparison& comparison);
ReportTable worstPuzzlesTable(const Tuning& tuning, const Comparison& comparison);
ReportTable weightsTable(const Tuning& tuning, bool onlyThoseThatMoved);
// One for each kind of puzzle that was fitted.
std::vector<ReportTable> levelsTables(const Tuning& tuning);

std::string textReport(const Tuning& tuning);

// One self-contained page.
std::string htmlReport(const Tuning& tuning);

}  // namespace ninefold::tuning
