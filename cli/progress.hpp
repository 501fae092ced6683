#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>

namespace ninefold::cli {

// A progress bar, for work that lasts more than a moment.
class Progress {
 public:
  // `total` is in any unit. Without one, only the puzzles done are shown.
  explicit Progress(std::optional<std::uint64_t> total, bool wanted = true,
                    std::string_view noun = "puzzle");
  Progress(const Progress&) = delete;
  Progress(Progress&&) = delete;
  Progress& operator=(const Progress&) = delete;
  Progress& operator=(Progress&&) = delete;
  ~Progress();

  void update(std::uint64_t puzzles, std::uint64_t done);

 private:
  struct Bar;  // on a terminal, or in the studio
  std::unique_ptr<Bar> bar_;
};

}  // namespace ninefold::cli
