#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "formats/format.hpp"
#include "support/io/output.hpp"

namespace ninefold {

// Appends a record to a run of them. Safe on any thread.
void render(const Record& record, const RecordStyle& style, std::string& run);

// The same for a stored record, in a format that can copy one.
void render(const Json& stored, const RecordStyle& style, std::string& run);

// The record that a puzzle came as, if there is one and the format has room for all its fields.
// Otherwise `record`, which was made from it.
void renderAsItCame(const Record& record, const Json* stored, const RecordStyle& style,
                    std::string& run);

// Gives the metadata of the first record columns of its own, as a table has the same in each row.
RecordStyle withColumnsFor(const Metadata& metadata, RecordStyle style);

// Writes runs of rendered records, with what their format needs before, between and after.
class RecordWriter {
 public:
  RecordWriter(Output& output, const RecordStyle& style);

  void add(std::string_view run);
  void flush();
  // Completes the output, and commits it unless `check` throws.
  void finish(const std::function<void()>& check = [] {});

 private:
  Output& output_;
  const Format& format_;
  std::string pending_;
  bool isEmpty_ = true;
};

}  // namespace ninefold
