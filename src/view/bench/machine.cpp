#include "view/bench/machine.h"

#include <fstream>
#include <string_view>

#include <fmt/core.h>
#include <sched.h>
#include <sys/utsname.h>
#include <unistd.h>

namespace wardsim {
namespace {

/// From the first line such as `key : value` or `key="value"`.
std::string setting_in(const char* file, std::string_view key) {
  std::ifstream lines(file);
  for (std::string line; std::getline(lines, line);) {
    const std::size_t first = line.find_first_not_of("\t :=\"", key.size());
    if (line.starts_with(key) && first != std::string::npos)
      return line.substr(first, line.find_last_not_of("\" ") + 1 - first);
  }
  return "unknown";
}

}  // namespace

MachineFacts this_machine() {
  cpu_set_t allowed{};
  sched_getaffinity(0, sizeof allowed, &allowed);
  utsname names{};
  uname(&names);
  return {.processor = setting_in("/proc/cpuinfo", "model name"),
          .cores = CPU_COUNT(&allowed),
          .memory_mb = (sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE)) >> 20,
          .system = setting_in("/etc/os-release", "PRETTY_NAME"),
          .kernel = fmt::format("{} {} {}", names.sysname, names.release, names.machine)};
}

BuildFacts this_build() {
  BuildFacts build{.version = WARDSIM_VERSION, .compiler = __VERSION__, .type = WARDSIM_BUILD_TYPE};
#ifndef __clang__
  build.compiler.insert(0, "g++ ");
#endif
#ifdef __OPTIMIZE__
  build.optimised = true;
#endif
  return build;
}

}  // namespace wardsim
