#include "model/props/prop_files.h"

#include <algorithm>
#include <memory>

#include <fmt/core.h>
#include <stb_image.h>
#include <stb_image_resize.h>

#include "base/files.h"

namespace wardsim {
namespace {

constexpr std::uintmax_t kMostPropMegabytes = 64;
constexpr int kLargestTexturePx = 8192;
constexpr int kKeptTexturePx = 1024;

}  // namespace

PropFiles::PropFiles(const std::filesystem::path& folder)
    : folder_((std::filesystem::absolute(folder.empty() ? "." : folder) / "").lexically_normal()) {}

std::optional<std::filesystem::path> PropFiles::find(std::string path) const {
  std::ranges::replace(path, '\\', '/');
  std::filesystem::path whole = (folder_ / path).lexically_normal();
  std::error_code unreadable;
  if (!whole.string().starts_with(folder_.string()) || !std::filesystem::is_regular_file(whole, unreadable))
    return std::nullopt;
  return whole;
}

std::string PropFiles::read(const std::filesystem::path& path) {
  if (std::ranges::find(used_, path) == used_.end()) {
    std::error_code unreadable;
    const std::uintmax_t size = std::filesystem::file_size(path, unreadable);
    bytes_ += unreadable ? 0 : size;
    used_.push_back(path);
  }
  if (bytes_ > kMostPropMegabytes << 20)
    throw Refusal(
        {path.string(), 0, fmt::format("a model's files may have {} MB in all", kMostPropMegabytes)});
  return require(read_file(path));
}

PropTexture decode_texture(std::string_view bytes, const std::string& name) {
  const auto* const data = reinterpret_cast<const stbi_uc*>(bytes.data());
  const int size = static_cast<int>(bytes.size());
  int width = 0;
  int height = 0;
  int channels = 0;
  const bool is_known = bytes.starts_with("\x89PNG") || bytes.starts_with("\xFF\xD8");
  if (!is_known || stbi_info_from_memory(data, size, &width, &height, &channels) == 0)
    throw Refusal({name, 0, "a texture must be a PNG or a JPEG"});
  if (std::max(width, height) > kLargestTexturePx)
    throw Refusal({name, 0, fmt::format("a texture may have {} pixels each way", kLargestTexturePx)});
  const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(
      stbi_load_from_memory(data, size, &width, &height, &channels, 4), stbi_image_free);
  if (!pixels) throw Refusal({name, 0, "this texture is damaged"});
  PropTexture texture{std::min(width, kKeptTexturePx), std::min(height, kKeptTexturePx)};
  texture.rgba.resize(std::size_t{4} * texture.width * texture.height);
  if (texture.width == width && texture.height == height)
    std::copy_n(pixels.get(), texture.rgba.size(), texture.rgba.begin());
  else
    stbir_resize_uint8(pixels.get(), width, height, 0, texture.rgba.data(), texture.width, texture.height, 0,
                       4);
  return texture;
}

}  // namespace wardsim
