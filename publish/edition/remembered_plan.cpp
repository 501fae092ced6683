#include "publish/edition/remembered_plan.hpp"

#include <set>

#include <nlohmann/json.hpp>

#include "grader/config/config_file.hpp"
#include "publish/plan/settings.hpp"
#include "support/io/output.hpp"
#include "support/random.hpp"

namespace ninefold {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kHashLength = 16;

fs::path copiesIn(const fs::path& folder) { return folder / ".plan"; }

// A copy goes in a folder named for its contents, so the plan from before is whole until the new
// one replaces it.
class Copier {
 public:
  Copier(fs::path from, fs::path to) : from_(std::move(from)), to_(std::move(to)) {}

  std::string copy(const fs::path& name, const std::string& bytes) {
    const fs::path path =
        fs::path(*kept_.insert(fmt::format("{:0{}x}", hashOf(name.string() + bytes), kHashLength))
                      .first) /
        name;
    fs::create_directories(to_ / path.parent_path());
    if (!fs::exists(to_ / path)) writeFile(to_ / path, bytes);
    return "./" + path.string();
  }

  void copyFilesNamedIn(Json& value) {
    for (const auto& [key, inner] : value.items()) {
      if (inner.is_structured() && key != "words") copyFilesNamedIn(inner);
      if (!inner.is_string() ||
          !std::set<std::string>{"font", "language", "layout", "logo"}.contains(key))
        continue;
      const std::string name = inner.get<std::string>();
      const fs::path file = key == "logo" ? from_ / name : fs::path(besidePlan(name, from_));
      if ((key == "logo" || name.find_first_of("./") != std::string::npos) &&
          fs::is_regular_file(file))
        inner = copy(file.filename(), Input::open(file).readAll(SIZE_MAX));
    }
  }

  void removeOthers() const {
    for (const fs::directory_entry& entry : fs::directory_iterator(to_)) {
      const std::string name = entry.path().filename();
      const bool isOurs = name.size() == kHashLength &&
                          name.find_first_not_of("0123456789abcdef") == std::string::npos;
      if (isOurs && !kept_.contains(name)) fs::remove_all(entry.path());
    }
  }

 private:
  fs::path from_;
  fs::path to_;
  std::set<std::string> kept_;
};

}  // namespace

std::optional<std::string> rememberedPlanIn(const fs::path& folder) {
  const fs::path path = copiesIn(folder) / "plan.json";
  std::error_code ignored;
  return fs::exists(path, ignored) ? std::optional(path.string()) : std::nullopt;
}

void rememberPlan(const Plan& plan, const fs::path& folder) {
  fs::create_directory(copiesIn(folder));
  Copier copier(plan.folder, copiesIn(folder));
  Json copy = plan.source.value().json();
  copier.copyFilesNamedIn(copy);
  const Config& config = plan.config;
  copy["config"] = isBuiltIn(config) ? config.name : copier.copy(config.name, configText(config));
  writeFile(copiesIn(folder) / "plan.json", jsonText(copy, true));
  copier.removeOthers();
}

}  // namespace ninefold
