#include "tests/helpers/newspaper.hpp"

namespace ninefold::test {

void Newspaper::changePlan(const std::string& patch) {
  plan_.merge_patch(nlohmann::json::parse(patch));
  write("plan.json", plan_.dump());
}

Ran Newspaper::edition(const std::string& options, const std::string& folder) const {
  return run("ninefold edition --plan plan.json --out " + folder + " " + options);
}

Newspaper::Manifest Newspaper::manifest(const std::string& folder) const {
  Manifest records;
  for (const nlohmann::json& record : nlohmann::json::parse(read(folder + "/manifest.json")))
    records[record["date"].get<std::string>().substr(5) + "/" + record["slot"].get<std::string>()] =
        record;
  return records;
}

std::string Newspaper::numbers(const std::string& folder) const {
  std::string text;
  for (const auto& [name, record] : manifest(folder))
    text += name + "=" + record.at("number").dump() + " ";
  return text;
}

std::string Newspaper::wordsIn(const std::string& file) const {
  return run("pdftotext -raw " + file + " - | tr -d '[:space:]'").out;
}

std::string Newspaper::snapshot() const {
  return run("find out a.db -type f | sort | xargs cksum").out;
}

}  // namespace ninefold::test
