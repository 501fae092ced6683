#pragma once

#include <string>
#include <vector>

#include "tests/helpers/sandbox.hpp"

namespace ninefold::test {

// Reads finished files back with poppler and Ghostscript.
struct Bindery : Sandbox {
  std::string textOf(const std::string& file, int page = 1) const {
    const std::string number = std::to_string(page);
    return run("pdftotext -f " + number + " -l " + number + " " + file + " - | tr -s '\\n\\f ' ' '")
        .out;
  }

  // The shares of cyan, magenta, yellow and black on the first page.
  std::vector<double> inksOf(const std::string& file) const {
    std::vector<double> inks;
    for (const std::string& line :
         run("gs -q -o - -r200 -dEPSCrop -sDEVICE=inkcov " + file + " | xargs -n 1 | head -n 4")
             .lines())
      inks.push_back(std::stod(line));
    return inks;
  }

  bool isOnlyBlack(const std::string& file) const {
    return run("gs -q -o - -r30 -sDEVICE=inkcov " + file +
               " | awk '{colour += $1 + $2 + $3} END {print (NR > 0), colour}'")
               .out == "1 0\n";
  }

  int pageCountOf(const std::string& file) const {
    return std::stoi(run("pdfinfo " + file + " | awk '/^Pages/ {print $2}'").out);
  }

  // In points. The box of a word in Liberation Sans is 1.117 times its type size.
  double smallestTypeIn(const std::string& file) const {
    return std::stod(
        run("pdftotext -bbox " + file +
            R"( - | awk -F'"' '/<word/ {print ($8 - $4) / 1.117}' | sort -n | sed -n 1p)")
            .out);
  }

  // Writes book.pdf and cover.pdf from a plan with these keys.
  Ran makeBook(const std::string& keys, const std::string& sections = R"({"count": 2})") const {
    write("plan.json", R"({"title": "Winter", "sections": [)" + sections + "], " + keys + "}");
    return run("ninefold book --plan plan.json --seed 1 -o book.pdf --cover cover.pdf");
  }
};

}  // namespace ninefold::test
