// How bad input and failed jobs are reported. Our own bugs are assertions instead.
#pragma once

#include <stdexcept>
#include <string>
#include <type_traits>
#include <utility>

#include <tl/expected.hpp>

namespace wardsim {

/// An error or a warning for the user. `message` gives the cause and, where there is one, the remedy.
struct Diagnostic {
  std::string file;  ///< Empty if no file is involved.
  int line = 0;      ///< From 1; 0 for the file as a whole.
  std::string message;

  /// "file:line: message", without the parts that are absent.
  std::string text() const;
};

template <class T>
using Result = tl::expected<T, Diagnostic>;
using Status = Result<void>;

inline tl::unexpected<Diagnostic> failure(Diagnostic diagnostic) {
  return tl::unexpected<Diagnostic>(std::move(diagnostic));
}

/// Unwinds the inside of a reader or a job to the attempt() round it. Public functions return a Result.
class Refusal : public std::runtime_error {
 public:
  explicit Refusal(Diagnostic diagnostic)
      : std::runtime_error(diagnostic.text()), diagnostic_(std::move(diagnostic)) {}
  const Diagnostic& diagnostic() const { return diagnostic_; }

 private:
  Diagnostic diagnostic_;
};

/// The value of a result, or a Refusal for the enclosing attempt().
template <class T>
T require(Result<T> result) {
  if (!result) throw Refusal(std::move(result.error()));
  if constexpr (!std::is_void_v<T>) return std::move(*result);
}

/// Runs `body`, turning a Refusal into a failed Result.
template <class Body>
Result<std::invoke_result_t<Body>> attempt(Body&& body) {
  try {
    if constexpr (std::is_void_v<std::invoke_result_t<Body>>) {
      std::forward<Body>(body)();
      return {};
    } else {
      return std::forward<Body>(body)();
    }
  } catch (const Refusal& refusal) {
    return failure(refusal.diagnostic());
  }
}

}  // namespace wardsim
