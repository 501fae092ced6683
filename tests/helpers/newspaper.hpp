#pragma once

#include <map>
#include <string>

#include <nlohmann/json.hpp>

#include "tests/helpers/sandbox.hpp"

namespace ninefold::test {

// A sandbox with the plan of a medium puzzle from Monday to Saturday, beside the last solution.
class Newspaper : public Sandbox {
 public:
  // By date and slot, as "01-04/1".
  using Manifest = std::map<std::string, nlohmann::json>;

  Newspaper() { changePlan("{}"); }

  // Applies a JSON merge patch.
  void changePlan(const std::string& patch);

  Ran edition(const std::string& options, const std::string& folder = "out") const;

  Manifest manifest(const std::string& folder = "out") const;

  // Such as "01-04/1=1 01-05/1=2 ".
  std::string numbers(const std::string& folder = "out") const;

  // The words of a PDF, as another program reads them, with no white space.
  std::string wordsIn(const std::string& file) const;

  // A checksum of every file in "out", and of "a.db".
  std::string snapshot() const;

 private:
  nlohmann::json plan_ = nlohmann::json::parse(R"({
      "title": "Trial", "print": {"previous_solution": true}, "every_slot": {"level": "medium"},
      "weekdays": {"monday": {}, "tuesday": {}, "wednesday": {}, "thursday": {}, "friday": {}, "saturday": {}}})");
};

}  // namespace ninefold::test
