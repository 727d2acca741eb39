// Pixels read back from the renderer.
#pragma once

#include <cstdint>
#include <filesystem>
#include <vector>

#include "base/result.h"

namespace wardsim {

struct PixelSize {
  int width = 0;
  int height = 0;

  float aspect() const { return static_cast<float>(width) / height; }
  bool operator==(const PixelSize&) const = default;
};

struct Picture {
  explicit Picture(PixelSize pixels) : size(pixels), rgb(std::size_t{3} * size.width * size.height) {}

  /// Copies in `tile`, which must fit, with its top left corner at the given pixel.
  void paste(const Picture& tile, int left, int top);

  PixelSize size;
  std::vector<std::uint8_t> rgb;  ///< Rows from the top.
};

Status write_png(const std::filesystem::path& path, const Picture& picture);

}  // namespace wardsim
