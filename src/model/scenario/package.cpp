#include "model/scenario/package.h"

#include <algorithm>
#include <fstream>
#include <string>

#include <fmt/core.h>

#include "base/files.h"
#include "base/hash.h"
#include "base/paths.h"
#include "base/text.h"
#include "base/xml.h"
#include "base/zip.h"
#include "base/zip_writer.h"

namespace wardsim {
namespace {

constexpr std::size_t kMostPackedFiles = 2000;

bool stays_inside(const std::filesystem::path& name) {
  return name.has_filename() && name.is_relative() &&
         std::ranges::count(name, std::filesystem::path("..")) == 0;
}

std::vector<ZipEntry> packed_files(const std::string& bytes, const std::filesystem::path& path) {
  const ZipArchive archive(bytes, path.string(), "assignment");
  const std::vector<std::string> names = archive.names();
  if (std::ranges::count(names, kAssignmentIndex) == 0)
    archive.refuse(fmt::format("this is a zip, but not an assignment: it has no {}", kAssignmentIndex));
  if (names.size() > kMostPackedFiles)
    archive.refuse(fmt::format("an assignment holds up to {} files", kMostPackedFiles));
  std::vector<ZipEntry> files;
  std::size_t total = 0;
  for (const std::string& name : names) {
    if (name.ends_with('/')) continue;
    if (!stays_inside(name)) archive.refuse(fmt::format("{} would lie outside the assignment", cited(name)));
    std::string& content = files.emplace_back(ZipEntry{name}).bytes;
    archive.unpack(name, [&](std::string_view block) {
      archive.check_size(total += block.size());
      content += block;
      return true;
    });
  }
  return files;
}

/// What is there already is checked, so that a cache that was tidied or edited changes nothing.
Status lay_out(const std::vector<ZipEntry>& files, const std::filesystem::path& folder) {
  return attempt([&] {
    for (const ZipEntry& file : files)
      if (read_file(folder / file.name) != file.bytes) require(write_file(folder / file.name, file.bytes));
  });
}

UnpackedAssignment read_assignment_index(const std::filesystem::path& folder) {
  const XmlFile index(folder / kAssignmentIndex, "assignment", kAssignmentVersion);
  const XmlElement root = index.root();
  const auto file = [&](const XmlElement& element, const char* attribute) {
    const std::string name = element.text(attribute);
    if (std::error_code error; !stays_inside(name) || !std::filesystem::exists(folder / name, error))
      element.refuse(fmt::format("there is no {} in this assignment", cited(name)));
    return folder / name;
  };
  root.allow({"version", "choices", "ward", "log"}, {"base", "content"});
  UnpackedAssignment unpacked{.folder = folder, .choices = file(root, "choices"), .ward = file(root, "ward")};
  if (root.has("log")) unpacked.log = file(root, "log");
  for (const XmlElement& base : root.children("base")) {
    base.allow({"file"});
    unpacked.bases.push_back(file(base, "file"));
  }
  for (const XmlElement& content : root.children("content")) {
    content.allow({"folder"});
    unpacked.content.push_back(file(content, "folder"));
  }
  return unpacked;
}

}  // namespace

bool is_packed(const std::filesystem::path& path) {
  // A pipe can be read only once.
  if (std::error_code error; !std::filesystem::is_regular_file(path, error)) return false;
  std::string start(4, '\0');
  std::ifstream(path, std::ios::binary).read(start.data(), static_cast<std::streamsize>(start.size()));
  return is_zip(start);
}

Result<UnpackedAssignment> unpack_assignment(const std::filesystem::path& path) {
  return attempt([&] {
    const std::string bytes = require(read_file(path));
    const std::vector<ZipEntry> files = packed_files(bytes, path);
    const std::string name = fmt::format("assignments/{:016x}", stable_hash(bytes));
    std::filesystem::path folder = cache_folder() / name;
    if (!lay_out(files, folder)) {
      folder = data_folder() / name;
      require(lay_out(files, folder));
    }
    return require(attempt([&] { return read_assignment_index(folder); }).map_error([&](Diagnostic cause) {
      return Diagnostic{path.string(), 0, std::move(cause.message)};
    }));
  });
}

}  // namespace wardsim
