#include "training/records/calendar.h"

#include <array>
#include <ctime>

namespace wardsim {
namespace {

constexpr const char* kUtcPattern = "%Y-%m-%dT%H:%M:%SZ";

std::string calendar_text(std::chrono::sys_seconds time, std::tm* (*split)(const std::time_t*, std::tm*),
                          const char* pattern) {
  const std::time_t seconds = time.time_since_epoch().count();
  std::tm parts{};
  std::array<char, 64> text{};
  return {text.data(),
          split(&seconds, &parts) ? std::strftime(text.data(), text.size(), pattern, &parts) : 0};
}

}  // namespace

std::string utc_text(std::chrono::sys_seconds time) { return calendar_text(time, gmtime_r, kUtcPattern); }

std::optional<std::chrono::sys_seconds> parse_utc(const std::string& text) {
  std::tm parts{};
  if (!strptime(text.c_str(), kUtcPattern, &parts)) return std::nullopt;
  const std::chrono::sys_seconds time{std::chrono::seconds(timegm(&parts))};
  return time >= std::chrono::sys_seconds() && utc_text(time) == text ? std::optional(time) : std::nullopt;
}

std::string local_text(std::chrono::sys_seconds time) {
  return calendar_text(time, localtime_r, "%Y-%m-%d %H:%M");
}

std::chrono::sys_seconds time_now() {
  return std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());
}

}  // namespace wardsim
