#include "app/console.h"

#include <algorithm>
#include <cstdio>
#include <memory>
#include <mutex>

#include <fmt/core.h>

#include "base/platform.h"

namespace wardsim {

void print_result(std::string_view text) {
  if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0)
    throw Refusal({.message = "cannot write to standard output"});
}

void print_warnings(std::span<const Diagnostic> warnings, const RepairList& repairs) {
  const std::size_t count = warnings.size() + repairs.size();
  const std::size_t shown = std::min<std::size_t>(count, 20);
  for (std::size_t i = 0; i < shown; ++i) {
    const Diagnostic warning =
        i < warnings.size() ? warnings[i] : repairs.warning_of(repairs[i - warnings.size()]);
    fmt::print(stderr, "warning: {}\n", warning.text());
  }
  if (shown < count) fmt::print(stderr, "warning: and {} more\n", count - shown);
}

Progress console_progress() {
  struct Shown {
    std::mutex mutex;
    std::string stage;
    int percent = -1;
  };
  return [shown = std::make_shared<Shown>(), terminal = stderr_is_terminal()](std::string_view stage,
                                                                              float done) {
    const std::scoped_lock lock(shown->mutex);
    const int percent = static_cast<int>(std::clamp(done, 0.f, 1.f) * 100);
    if (!terminal && stage != shown->stage) fmt::print(stderr, "{}\n", stage);
    if (terminal && (stage != shown->stage || percent != shown->percent)) {
      fmt::print(stderr, "\r\033[K");
      if (percent < 100) fmt::print(stderr, "{} [{:<25}] {}%", stage, std::string(percent / 4, '#'), percent);
    }
    shown->stage = stage;
    shown->percent = percent;
  };
}

}  // namespace wardsim
