#include "cli/progress.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "cli/console.hpp"
#include "support/text.hpp"

namespace ninefold::cli {
namespace {

std::string clockTime(double seconds) {
  const auto whole = static_cast<std::int64_t>(std::min(seconds, 1e9));
  if (whole < 3600) return fmt::format("{}:{:02}", whole / 60, whole % 60);
  return fmt::format("{}:{:02}:{:02}", whole / 3600, whole / 60 % 60, whole % 60);
}

}  // namespace

Progress::Progress(std::optional<std::uint64_t> total, bool wanted, std::string_view noun)
    : total_(total), noun_(noun) {
  if (wanted && canShowStatus()) {
    painter_ = std::jthread([this](const std::stop_token& stop) { animate(stop); });
  }
}

Progress::~Progress() {
  logDetail(fmt::format("{} in {:.3f} s", counted(static_cast<std::int64_t>(puzzles_), noun_),
                        elapsedSeconds()));
}

void Progress::animate(const std::stop_token& stop) const {
  std::mutex mutex;
  std::unique_lock lock(mutex);
  std::condition_variable_any alarm;
  while (!alarm.wait_for(lock, stop, std::chrono::milliseconds(250),
                         [&] { return stop.stop_requested(); })) {
    showStatus(line());
  }
  const auto wiped = hideStatus();
}

std::string Progress::line() const {
  const std::string puzzles = counted(static_cast<std::int64_t>(puzzles_), noun_);
  if (total_.value_or(0) == 0)
    return fmt::format("{}, {} so far", puzzles, clockTime(elapsedSeconds()));

  constexpr int kWidth = 24;
  const double share =
      std::min(1.0, static_cast<double>(done_) / static_cast<double>(total_.value_or(1)));
  std::string bar;
  for (int at = 0; at < kWidth; ++at) bar += at + 1 <= share * kWidth ? "█" : "░";
  const std::string time = share > 0
                               ? clockTime(std::ceil(elapsedSeconds() * (1 / share - 1))) + " left"
                               : clockTime(elapsedSeconds()) + " so far";
  return fmt::format("{} {:3.0f}%  {}, {}", bar, std::floor(share * 100), puzzles, time);
}

double Progress::elapsedSeconds() const {
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
}

}  // namespace ninefold::cli
