#include "cli/progress.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <cmath>
#include <condition_variable>
#include <thread>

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

struct Progress::Bar {
  void animate(const std::stop_token& stop) const;
  std::string line() const;
  double elapsedSeconds() const;

  std::optional<std::uint64_t> total;
  std::string_view noun;
  std::chrono::steady_clock::time_point start = std::chrono::steady_clock::now();
  std::atomic<std::uint64_t> puzzles = 0;
  std::atomic<std::uint64_t> done = 0;
  std::jthread painter;
};

Progress::Progress(std::optional<std::uint64_t> total, bool wanted, std::string_view noun)
    : bar_(std::make_unique<Bar>()) {
  bar_->total = total;
  bar_->noun = noun;
  if (wanted && canShowStatus())
    bar_->painter =
        std::jthread([bar = bar_.get()](const std::stop_token& stop) { bar->animate(stop); });
}

Progress::~Progress() {
  logDetail(fmt::format("{} in {:.3f} s",
                        counted(static_cast<std::int64_t>(bar_->puzzles), bar_->noun),
                        bar_->elapsedSeconds()));
}

void Progress::update(std::uint64_t puzzles, std::uint64_t done) {
  bar_->puzzles = puzzles;
  bar_->done = done;
}

void Progress::Bar::animate(const std::stop_token& stop) const {
  std::mutex mutex;
  std::unique_lock lock(mutex);
  std::condition_variable_any alarm;
  while (!alarm.wait_for(lock, stop, std::chrono::milliseconds(250),
                         [&] { return stop.stop_requested(); })) {
    showStatus(line());
  }
  const auto wiped = hideStatus();
}

std::string Progress::Bar::line() const {
  const std::string count = counted(static_cast<std::int64_t>(puzzles), noun);
  if (total.value_or(0) == 0)
    return fmt::format("{}, {} so far", count, clockTime(elapsedSeconds()));

  constexpr int kWidth = 24;
  const double share =
      std::min(1.0, static_cast<double>(done) / static_cast<double>(total.value_or(1)));
  std::string bar;
  for (int at = 0; at < kWidth; ++at) bar += at + 1 <= share * kWidth ? "█" : "░";
  const std::string time = share > 0
                               ? clockTime(std::ceil(elapsedSeconds() * (1 / share - 1))) + " left"
                               : clockTime(elapsedSeconds()) + " so far";
  return fmt::format("{} {:3.0f}%  {}, {}", bar, std::floor(share * 100), count, time);
}

double Progress::Bar::elapsedSeconds() const {
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

}  // namespace ninefold::cli
