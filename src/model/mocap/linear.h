// The little linear algebra that fitting needs. Only linear.cpp includes Eigen.
#pragma once

#include <array>
#include <cstddef>
#include <span>
#include <vector>

#include "model/mocap/dual_quaternion.h"

namespace wardsim::mocap {

/// Of a symmetric matrix, the least value first.
struct Spectrum {
  std::array<double, 3> values{};
  std::array<Vec3d, 3> vectors{};
};

Spectrum spectrum_of(const Mat3d& symmetric);

/// The rotation nearest to `matrix` in least squares (Horn's quaternion method).
Quatd nearest_turn(const Mat3d& matrix);

/// Gathers equations in a few unknowns, three at a time, and solves them in least squares.
class LeastSquares {
 public:
  explicit LeastSquares(std::size_t unknowns);

  /// Each of the first unknowns times its vector in `slopes` should add up to `wanted`.
  void add(std::span<const Vec3d> slopes, Vec3d wanted, double weight);
  /// `damping` keeps an unknown that no equation settles at 0.
  std::vector<double> solve(double damping) const;

 private:
  std::vector<double> normal_;  ///< Its upper triangle, row by row.
  std::vector<double> right_;
};

}  // namespace wardsim::mocap
