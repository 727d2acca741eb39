// The time of day at which a session began, as text.
#pragma once

#include <chrono>
#include <optional>
#include <string>

namespace wardsim {

/// "2025-03-01T14:05:00Z"
std::string utc_text(std::chrono::sys_seconds time);
/// Takes only what utc_text() writes, from 1970 on.
std::optional<std::chrono::sys_seconds> parse_utc(const std::string& text);

/// "2025-03-01 09:05", in this computer's time zone.
std::string local_text(std::chrono::sys_seconds time);

std::chrono::sys_seconds time_now();

}  // namespace wardsim
