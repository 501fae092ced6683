// The bridge from the installed header to plain Python values. python/ninefold/ gives them names.

#include <atomic>
#include <chrono>
#include <future>
#include <variant>

#include <ninefold/ninefold.hpp>
#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include "gil.hpp"

namespace py = pybind11;

namespace ninefold::python {
namespace {

py::object plain(const Square& square) { return py::make_tuple(square.row, square.column); }
py::object plain(const Mark& mark) { return py::make_tuple(mark.row, mark.column, mark.digit); }
py::object plain(const NamedHouse& house);
py::object plain(const Inference& link);
py::object plain(const DetailedDeduction& step);
py::object plain(const KillerCage& cage) {
  return py::make_tuple(cage.sum, py::tuple(py::cast(cage.cells)));
}
py::object plain(int number) { return py::int_(number); }
py::object plain(const PuzzleConstraint& constraint) {
  return py::make_tuple(constraint.kind, py::tuple(py::cast(constraint.cells)), constraint.value);
}
py::object plain(const Remedy& remedy) {
  return py::make_tuple(remedy.action, plain(remedy.cell), remedy.value);
}
py::object plain(const Reading& one) {
  return py::make_tuple(one.puzzle, one.error, one.line, one.fields);
}

py::object plain(const DetailedGrade& grade) {
  py::dict breakdown;
  for (const auto& [name, points] : grade.breakdown) breakdown[py::str(name)] = points;
  return py::make_tuple(grade.level, grade.score,
                        grade.hardest.empty() ? py::none() : py::cast(grade.hardest), grade.guesses,
                        grade.backtracks, grade.basicGuesses, grade.techniques, breakdown);
}

py::object plain(const Graded& graded) {
  return graded.grade ? plain(*graded.grade) : py::cast(graded.error);
}

template <class Item>
py::object plain(const std::vector<Item>& items) {
  py::tuple all(items.size());
  for (std::size_t at = 0; at < items.size(); ++at) all[at] = plain(items[at]);
  return all;
}

py::object plain(const NamedHouse& house) { return py::make_tuple(house.name, plain(house.cells)); }
py::object plain(const Inference& link) {
  return py::make_tuple(plain(link.from), plain(link.to), link.isStrong);
}

py::object plain(const DetailedDeduction& step) {
  return py::make_tuple(step.technique, step.text, plain(step.placements), plain(step.eliminations),
                        plain(step.cells), plain(step.houses), plain(step.links));
}

py::object plain(const Advice& advice) {
  return py::make_tuple(plain(advice.mistakes), advice.nudge, plain(advice.steps));
}

py::object plain(const DraftPath& path) {
  return py::make_tuple(plain(path.steps), plain(path.stalledCells), plain(path.stalledCandidates));
}
py::object plain(const DetailedProofReport& report) {
  return py::make_tuple(report.solutions, report.fault, plain(report.clashes),
                        plain(report.ambiguousCells), plain(report.spareClues),
                        plain(report.symmetryBreak), plain(report.repairs), report.isIncomplete,
                        plain(report.trueCandidates), plain(report.unsureCells),
                        plain(report.spareConstraints));
}

// A function that works without the GIL.
template <class Result, class... Parameters>
auto unlocked(Result (*work)(Parameters...)) {
  return
      [work](Parameters... arguments) { return callUnlocked([&] { return work(arguments...); }); };
}

// One that then gives plain values.
template <class Result, class... Parameters>
auto plainly(Result (*work)(Parameters...)) {
  return [work](Parameters... arguments) { return plain(unlocked(work)(arguments...)); };
}

// Python hears Ctrl-C only on its own thread, so the work runs on another while this one listens.
template <class Work>
auto interruptibly(int threads, Work work) {
  std::atomic<bool> isInterrupted = false;
  auto result = std::async(std::launch::async, [&] {
    const auto delay = Shutdown::delay();
    return work(Workers{threads, [&] { return isInterrupted || Shutdown::hasBegun(); }});
  });
  const auto isReady = [&] {
    return withoutGil([&] { return result.wait_for(std::chrono::milliseconds(50)); }) ==
           std::future_status::ready;
  };
  while (!isReady()) isInterrupted = isInterrupted || PyErr_CheckSignals() != 0;
  if (isInterrupted) throw py::error_already_set();
  return result.get();
}

// A short count on a classic grid is over at once, so it is not worth a thread.
std::pair<std::uint64_t, std::string> countSolutions(const Sudoku& puzzle, std::uint64_t limit) {
  constexpr std::uint64_t kShortCount = 10'000;
  const SolveResult result = limit <= kShortCount && puzzle.layout() == "9x9"
                                 ? unlocked(solve)(puzzle, limit)
                                 : interruptibly(1, [&](const Workers& workers) {
                                     return solveUnlessStopped(puzzle, limit, workers.shouldStop);
                                   });
  return {result.solutions, result.solution};
}

using PuzzleOrText = std::variant<std::string, const Sudoku*>;

// A text that is no puzzle gets an error, as a faulty puzzle does.
std::vector<Graded> gradeAny(const std::vector<PuzzleOrText>& items,
                             const Configuration& configuration, const Workers& workers) {
  std::vector<Graded> results(items.size());
  std::vector<Sudoku> puzzles;
  for (std::size_t at = 0; at < items.size() && !workers.shouldStop(); ++at) {
    try {
      const auto* text = std::get_if<std::string>(&items[at]);
      puzzles.push_back(text != nullptr ? parse(*text) : *std::get<const Sudoku*>(items[at]));
    } catch (const std::runtime_error& error) {
      results[at].error = error.what();
    }
  }
  auto result = results.begin();
  for (Graded& graded : gradeBatch(puzzles, configuration, workers)) {
    while (!result->error.empty()) ++result;
    *result++ = std::move(graded);
  }
  return results;
}

void translate(
    std::exception_ptr thrown) {  // NOLINT(performance-unnecessary-value-param): pybind11's type
  try {
    std::rethrow_exception(thrown);
  } catch (const py::builtin_exception&) {
    throw;
  } catch (const Stopped& error) {
    PyErr_SetString(PyExc_TimeoutError, error.what());
  } catch (const std::runtime_error& error) {
    PyErr_SetString(PyExc_ValueError, error.what());
  }
}

void define(py::module_& module) {
  Py_AtExit(Shutdown::begin);
  py::register_local_exception_translator(translate);

  py::class_<Sudoku>(module, "Sudoku")
      .def("cells", &Sudoku::cells)
      .def("layout", &Sudoku::layout)
      .def("regions", &Sudoku::regions)
      .def("cages", [](const Sudoku& puzzle) { return plain(puzzle.cages()); })
      .def("constraints", [](const Sudoku& puzzle) { return plain(puzzle.constraints()); })
      .def("json", &Sudoku::json)
      .def("svg", &Sudoku::svg)
      .def("equals", &Sudoku::operator==);
  py::class_<Configuration>(module, "Configuration").def(py::init<std::string>());

  module.def("parse", unlocked(parse));
  module.def("canonical", unlocked(canonical));
  module.def("record", unlocked(gradeAsJson));
  module.def("solve", countSolutions);
  module.def("read_text", plainly(readText));
  module.def("read_file", plainly(readFile));
  module.def("grade", plainly(gradeInDetail));
  py::class_<Explainer>(module, "Explainer")
      .def(py::init<std::string>())
      .def("explain", plainly(+[](const Explainer& explainer, const Sudoku& puzzle,
                                  const Configuration& configuration) {
             return explainer.explain(puzzle, configuration);
           }))
      .def("explain_draft", plainly(+[](const Explainer& explainer, const Sudoku& draft,
                                        const Configuration& configuration) {
             return explainer.explainDraft(draft, configuration);
           }))
      .def("hint", plainly(+[](const Explainer& explainer, const Sudoku& puzzle,
                               const std::string& entries, const Configuration& configuration) {
             return explainer.hint(puzzle, entries, configuration);
           }))
      .def("name", &Explainer::name)
      .def("description", &Explainer::description)
      .def("warning", &Explainer::warning);
  module.def("check", plainly(checkInDetail));
  module.def("grade_batch", [](const std::vector<PuzzleOrText>& items,
                               const Configuration& configuration, int threads) {
    return plain(interruptibly(
        threads, [&](const Workers& workers) { return gradeAny(items, configuration, workers); }));
  });

  using Names = std::vector<std::string>;
  using Text = std::string;
  py::class_<Order>(module, "Order")
      .def(py::init<std::uint64_t, Names, Text, Text, Text, Text, Text, bool, Names, Names, Text,
                    Text, Text, bool, bool, std::optional<std::uint64_t>, std::optional<double>>());
  module.def("adjust",
             [](const Sudoku& puzzle, const Order& order, const Configuration& configuration) {
               const Adjustment adjustment = interruptibly(1, [&](const Workers& workers) {
                 return adjust(puzzle, order, configuration, workers);
               });
               return py::make_tuple(adjustment.puzzle, plain(adjustment.changes));
             });
  module.def("generate", [](const Order& order, const Configuration& configuration, int threads) {
    return interruptibly(threads, [&](const Workers& workers) {
      return generateBatch(order, configuration, workers);
    });
  });
}

}  // namespace
}  // namespace ninefold::python

PYBIND11_MODULE(_core, module) { ninefold::python::define(module); }
