#include "base/zip.h"

#include <fmt/core.h>
#include <zip.h>

#include "base/files.h"
#include "base/result.h"
#include "base/text.h"

namespace wardsim {

ZipArchive::ZipArchive(std::string_view bytes, std::string file, std::string_view kind)
    : file_(std::move(file)), kind_(kind), zip_(nullptr, &zip_discard) {
  zip_source_t* source = zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr);
  zip_.reset(zip_open_from_source(source, ZIP_RDONLY, nullptr));
  if (zip_) return;
  zip_source_free(source);
  refuse(fmt::format("the {} is damaged or cut short", kind_));
}

std::vector<std::string> ZipArchive::names() const {
  std::vector<std::string> names;
  for (zip_int64_t i = 0; i < zip_get_num_entries(zip_.get(), 0); ++i)
    if (const char* name = zip_get_name(zip_.get(), i, 0);
        name != nullptr && !std::string_view(name).ends_with('/'))
      names.emplace_back(name);
  return names;
}

bool ZipArchive::unpack(const std::string& name, const std::function<bool(std::string_view)>& take) const {
  zip_stat_t stat{};
  if (zip_stat(zip_.get(), name.c_str(), 0, &stat) != 0 &&
      zip_stat(zip_.get(), name.c_str(), ZIP_FL_NOCASE, &stat) != 0)
    return false;
  check_size(stat.size);
  const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> entry(zip_fopen_index(zip_.get(), stat.index, 0),
                                                                &zip_fclose);
  std::string block(1 << 16, '\0');
  for (std::size_t total = 0;;) {
    const zip_int64_t size = entry ? zip_fread(entry.get(), block.data(), block.size()) : -1;
    if (size < 0 || !take({block.data(), static_cast<std::size_t>(size)}))
      refuse(fmt::format("the {} is damaged, in {}", kind_, cited(name)));
    if (size == 0) return true;
    total += size;
    check_size(total);
  }
}

void ZipArchive::check_size(std::size_t bytes) const {
  if (bytes > kLargestFileBytes)
    refuse(fmt::format("unpacks to more than the limit of {} MB", kLargestFileBytes >> 20));
}

void ZipArchive::refuse(std::string message) const { throw Refusal({file_, 0, std::move(message)}); }

}  // namespace wardsim
