#include "base/result.h"

#include <fmt/core.h>

namespace wardsim {

std::string Diagnostic::text() const {
  if (file.empty()) return message;
  return line > 0 ? fmt::format("{}:{}: {}", file, line, message) : fmt::format("{}: {}", file, message);
}

}  // namespace wardsim
