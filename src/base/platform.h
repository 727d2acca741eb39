// All that wardsim asks of the operating system, beyond the standard library and SDL. A port replaces
// platform.cpp, and the two lines of view/window/desktop.cpp that name X11.
#pragma once

#include <chrono>
#include <cstdint>
#include <ctime>
#include <filesystem>
#include <optional>
#include <string>
#include <system_error>
#include <utility>

#include "base/result.h"

namespace wardsim {

struct MachineFacts {
  std::string processor;
  int cores = 0;  ///< That this process may use.
  long memory_mb = 0;
  std::string system;
  std::string kernel;
};

/// Whatever cannot be read is "unknown".
MachineFacts this_machine();
/// At least 1.
unsigned usable_cores();
/// In the user's time zone.
std::optional<std::tm> local_calendar(std::chrono::sys_seconds time);

enum class UserFolder { Cache, Config, Data };

/// Makes a folder if it is missing, and says why no file could be made in it, if none could.
std::error_code make_writable_folder(const std::filesystem::path& folder);
std::filesystem::path home_folder();
/// Where every program keeps such files.
std::filesystem::path user_folder(UserFolder kind);
/// Makes a private, temporary folder, which is the user's folder for data until this process ends. Call it
/// before any thread is started.
bool use_temporary_data_folder();

/// Empty if it cannot be told.
std::filesystem::path own_program();
long own_process_id();
double resident_mb();
/// Hands back to the system what the allocator is keeping for later.
void release_freed_memory();
bool stderr_is_terminal();
bool has_display();
/// Replaces this process with its own command line, run on a display in memory. Returns only if it cannot.
void restart_on_virtual_display(int width_px, int height_px);

/// An open file of the system's.
class Descriptor {
 public:
  explicit Descriptor(int number) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept;
  Descriptor& operator=(Descriptor&& other) noexcept;
  ~Descriptor();

  /// Negative if it could not be opened.
  int number() const { return number_; }

 private:
  int number_;
};

/// While it lives, nothing that any library writes to stderr is shown.
class SilencedStderr {
 public:
  SilencedStderr();
  ~SilencedStderr();

 private:
  Descriptor saved_;
};

/// Locks on single bytes of a file, which the system drops when their holder ends, however it ends. Where the
/// file cannot be made, nothing is locked.
class ByteLocks {
 public:
  explicit ByteLocks(const std::filesystem::path& file);

  /// For as long as this object lives. `byte` is below 2^62.
  void lock(std::uint64_t byte) const;
  /// By any other object, in any process.
  bool is_locked(std::uint64_t byte) const;

 private:
  Descriptor file_;
};

/// A file or a pipe, read as its bytes come. Neither opening nor reading waits on a silent writer.
class LiveFile {
 public:
  static Result<LiveFile> open(const std::filesystem::path& path);

  /// Up to 64 kB of what has come, waiting at most `wait_ms` for any.
  std::string read(int wait_ms);
  /// The file has been read to its end, or the pipe's writer has come and gone.
  bool has_ended() const { return ended_; }

 private:
  explicit LiveFile(Descriptor file) : file_(std::move(file)) {}

  Descriptor file_;
  bool ended_ = false;
};

}  // namespace wardsim
