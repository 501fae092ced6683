#pragma once

#include <vector>

#include "grader/techniques/finders.hpp"
#include "grader/techniques/rivals.hpp"

namespace ninefold {

// Supposes many candidates at once, with a bit for each supposition, and places the singles that
// follow, wave by wave.
template <class Cells>
class ForcingSweep {
 public:
  using Suppositions = BitSet<std::size_t, std::uint64_t, 4>;  // counted from the first supposed

  ForcingSweep(const Board<Cells>& board, Forcing forcing) : forcing_(forcing) {
    PerCell<Cells, std::size_t> firstOf;
    for (const Cell cell : board.emptyCells()) {
      firstOf[cell] = candidates_.size();
      for (const Digit digit : board.candidates(cell)) {
        members_.push_back(candidates_.size());
        candidates_.push_back({cell, digit});
      }
      groups_.push_back({members_.size(), true});
    }
    const auto addMember = [&](Cell cell, Digit digit) {
      const int before =
          board.candidates(cell).size() - 1 - board.candidates(cell).after(digit).size();
      members_.push_back(firstOf[cell] + static_cast<std::size_t>(before));
    };
    for (const Candidate one : candidates_) {
      forEachRivalByPair(board, one, [&](Candidate rival) {
        if (rival < one) return;
        addMember(one.cell, one.digit);
        addMember(rival.cell, rival.digit);
        groups_.push_back({members_.size(), false});
      });
    }
    for (const Digit digit : board.layout().digits()) {
      const auto addGroup = [&](const Cells& places, bool needsOne) {
        for (const Cell cell : places) addMember(cell, digit);
        groups_.push_back({members_.size(), needsOne});
      };
      for (const House house : board.housesWith(digit, 1, board.layout().size()))
        addGroup(board.places(digit, house), true);
      for (const DistinctCells& group : board.layout().primitives().distinct())
        addGroup(Cells(group.cells) & board.places(digit), false);
    }
  }

  const std::vector<Candidate>& candidates() const { return candidates_; }

  // Starts afresh, from as many candidates as there are bits.
  void suppose(std::size_t first) {
    states_.assign(candidates_.size(), {});
    going_ = {};
    for (std::size_t bit = 0; bit < std::min(Suppositions::kCapacity, candidates_.size() - first);
         ++bit) {
      states_[first + bit].forced = {bit};
      going_.insert(bit);
    }
  }

  bool canGoOn() const { return going_.any(); }

  // Returns the suppositions that meet their first contradiction in this wave.
  Suppositions advance() {
    forEachGroup([&](Members members, bool /*needsOne*/) { strikeRivals(members); });
    Suppositions refuted;
    Suppositions progressed;
    forEachGroup([&](Members members, bool needsOne) {
      if (needsOne) refuted |= forceLast(members, progressed);
    });
    refuted &= going_;
    going_ &= progressed - refuted;
    return refuted;
  }

 private:
  using Members = std::span<const std::size_t>;

  // A cell's candidates, a digit's places among cells that are all peers, or two rivals. At most
  // one of them is true.
  struct Group {
    std::size_t end;  // in `members_`
    bool needsOne;
  };

  // The suppositions under which one candidate is true, and false.
  struct State {
    Suppositions forced;
    Suppositions struck;
  };

  template <class Visit>
  void forEachGroup(Visit visit) {
    const std::size_t* start = members_.data();
    for (const auto [end, needsOne] : groups_)
      visit(Members(std::exchange(start, members_.data() + end), members_.data() + end), needsOne);
  }

  void strikeRivals(Members members) {
    Suppositions once;
    Suppositions twice;
    for (const std::size_t member : members) {
      twice |= once & states_[member].forced;
      once |= states_[member].forced;
    }
    for (const std::size_t member : members)
      states_[member].struck |= (once - states_[member].forced) | twice;
  }

  // Returns the suppositions that leave the group empty.
  Suppositions forceLast(Members members, Suppositions& progressed) {
    Suppositions allStruck = going_;
    Suppositions atMostOneLeft = going_;
    for (const std::size_t member : members) {
      atMostOneLeft = (atMostOneLeft & states_[member].struck) | allStruck;
      allStruck &= states_[member].struck;
    }
    if (members.size() == 2 || (members.size() > 2 && forcing_ == Forcing::kNet)) {
      for (const std::size_t member : members) {
        const Suppositions last = atMostOneLeft - states_[member].struck;
        progressed |= last - states_[member].forced;
        states_[member].forced |= last;
      }
    }
    return allStruck;
  }

  Forcing forcing_;
  std::vector<Candidate> candidates_;
  std::vector<std::size_t> members_;  // places in `candidates_`, group by group
  std::vector<Group> groups_;
  std::vector<State> states_;
  Suppositions going_;
};

}  // namespace ninefold
