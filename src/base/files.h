// Reading and writing whole files.
#pragma once

#include <cstddef>
#include <cstdio>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.h"

namespace wardsim {

constexpr std::size_t kLargestFileBytes = std::size_t{512} << 20;

/// The bytes of a file or a pipe. Refuses more than kLargestFileBytes.
Result<std::string> read_file(const std::filesystem::path& path);

/// Those with this extension, in order of name. A folder that cannot be read has none.
std::vector<std::filesystem::path> files_in(const std::filesystem::path& folder, std::string_view extension);

/// A file that appears whole at commit(), or not at all. Missing folders are made.
class OutputFile {
 public:
  explicit OutputFile(std::filesystem::path path);
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;
  ~OutputFile();

  /// A failure is remembered and reported by commit().
  void write(std::string_view bytes);
  Status commit();

 private:
  std::filesystem::path path_;
  std::filesystem::path draft_;
  std::FILE* file_ = nullptr;
  int error_ = 0;
};

Status write_file(const std::filesystem::path& path, std::string_view bytes);

}  // namespace wardsim
