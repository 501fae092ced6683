// A caller's options. Where the program takes a file, a caller gives an object.
#pragma once

#include "formats/read_options.hpp"
#include "formats/words/phrasebook.hpp"
#include "grader/rater.hpp"

namespace ninefold {

struct Options {
  // Throws Error, naming the key.
  explicit Options(JsonNode given);

  JsonNode node;
  std::shared_ptr<const Rater> rater;
  SharedPhrasebook language;
  ReadOptions reading;
};

}  // namespace ninefold
