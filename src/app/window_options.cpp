#include "app/window_options.h"

#include <sstream>

#include <fmt/core.h>

namespace wardsim {

void add_size_option(CLI::App& command, const std::string& description, PixelSize least,
                     const std::function<void(PixelSize)>& take) {
  const auto parse = [least, take](const std::string& text) {
    constexpr int most = 8192;
    std::istringstream words(text);
    PixelSize size;
    char by = 0;
    words >> size.width >> by >> size.height;
    if (words.fail() || !words.eof() || (by != 'x' && by != 'X') || size.width < least.width ||
        size.height < least.height || std::max(size.width, size.height) > most)
      throw CLI::ValidationError("--size", fmt::format("expected WIDTHxHEIGHT, from {}x{} to {}x{}",
                                                       least.width, least.height, most, most));
    take(size);
  };
  command.add_option_function<std::string>("--size", parse, description)->type_name("WxH");
}

void add_quality_option(CLI::App& command, std::optional<Renderer>& renderer) {
  const auto parse = [&renderer](const std::string& name) {
    if (name != "software" && name != "gpu")
      throw CLI::ValidationError("--quality", "expected software or gpu");
    renderer = name == "gpu" ? Renderer::Gpu : Renderer::Software;
  };
  command
      .add_option_function<std::string>(
          "--quality", parse, "gpu has MSAA and anisotropic filtering (default: what suits the machine)")
      ->type_name("software|gpu");
}

}  // namespace wardsim
