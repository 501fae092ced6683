// A forcing net that applies whole constraints as well as singles, wave by wave.
#include <map>

#include "common/sums.hpp"
#include "grader/techniques/rules/finders.hpp"

namespace ninefold {
namespace {

// The digits of the combinations that every cell of a sum can take part in.
Choices narrowedBy(const CellSum& sum, Choices choices) {
  DigitSet offered;
  for (const DigitSet digits : choices) offered |= digits;
  DigitSet possible;
  for (const DigitSet way : combinationsOf(static_cast<int>(choices.size()), sum.total)) {
    if (offered.containsAll(way) &&
        std::ranges::all_of(choices, [&](DigitSet own) { return own.intersects(way); }))
      possible |= way;
  }
  for (DigitSet& digits : choices) digits &= possible;
  return choices;
}

template <class Cells>
class RuleNet {
 public:
  RuleNet(const Board<Cells>& board, Candidate supposed) : board_(board), supposed_(supposed) {
    for (const Cell cell : board.layout().cells()) left_[cell] = board.digitsOpenTo(cell);
    before_ = left_;
    events_.push_back({supposed.cell, {}, {}, 0});
    strike(supposed.cell, left_[supposed.cell].without(supposed.digit));
  }

  // The number of waves to a contradiction. Nothing if there is none within the limit.
  std::optional<int> refute(int mostWaves) {
    while (wave_ < mostWaves && changed_.any()) {
      ++wave_;
      before_ = left_;
      const Cells changed = std::exchange(changed_, {});
      applySingles(changed);
      applyConstraints(changed);
      for (const Cell cell : changed_) {
        if (left_[cell].empty() && !contradiction_) contradiction_ = cell;
      }
      if (contradiction_ || unmet_) return wave_;
    }
    return std::nullopt;
  }

  // Describes only what the contradiction depends on.
  void describe(StepWriter<Cells>& step) const {
    std::map<std::size_t, std::map<Cell, DigitSet>> needed;  // what each event must strike
    const auto restOn = [&](const Cells& cells, DigitSet digits, int wave) {
      step.restsOn(cells);
      for (const Cell cell : cells) {
        for (const Digit digit : digits&(board_.digitsOpenTo(cell) - left_[cell])) {
          if (events_[causeOf_[cell][digit]].wave < wave)
            needed[causeOf_[cell][digit]][cell].insert(digit);
        }
      }
    };
    if (unmet_) {
      restOn(unmet_->cells, unmet_->digits, wave_);
    } else if (const auto* places = std::get_if<HouseDigit>(&contradiction_.value())) {
      restOn(board_.cellsOf(places->house), {places->digit}, wave_);
    } else {
      restOn({std::get<Cell>(contradiction_.value())}, board_.layout().allDigits(), wave_ + 1);
    }
    for (std::size_t at = events_.size() - 1; at > 0; --at) {
      if (needed.contains(at)) restOn(events_[at].cells, events_[at].digits, events_[at].wave);
    }
    step.say("suppose", {{"cell", supposed_.cell}, {"digit", supposed_.digit}});
    for (const auto& [at, struck] : needed) {
      if (at > 0) say(events_[at], struck, step);
    }
    if (unmet_) {
      step.say("then_unmet", {{"constraint", std::get<ConstraintIndex>(unmet_->subject)}});
    } else {
      step.say(contradiction_.value());
    }
  }

 private:
  // A cell with one digit, a digit with one place or a constraint, and the candidates that it
  // reads.
  struct Event {
    std::variant<Cell, HouseDigit, ConstraintIndex> subject;
    Cells cells;
    DigitSet digits;
    int wave;
  };

  // The last event is the cause.
  void strike(Cell cell, DigitSet digits) {
    for (const Digit digit : digits& left_[cell]) {
      left_[cell].erase(digit);
      causeOf_[cell][digit] = static_cast<std::uint32_t>(events_.size() - 1);
      changed_.insert(cell);
    }
  }

