#include "training/records/calendar.h"

#include <sstream>

#include <date/date.h>
#include <fmt/chrono.h>

#include "base/platform.h"

namespace wardsim {
namespace {

constexpr const char* kUtcPattern = "%Y-%m-%dT%H:%M:%SZ";

}  // namespace

std::string utc_text(std::chrono::sys_seconds time) { return date::format(kUtcPattern, time); }

std::optional<std::chrono::sys_seconds> parse_utc(const std::string& text) {
  std::istringstream stream(text);
  std::chrono::sys_seconds time;
  if (!date::from_stream(stream, kUtcPattern, time)) return std::nullopt;
  return time >= std::chrono::sys_seconds() && utc_text(time) == text ? std::optional(time) : std::nullopt;
}

std::string local_text(std::chrono::sys_seconds time) {
  const std::optional<std::tm> parts = local_calendar(time);
  return parts ? fmt::format("{:%Y-%m-%d %H:%M}", *parts) : "";
}

std::chrono::sys_seconds time_now() {
  return std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());
}

}  // namespace wardsim
