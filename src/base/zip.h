// Reading a zip archive that is in memory. Every failure is a Refusal that names the file.
#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

struct zip;

namespace wardsim {

constexpr bool is_zip(std::string_view bytes) { return bytes.starts_with("PK\x03\x04"); }

class ZipArchive {
 public:
  /// `bytes` must outlive it. `kind` is its name in messages, such as "workbook".
  ZipArchive(std::string_view bytes, std::string file, std::string_view kind);

  /// Of its files, in the archive's order.
  std::vector<std::string> names() const;
  /// Gives `take` each block of a file, then an empty one; it returns false if they make no sense. False if
  /// there is no such file, in any letter case.
  bool unpack(const std::string& name, const std::function<bool(std::string_view)>& take) const;

  /// Refuses more than kLargestFileBytes.
  void check_size(std::size_t bytes) const;
  [[noreturn]] void refuse(std::string message) const;

 private:
  std::string file_;
  std::string kind_;
  std::unique_ptr<zip, void (*)(zip*)> zip_;
};

}  // namespace wardsim