  void applySingles(const Cells& changed) {
    const Layout& layout = board_.layout();
    for (const Cell cell : changed) {
      if (before_[cell].hasSeveral()) continue;
      events_.push_back({cell, {cell}, layout.allDigits(), wave_});
      for (const Cell peer : board_.peersOf(cell)) strike(peer, before_[cell]);
    }
    for (const House house : layout.houses()) {
      const Cells& cells = board_.cellsOf(house);
      if (!cells.intersects(changed)) continue;
      DigitSet once;
      DigitSet twice;
      for (const Cell cell : cells)
        twice |= std::exchange(once, once | before_[cell]) & before_[cell];
      if (once != layout.allDigits())
        contradiction_ = HouseDigit{house, (layout.allDigits() - once).first()};
      for (const Cell cell : cells) {
        for (const Digit digit : (before_[cell] - twice).keptIf(before_[cell].hasSeveral())) {
          events_.push_back({HouseDigit{house, digit}, cells, {digit}, wave_});
          strike(cell, before_[cell].without(digit));
        }
      }
    }
  }

  void applyConstraints(const Cells& changed) {
    const auto apply = [&](std::span<const Cell> cells, std::size_t origin, auto narrow) {
      if (!Cells(cells).intersects(changed)) return;
      Choices choices;
      for (const Cell cell : cells) choices.push_back(before_[cell]);
      const Choices kept = narrow(choices);
      events_.push_back(
          {ConstraintIndex{origin}, Cells(cells), board_.layout().allDigits(), wave_});
      if (!kept.back().intersects(choices.back())) unmet_ = events_.back();
      for (std::size_t at = 0; at < cells.size(); ++at) strike(cells[at], choices[at] - kept[at]);
    };
    const Primitives& primitives = board_.layout().primitives();
    for (const auto& pair : primitives.pairs()) {
      apply(std::array{pair.cell, pair.other}, pair.origin, [&](const Choices& choices) {
        return Choices{choices[0], pair.partnersOf(choices[0])};
      });
    }
    for (const auto& line : primitives.sequences())
      apply(line.cells, line.origin,
            [&](const Choices& choices) { return line.rule->quickFor(choices).narrowed(choices); });
    for (const auto& sum : primitives.sums())
      apply(sum.cells, sum.origin,
            [&](const Choices& choices) { return narrowedBy(sum, choices); });
  }

  // The digit that a cell had left when a wave began.
  Digit lastDigitOf(Cell cell, int wave) const {
    for (const Digit digit : board_.digitsOpenTo(cell)) {
      if (left_[cell].contains(digit) || events_[causeOf_[cell][digit]].wave >= wave) return digit;
    }
    return kBlank;
  }

  void say(const Event& event, const std::map<Cell, DigitSet>& struck,
           StepWriter<Cells>& step) const {
    if (const auto* cell = std::get_if<Cell>(&event.subject)) {
      if (*cell == supposed_.cell) return;
      const Digit digit = lastDigitOf(*cell, event.wave);
      step.accent({*cell}, {digit});
      step.say("then", {{"cells", *cell}, {"digit", digit}});
    } else if (const auto* places = std::get_if<HouseDigit>(&event.subject)) {
      step.say(
          "then_last_place",
          {{"digit", places->digit}, {"cells", struck.begin()->first}, {"house", places->house}});
    } else {
      for (const auto& [other, digits] : struck)
        step.say("then_rule", {{"constraint", std::get<ConstraintIndex>(event.subject)},
                               {"digits", digits},
                               {"cell", other}});
    }
  }

  const Board<Cells>& board_;
  Candidate supposed_;
  PerCell<Cells, DigitSet> left_;
  PerCell<Cells, DigitSet> before_;  // as the wave began, so that its order does not matter
  PerCell<Cells, PerDigit<Cells, std::uint32_t>> causeOf_;  // an index into events_
  std::vector<Event> events_;
  Cells changed_;
  int wave_ = 0;
  std::optional<Contradiction> contradiction_;
  std::optional<Event> unmet_;  // a constraint with no way left
};

}  // namespace

template <class Cells>
void findRuleNets(const Board<Cells>& board, Findings<Cells>& findings) {
  for (const Cell cell : board.emptyCells()) {
    for (const Digit digit : board.candidates(cell)) {
      RuleNet net(board, {cell, digit});
      const std::optional<int> waves = net.refute(findings.lengthLimit());
      if (!waves) continue;
      findings.eliminate({cell}, digit);
      findings.report(*waves, [&](StepWriter<Cells>& step) { net.describe(step); });
    }
  }
}

NINEFOLD_INSTANTIATE_FOR_RULES(findRuleNets);

}  // namespace ninefold
