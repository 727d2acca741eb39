#include "base/files.h"

#include <algorithm>
#include <array>
#include <cerrno>
#include <memory>
#include <system_error>

#include <fmt/core.h>

#include "base/platform.h"

namespace wardsim {
namespace {

tl::unexpected<Diagnostic> file_failure(const std::filesystem::path& path, std::string_view verb, int error) {
  return failure(
      {path.string(), 0, fmt::format("cannot {}: {}", verb, std::generic_category().message(error))});
}

}  // namespace

Result<std::string> read_file(const std::filesystem::path& path) {
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::fopen(path.c_str(), "rb"), &std::fclose);
  if (!file) return file_failure(path, "read", errno);

  std::error_code no_size;
  const std::uintmax_t size = std::filesystem::file_size(path, no_size);
  bool too_large = !no_size && size > kLargestFileBytes;
  std::string bytes;
  if (!no_size && !too_large) bytes.reserve(size);
  std::array<char, 1 << 16> block{};
  while (!too_large) {
    const std::size_t count = std::fread(block.data(), 1, block.size(), file.get());
    if (count == 0) break;
    too_large = bytes.size() + count > kLargestFileBytes;
    if (!too_large) bytes.append(block.data(), count);
  }
  if (too_large)
    return failure(
        {path.string(), 0, fmt::format("larger than the limit of {} MB", kLargestFileBytes >> 20)});
  if (std::ferror(file.get()) != 0) return file_failure(path, "read", errno);
  return bytes;
}

std::vector<std::filesystem::path> files_in(const std::filesystem::path& folder, std::string_view extension) {
  std::vector<std::filesystem::path> files;
  std::error_code unreadable;
  for (const auto& entry : std::filesystem::directory_iterator(folder, unreadable))
    if (entry.path().extension() == extension) files.push_back(entry.path());
  std::ranges::sort(files);
  return files;
}

OutputFile::OutputFile(std::filesystem::path path) : path_(std::move(path)), draft_(path_) {
  std::error_code error;
  if (path_.has_parent_path()) std::filesystem::create_directories(path_.parent_path(), error);
  // A device or a pipe, such as /dev/stdout, is written in place: renaming would replace it.
  std::error_code absent;
  if (!std::filesystem::is_other(path_, absent)) draft_ += fmt::format(".{}.part", own_process_id());
  if (!error) file_ = std::fopen(draft_.c_str(), "wb");
  if (!file_) error_ = error ? error.value() : errno;
}

OutputFile::~OutputFile() {
  if (file_) std::fclose(file_);
  std::error_code gone;
  if (draft_ != path_) std::filesystem::remove(draft_, gone);
}

void OutputFile::write(std::string_view bytes) {
  if (error_ == 0 && std::fwrite(bytes.data(), 1, bytes.size(), file_) != bytes.size()) error_ = errno;
}

Status OutputFile::commit() {
  if (file_ != nullptr && std::fclose(std::exchange(file_, nullptr)) != 0 && error_ == 0) error_ = errno;
  if (error_ == 0 && draft_ != path_ && std::rename(draft_.c_str(), path_.c_str()) != 0) error_ = errno;
  if (error_ != 0) return file_failure(path_, "write", error_);
  return {};
}

Status write_file(const std::filesystem::path& path, std::string_view bytes) {
  OutputFile file(path);
  file.write(bytes);
  return file.commit();
}

}  // namespace wardsim
