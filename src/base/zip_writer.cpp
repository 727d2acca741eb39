#include "base/zip_writer.h"

#include <memory>

#include <zip.h>

namespace wardsim {
namespace {

/// 1 January 1980, as MS-DOS counts: the earliest date that a zip can hold.
constexpr zip_uint16_t kFirstDosDate = (1 << 5) | 1;

bool add_zip_entry(zip_t* archive, const ZipEntry& entry) {
  zip_source_t* source = zip_source_buffer(archive, entry.bytes.data(), entry.bytes.size(), 0);
  const zip_int64_t index = source ? zip_file_add(archive, entry.name.c_str(), source, ZIP_FL_ENC_GUESS) : -1;
  if (index < 0) zip_source_free(source);
  return index >= 0 && zip_set_file_compression(archive, index, ZIP_CM_DEFLATE, 6) == 0 &&
         zip_file_set_dostime(archive, index, 0, kFirstDosDate, 0) == 0;
}

}  // namespace

Result<std::string> zip_of(std::span<const ZipEntry> entries) {
  const auto cannot = [](const std::string& cause) {
    return failure({.message = "cannot make a zip: " + cause});
  };
  const std::unique_ptr<zip_source_t, void (*)(zip_source_t*)> memory(
      zip_source_buffer_create(nullptr, 0, 0, nullptr), zip_source_free);
  std::unique_ptr<zip_t, void (*)(zip_t*)> archive(
      memory ? zip_open_from_source(memory.get(), ZIP_TRUNCATE, nullptr) : nullptr, zip_discard);
  if (!archive) return cannot("out of memory");
  // The archive takes its source with it when it closes.
  zip_source_keep(memory.get());
  for (const ZipEntry& entry : entries)
    if (!add_zip_entry(archive.get(), entry)) return cannot(entry.name + ": " + zip_strerror(archive.get()));
  zip_t* closing = archive.release();
  if (zip_close(closing) != 0) {
    archive.reset(closing);
    return cannot(zip_strerror(closing));
  }

  zip_stat_t made;
  if (zip_source_stat(memory.get(), &made) != 0 || zip_source_open(memory.get()) != 0)
    return cannot("it is lost");
  std::string bytes(made.size, '\0');
  const zip_int64_t read = zip_source_read(memory.get(), bytes.data(), bytes.size());
  zip_source_close(memory.get());
  if (read != static_cast<zip_int64_t>(bytes.size())) return cannot("it is cut short");
  return bytes;
}

}  // namespace wardsim
