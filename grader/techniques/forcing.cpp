// Suppose a candidate, and place the singles that follow, wave by wave. If that leaves a cell with
// no candidate or a digit with no place, the candidate is false. A chain follows only the board's
// existing strong links; a net also uses new ones. Length is the number of waves.
#include <algorithm>
#include <optional>
#include <vector>

#include "grader/techniques/forcing_sweep.hpp"
#include "grader/techniques/rules/finders.hpp"

namespace ninefold {
namespace {

// Follows one supposition again, keeping the cause of each placement, so that it can be described.
template <class Cells>
class Supposition {
 public:
  Supposition(const Board<Cells>& board, Forcing forcing) : board_(board), forcing_(forcing) {}

  void refute(Candidate supposed) {
    for (const Digit digit : board_.layout().digits()) {
      alive_[digit] = board_.places(digit);
      isForced_[digit] = {};
    }
    for (const Cell cell : board_.emptyCells()) left_[cell] = board_.candidates(cell);
    forced_.clear();
    force(supposed, supposed.cell);
    std::size_t next = 0;
    while (next < forced_.size()) {
      struck_.clear();
      for (; next < forced_.size(); ++next) strikeRivalsOf(next);
      for (const Candidate gone : struck_) {
        if (!survives(gone)) return;
      }
    }
  }

  // Describes only the placements that the contradiction depends on.
  void describe(StepWriter<Cells>& step) const {
    std::vector<bool> needed(forced_.size());
    markCauses(step, contradiction_, std::nullopt, needed);
    for (std::size_t at = forced_.size() - 1; at > 0; --at) {
      if (needed[at]) markCauses(step, forced_[at].constraint, forced_[at].candidate, needed);
    }
    const Candidate supposed = forced_.front().candidate;
    step.say("suppose", {{"cell", supposed.cell}, {"digit", supposed.digit}});
    for (std::size_t at = 1; at < forced_.size(); ++at) {
      if (!needed[at]) continue;
      const auto [cell, digit] = forced_[at].candidate;
      step.accent({cell}, {digit});
      sayRulesIn(step, forced_[at].constraint, forced_[at].candidate);
      if (const auto* places = std::get_if<HouseDigit>(&forced_[at].constraint)) {
        step.say("then_last_place", {{"digit", digit}, {"cells", cell}, {"house", places->house}});
      } else {
        step.say("then", {{"cells", cell}, {"digit", digit}});
      }
    }
    sayRulesIn(step, contradiction_, std::nullopt);
    step.say(contradiction_);
  }

 private:
  // A cell's candidates, or a digit's places in a house: one of them must be true.
  using Constraint = std::variant<Cell, HouseDigit>;

  struct Forced {
    Candidate candidate;
    Constraint constraint;  // the one in which it was the last candidate left
  };

  void force(Candidate candidate, Constraint constraint) {
    if (isForced_[candidate.digit].contains(candidate.cell)) return;
    isForced_[candidate.digit].insert(candidate.cell);
    forced_.push_back({candidate, constraint});
  }

  void strikeRivalsOf(std::size_t cause) {
    const auto [cell, digit] = forced_[cause].candidate;
    for (const Digit rival : left_[cell].without(digit)) strike({cell, rival}, cause);
    for (const Cell peer : alive_[digit] & board_.peersOf(cell)) strike({peer, digit}, cause);
    forEachRivalByPair(board_, {cell, digit}, [&](Candidate rival) {
      if (left_[rival.cell].contains(rival.digit)) strike(rival, cause);
    });
  }

  void strike(Candidate gone, std::size_t cause) {
    alive_[gone.digit].erase(gone.cell);
    left_[gone.cell].erase(gone.digit);
    causeOf_[gone.digit][gone.cell] = static_cast<std::uint16_t>(cause);
    struck_.push_back(gone);
  }

