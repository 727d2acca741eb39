#include "model/cleaning/ahp.h"

#include <algorithm>
#include <array>
#include <cmath>

#include <Eigen/Core>
#include <fmt/core.h>

#include "base/text.h"

namespace wardsim::cleaning {
namespace {

/// Saaty, Theory and Applications of the Analytic Network Process, 2005. By the size of the matrix, from 1.
constexpr std::array<double, kMostCompared> kRandomIndices{0,    0,    0.52, 0.89, 1.11, 1.25, 1.35, 1.40,
                                                           1.45, 1.49, 1.52, 1.54, 1.56, 1.58, 1.59};
/// Lets 0.33 stand for 1/3, 0.17 for 1/6 and 0.13 for 1/8.
constexpr double kReciprocalSlack = 0.0401;
constexpr double kStrongestJudgement = 1e6;
constexpr int kSquarings = 60;

double judgement_in(const JudgementRow& row, std::size_t column, const std::string& file) {
  const std::string& cell = row.cells[column];
  const std::optional<double> value = parse_judgement(cell);
  const auto refuse = [&](std::string_view cause) {
    throw Refusal({file, row.line, fmt::format("column {} is {}, {}", column + 1, cited(cell), cause)});
  };
  if (!value && std::ranges::any_of(cell, is_digit) && cell.find('-', 1) != std::string::npos)
    refuse("which is not a number; a spreadsheet makes a date of 1/3, so type =1/3 there");
  if (!value) refuse("which is not a number or a fraction such as 1/3");
  if (*value <= 0) refuse("but every judgement must be positive");
  if (*value > kStrongestJudgement || *value < 1 / kStrongestJudgement)
    refuse("past the limit of a million to one");
  return *value;
}

Eigen::MatrixXd square_matrix(std::span<const JudgementRow> rows, const std::string& file) {
  if (rows.empty()) throw Refusal({file, 0, "there is no matrix here"});
  if (rows.size() > kMostCompared)
    throw Refusal(
        {file, rows[kMostCompared].line,
         fmt::format("a matrix compares at most {} things, where Saaty's indices end", kMostCompared)});
  Eigen::MatrixXd matrix(rows.size(), rows.size());
  for (std::size_t i = 0; i < rows.size(); ++i) {
    if (rows[i].cells.size() != rows.size())
      throw Refusal({file, rows[i].line,
                     fmt::format("the matrix is not square: it has {} rows, and this one has {} entries",
                                 rows.size(), rows[i].cells.size())});
    for (std::size_t j = 0; j < rows.size(); ++j) matrix(i, j) = judgement_in(rows[i], j, file);
  }
  return matrix;
}

void check_reciprocal(const Eigen::MatrixXd& matrix, std::span<const JudgementRow> rows,
                      const std::string& file) {
  for (std::size_t i = 0; i < rows.size(); ++i) {
    if (std::abs(matrix(i, i) - 1) > 1e-9)
      throw Refusal(
          {file, rows[i].line,
           fmt::format("the matrix is not reciprocal: row {0}, column {0} is {1}, but the diagonal must be 1",
                       i + 1, rows[i].cells[i])});
    for (std::size_t j = 0; j < i; ++j)
      if (std::abs(matrix(i, j) * matrix(j, i) - 1) > kReciprocalSlack)
        throw Refusal({file, rows[i].line,
                       fmt::format("the matrix is not reciprocal: row {0}, column {1} is {2}, but row {1}, "
                                   "column {0} is {3}, so it must be {4:.3g}",
                                   i + 1, j + 1, rows[i].cells[j], rows[j].cells[i], 1 / matrix(j, i))});
  }
}

/// The columns of a positive matrix's powers tend to it (Perron), and squaring gets there at once.
Eigen::VectorXd principal_eigenvector(Eigen::MatrixXd power) {
  for (int i = 0; i < kSquarings; ++i) {
    const Eigen::MatrixXd squared = power.lazyProduct(power);
    power = squared / squared.sum();
  }
  return power.rowwise().sum();
}

Diagnostic inconsistency(const Eigen::MatrixXd& matrix, const Priorities& priorities,
                         std::span<const JudgementRow> rows, const std::string& file) {
  const auto implied = [&](std::size_t i, std::size_t j) {
    return priorities.weights[i] / priorities.weights[j];
  };
  const auto misfit = [&](std::size_t i, std::size_t j) {
    return std::abs(std::log(matrix(i, j) / implied(i, j)));
  };
  std::size_t row = 0;
  std::size_t column = 1;
  for (std::size_t i = 0; i < rows.size(); ++i)
    for (std::size_t j = i + 1; j < rows.size(); ++j)
      if (misfit(i, j) > misfit(row, column) + 1e-9) std::tie(row, column) = std::pair(i, j);
  return {
      file, rows[row].line,
      fmt::format("the consistency ratio is {:.3f}, above {}, so these judgements contradict each other. Row "
                  "{}, column {} fits least: it is {}, where the weights suggest {:.2g}",
                  priorities.consistency_ratio, kHighestConsistencyRatio, row + 1, column + 1,
                  rows[row].cells[column], implied(row, column))};
}

}  // namespace

std::optional<double> parse_judgement(std::string_view text) {
  if (text.starts_with('=') || text.starts_with('\'')) text.remove_prefix(1);
  const std::size_t stroke = text.find('/');
  if (stroke == std::string_view::npos) return parse_number(text);
  const std::optional<double> above = parse_number(trimmed(text.substr(0, stroke)));
  const std::optional<double> below = parse_number(trimmed(text.substr(stroke + 1)));
  return above && below && *below != 0 ? std::optional(*above / *below) : std::nullopt;
}

Result<Priorities> weigh(std::span<const JudgementRow> rows, const std::string& file) {
  return attempt([&] {
    const Eigen::MatrixXd matrix = square_matrix(rows, file);
    check_reciprocal(matrix, rows, file);
    const Eigen::VectorXd weights = principal_eigenvector(matrix);
    Priorities priorities{.weights = {weights.begin(), weights.end()},
                          .lambda_max = matrix.lazyProduct(weights).sum()};
    if (rows.size() <= 2) return priorities;
    const auto size = static_cast<double>(rows.size());
    // Rounded reciprocals can take the eigenvalue just below its true least.
    const double excess = priorities.lambda_max - size;
    priorities.consistency_index = excess > 1e-12 ? excess / (size - 1) : 0;
    priorities.consistency_ratio = priorities.consistency_index / kRandomIndices.at(rows.size() - 1);
    if (priorities.consistency_ratio > kHighestConsistencyRatio)
      priorities.warning = inconsistency(matrix, priorities, rows, file);
    return priorities;
  });
}

}  // namespace wardsim::cleaning
