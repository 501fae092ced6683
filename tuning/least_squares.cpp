#include "tuning/least_squares.hpp"

#include <Eigen/Cholesky>
#include <Eigen/Core>

namespace ninefold::tuning {
namespace {

using Eigen::Index;
using Eigen::MatrixXd;
using Eigen::VectorXd;

// The unconstrained minimum with the other unknowns held at zero.
VectorXd solveFor(const std::vector<bool>& isFree, MatrixXd matrix, VectorXd vector) {
  for (Index at = 0; at < vector.size(); ++at) {
    if (isFree[static_cast<std::size_t>(at)]) continue;
    matrix.row(at).setZero();
    matrix.col(at).setZero();
    matrix(at, at) = 1;
    vector(at) = 0;
  }
  return matrix.llt().solve(vector);
}

// Minimises x'Ax/2 - b'x over x >= 0, by block principal pivoting: swap every unknown that is on
// the wrong side of its bound, and fall back on swapping one at a time, which cannot cycle.
VectorXd solveNonNegative(const MatrixXd& matrix, const VectorXd& vector) {
  constexpr int kBlockSwaps = 12;
  constexpr int kMostSwaps = 500;
  const double tolerance = 1e-10 * vector.cwiseAbs().maxCoeff();
  std::vector<bool> isFree(static_cast<std::size_t>(vector.size()), true);
  VectorXd solution;
  for (int swap = 0; swap < kMostSwaps; ++swap) {
    solution = solveFor(isFree, matrix, vector);
    const VectorXd slope = matrix * solution - vector;
    bool isOptimal = true;
    for (Index at = 0; at < vector.size() && (isOptimal || swap < kBlockSwaps); ++at) {
      auto free = isFree[static_cast<std::size_t>(at)];
      if (free ? solution(at) >= 0 : slope(at) >= -tolerance) continue;
      free.flip();
      isOptimal = false;
    }
    if (isOptimal) break;
  }
  return solution.cwiseMax(0);
}

}  // namespace

LeastSquares::LeastSquares(std::size_t unknowns)
    : normalMatrix_(unknowns * unknowns),
      normalVector_(unknowns),
      floors_(unknowns),
      isOrdered_(unknowns) {}

void LeastSquares::add(std::span<const Term> terms, double value, double deviation) {
  for (const Term& term : terms) {
    const double weighted = term.factor / (deviation * deviation);
    normalVector_[term.unknown] += weighted * value;
    for (const Term& other : terms) {
      normalMatrix_[term.unknown * floors_.size() + other.unknown] += weighted * other.factor;
    }
  }
}

// Solves for each unknown's rise above its floor or its predecessor, which is never negative.
Values LeastSquares::solve() const {
  const auto size = std::ssize(floors_);
  MatrixXd matrix = Eigen::Map<const MatrixXd>(normalMatrix_.data(), size, size);
  VectorXd vector = Eigen::Map<const VectorXd>(normalVector_.data(), size) -
                    matrix * Eigen::Map<const VectorXd>(floors_.data(), size);
  for (Index at = size - 1; at > 0; --at) {
    if (!isOrdered_[static_cast<std::size_t>(at)]) continue;
    matrix.row(at - 1) += matrix.row(at);
    matrix.col(at - 1) += matrix.col(at);
    vector(at - 1) += vector(at);
  }
  const VectorXd rises = solveNonNegative(matrix, vector);
  Values solution = floors_;
  for (std::size_t at = 0; at < solution.size(); ++at) {
    solution[at] += rises(static_cast<Index>(at)) + (isOrdered_[at] ? solution[at - 1] : 0);
  }
  return solution;
}

}  // namespace ninefold::tuning
