#include "view/window/picture.h"

#include <algorithm>
#include <cassert>

#include <stb_image_write.h>

#include "base/files.h"

namespace wardsim {

void Picture::paste(const Picture& tile, int left, int top) {
  assert(left + tile.size.width <= size.width && top + tile.size.height <= size.height);
  for (int row = 0; row < tile.size.height; ++row)
    std::copy_n(&tile.rgb[3 * row * tile.size.width], 3 * tile.size.width,
                &rgb[3 * ((top + row) * size.width + left)]);
}

Status write_png(const std::filesystem::path& path, const Picture& picture) {
  OutputFile file(path);
  const auto append = [](void* output, void* bytes, int count) {
    static_cast<OutputFile*>(output)->write(
        {static_cast<const char*>(bytes), static_cast<std::size_t>(count)});
  };
  if (stbi_write_png_to_func(append, &file, picture.size.width, picture.size.height, 3, picture.rgb.data(),
                             0) == 0)
    return failure({.file = path, .message = "there is not enough memory to encode the picture"});
  return file.commit();
}

}  // namespace wardsim
