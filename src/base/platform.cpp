// For Linux with glibc.
#include "base/platform.h"

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <fstream>
#include <vector>

#include <fcntl.h>
#include <fmt/core.h>
#include <malloc.h>
#include <poll.h>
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

std::filesystem::path xdg_folder(const char* variable, const char* below_home) {
  const char* folder = std::getenv(variable);
  return folder != nullptr && *folder == '/' ? folder : home_folder() / below_home;
}

struct flock lock_on(std::uint64_t byte) {
  return {.l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = static_cast<off_t>(byte), .l_len = 1};
}

}  // namespace

MachineFacts this_machine() {
  utsname names{};
  uname(&names);
  return {.processor = setting_in("/proc/cpuinfo", "model name"),
          .cores = static_cast<int>(usable_cores()),
          .memory_mb = (sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE)) >> 20,
          .system = setting_in("/etc/os-release", "PRETTY_NAME"),
          .kernel = fmt::format("{} {} {}", names.sysname, names.release, names.machine)};
}

unsigned usable_cores() {
  cpu_set_t allowed{};
  sched_getaffinity(0, sizeof allowed, &allowed);
  return std::max(CPU_COUNT(&allowed), 1);
}

std::optional<std::tm> local_calendar(std::chrono::sys_seconds time) {
  const std::time_t seconds = time.time_since_epoch().count();
  std::tm parts{};
  return localtime_r(&seconds, &parts) != nullptr ? std::optional(parts) : std::nullopt;
}

std::error_code make_writable_folder(const std::filesystem::path& folder) {
  std::error_code error;
  std::filesystem::create_directories(folder, error);
  if (!error && access(folder.c_str(), W_OK | X_OK) != 0) error.assign(errno, std::generic_category());
  return error;
}

std::filesystem::path home_folder() {
  const char* home = std::getenv("HOME");
  std::error_code gone;
  return home != nullptr && *home != 0 ? home : std::filesystem::current_path(gone);
}

std::filesystem::path user_folder(UserFolder kind) {
  if (kind == UserFolder::Cache) return xdg_folder("XDG_CACHE_HOME", ".cache");
  if (kind == UserFolder::Config) return xdg_folder("XDG_CONFIG_HOME", ".config");
  return xdg_folder("XDG_DATA_HOME", ".local/share");
}

bool use_temporary_data_folder() {
  std::error_code error;
  std::string folder = std::filesystem::temp_directory_path(error) / "wardsim-data-XXXXXX";
  return !error && mkdtemp(folder.data()) != nullptr && setenv("XDG_DATA_HOME", folder.c_str(), 1) == 0;
}

std::filesystem::path own_program() {
  std::error_code unknown;
  return std::filesystem::read_symlink("/proc/self/exe", unknown);
}

long own_process_id() { return getpid(); }

double resident_mb() {
  std::size_t mapped_pages = 0;
  std::size_t resident_pages = 0;
  std::ifstream("/proc/self/statm") >> mapped_pages >> resident_pages;
  return static_cast<double>(resident_pages) * static_cast<double>(sysconf(_SC_PAGESIZE)) / (1 << 20);
}

void release_freed_memory() { malloc_trim(0); }

bool stderr_is_terminal() { return isatty(STDERR_FILENO) != 0; }

bool has_display() {
  const char* display = std::getenv("DISPLAY");
  return display != nullptr && *display != 0;
}

void restart_on_virtual_display(int width_px, int height_px) {
  std::vector<std::string> words{
      "xvfb-run", "--auto-servernum",
      fmt::format("--server-args=-screen 0 {}x{}x24 -noreset", width_px, height_px), own_program()};
  std::ifstream command_line("/proc/self/cmdline");
  std::string word;
  if (!std::getline(command_line, word, '\0')) return;
  while (std::getline(command_line, word, '\0')) words.push_back(word);
  std::vector<char*> arguments(words.size() + 1);
  std::ranges::transform(words, arguments.begin(), [](std::string& each) { return each.data(); });
  execvp(arguments.front(), arguments.data());
}

Descriptor::Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}

Descriptor& Descriptor::operator=(Descriptor&& other) noexcept {
  std::swap(number_, other.number_);
  return *this;
}

Descriptor::~Descriptor() {
  if (number_ >= 0) close(number_);
}

SilencedStderr::SilencedStderr() : saved_(dup(STDERR_FILENO)) {
  const Descriptor nowhere(open("/dev/null", O_WRONLY | O_CLOEXEC));
  if (saved_.number() >= 0) dup2(nowhere.number(), STDERR_FILENO);
}

SilencedStderr::~SilencedStderr() {
  if (saved_.number() >= 0) dup2(saved_.number(), STDERR_FILENO);
}

ByteLocks::ByteLocks(const std::filesystem::path& file)
    : file_(open(file.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666)) {}

void ByteLocks::lock(std::uint64_t byte) const {
  struct flock wanted = lock_on(byte);
  fcntl(file_.number(), F_OFD_SETLK, &wanted);
}

bool ByteLocks::is_locked(std::uint64_t byte) const {
  struct flock found = lock_on(byte);
  return fcntl(file_.number(), F_OFD_GETLK, &found) == 0 && found.l_type != F_UNLCK;
}

Result<LiveFile> LiveFile::open(const std::filesystem::path& path) {
  Descriptor file(::open(path.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC));
  const int error = file.number() < 0 ? errno : std::filesystem::is_directory(path) ? EISDIR : 0;
  if (error != 0)
    return failure({path.string(), 0, "cannot read: " + std::generic_category().message(error)});
  return LiveFile(std::move(file));
}

std::string LiveFile::read(int wait_ms) {
  // Not read() alone, to which a pipe that nobody has opened yet looks ended.
  pollfd watched{.fd = file_.number(), .events = POLLIN};
  if (ended_ || poll(&watched, 1, wait_ms) <= 0) return {};
  std::string bytes(std::size_t{1} << 16, 0);
  const ssize_t count = ::read(file_.number(), bytes.data(), bytes.size());
  ended_ = count == 0 || (count < 0 && errno != EAGAIN && errno != EINTR);
  bytes.resize(std::max<ssize_t>(count, 0));
  return bytes;
}

}  // namespace wardsim