  // Queues the singles that losing a candidate leaves. False on a contradiction.
  bool survives(Candidate gone) {
    const auto [cell, digit] = gone;
    const bool isNet = forcing_ == Forcing::kNet;
    if (left_[cell].empty()) {
      contradiction_ = cell;
      return false;
    }
    if (left_[cell].size() == 1 && (isNet || board_.candidates(cell).size() == 2)) {
      force({cell, left_[cell].first()}, cell);
    }
    for (const House house : board_.layout().housesOf(cell)) {
      const Cells places = alive_[digit] & board_.cellsOf(house);
      if (places.empty()) {
        contradiction_ = HouseDigit{house, digit};
        return false;
      }
      if (places.size() == 1 && (isNet || board_.hasPlaces(digit, house, 2, 2))) {
        force({places.first(), digit}, HouseDigit{house, digit});
      }
    }
    return true;
  }

  // Calls `visit(gone, cause)` for each candidate of a constraint except `survivor`.
  template <class Visit>
  void forEachStruck(const Constraint& constraint, std::optional<Candidate> survivor,
                     Visit visit) const {
    const auto tell = [&](Candidate gone) {
      if (gone != survivor) visit(gone, causeOf_[gone.digit][gone.cell]);
    };
    if (const auto* places = std::get_if<HouseDigit>(&constraint)) {
      for (const Cell cell : board_.places(places->digit, places->house))
        tell({cell, places->digit});
    } else {
      for (const Digit digit : board_.candidates(std::get<Cell>(constraint)))
        tell({std::get<Cell>(constraint), digit});
    }
  }

  // Marks the placements that eliminated those.
  void markCauses(StepWriter<Cells>& step, const Constraint& constraint,
                  std::optional<Candidate> survivor, std::vector<bool>& needed) const {
    if (const auto* places = std::get_if<HouseDigit>(&constraint)) {
      step.restsOn(places->house, {places->digit});
    } else {
      step.restsOn({std::get<Cell>(constraint)});
    }
    forEachStruck(constraint, survivor, [&](Candidate gone, std::size_t cause) {
      const Candidate rival = forced_[cause].candidate;
      needed[cause] = true;
      step.link({rival.cell}, rival.digit, {gone.cell}, gone.digit, false);
      if (survivor) step.link({gone.cell}, gone.digit, {survivor->cell}, survivor->digit, true);
    });
  }

  void sayRulesIn(StepWriter<Cells>& step, const Constraint& constraint,
                  std::optional<Candidate> survivor) const {
    forEachStruck(constraint, survivor, [&](Candidate gone, std::size_t cause) {
      step.sayRuleBetween(forced_[cause].candidate, gone);
    });
  }

  const Board<Cells>& board_;
  Forcing forcing_;
  PerDigit<Cells, Cells> alive_;
  PerCell<Cells, DigitSet> left_;
  PerDigit<Cells, Cells> isForced_;
  PerDigit<Cells, PerCell<Cells, std::uint16_t>> causeOf_;  // an index into forced_
  std::vector<Forced> forced_;
  std::vector<Candidate> struck_;  // in this wave
  Contradiction contradiction_;
};

}  // namespace

template <class Cells>
void findForcings(const Board<Cells>& board, Findings<Cells>& findings, Forcing forcing) {
  ForcingSweep<Cells> sweep(board, forcing);
  for (std::size_t first = 0; first < sweep.candidates().size();
       first += ForcingSweep<Cells>::Suppositions::kCapacity) {
    sweep.suppose(first);
    for (int wave = 1; wave <= findings.lengthLimit() && sweep.canGoOn(); ++wave) {
      for (const std::size_t refuted : sweep.advance()) {
        const Candidate supposed = sweep.candidates()[first + refuted];
        findings.eliminate({supposed.cell}, supposed.digit);
        findings.report(wave, [&](auto& step) {
          Supposition<Cells> supposition(board, forcing);
          supposition.refute(supposed);
          supposition.describe(step);
        });
      }
    }
  }
  if constexpr (kHoldsRules<Cells>) {
    if (forcing == Forcing::kNet && findings.eliminations().empty() &&
        board.layout().kind().relatesCells())
      findRuleNets(board, findings);
  }
}

NINEFOLD_INSTANTIATE(findForcings, Forcing);

}  // namespace ninefold
