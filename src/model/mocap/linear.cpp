#include "model/mocap/linear.h"

#include <cassert>
#include <cmath>

#include <Eigen/Cholesky>
#include <Eigen/Eigenvalues>

namespace wardsim::mocap {

Spectrum spectrum_of(const Mat3d& symmetric) {
  const Eigen::Matrix3d matrix = Eigen::Map<const Eigen::Matrix3d>(&symmetric[0][0]);
  const Eigen::SelfAdjointEigenSolver<Eigen::Matrix3d> solver(matrix);
  const Eigen::Matrix3d& vectors = solver.eigenvectors();
  Spectrum spectrum;
  for (int i = 0; i < 3; ++i) {
    spectrum.values[i] = solver.eigenvalues()(i);
    spectrum.vectors[i] = {vectors(0, i), vectors(1, i), vectors(2, i)};
  }
  return spectrum;
}

Quatd nearest_turn(const Mat3d& matrix) {
  const Vec3d x = matrix[0];
  const Vec3d y = matrix[1];
  const Vec3d z = matrix[2];
  const std::array<double, 16> rows{x.x + y.y + z.z, y.z - z.y,       z.x - x.z,       x.y - y.x,
                                    y.z - z.y,       x.x - y.y - z.z, x.y + y.x,       z.x + x.z,
                                    z.x - x.z,       x.y + y.x,       y.y - x.x - z.z, y.z + z.y,
                                    x.y - y.x,       z.x + x.z,       y.z + z.y,       z.z - x.x - y.y};
  const Eigen::Matrix4d horn = Eigen::Map<const Eigen::Matrix4d>(rows.data());
  const Eigen::SelfAdjointEigenSolver<Eigen::Matrix4d> solver(horn);
  const Eigen::Matrix4d& vectors = solver.eigenvectors();
  return {vectors(0, 3), vectors(1, 3), vectors(2, 3), vectors(3, 3)};
}

LeastSquares::LeastSquares(std::size_t unknowns) : normal_(unknowns * unknowns), right_(unknowns) {}

void LeastSquares::add(std::span<const Vec3d> slopes, Vec3d wanted, double weight) {
  assert(slopes.size() <= right_.size());
  for (std::size_t row = 0; row < slopes.size(); ++row) {
    right_[row] += weight * glm::dot(slopes[row], wanted);
    for (std::size_t column = row; column < slopes.size(); ++column)
      normal_[row * right_.size() + column] += weight * glm::dot(slopes[row], slopes[column]);
  }
}

std::vector<double> LeastSquares::solve(double damping) const {
  const Eigen::Index size = std::ssize(right_);
  // Eigen goes by columns, so our upper triangle is the lower one that it reads.
  Eigen::MatrixXd matrix = Eigen::Map<const Eigen::MatrixXd>(normal_.data(), size, size);
  matrix.diagonal().array() += damping;
  const Eigen::VectorXd answer = matrix.llt().solve(Eigen::Map<const Eigen::VectorXd>(right_.data(), size));
  return {answer.begin(), answer.end()};
}

}  // namespace wardsim::mocap
