#include "app/window_options.h"

#include <algorithm>
#include <sstream>

#include <fmt/core.h>

#include "base/names.h"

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

void add_quality_option(CLI::App& command, const std::string& by_default,
                        std::optional<QualityLevel>& quality) {
  const auto parse = [&quality](const std::string& name) {
    const std::string level = name == "software" ? "medium" : name == "gpu" ? "high" : name;
    quality = value_named<QualityLevel>(kQualityNames, level);
    if (!quality) throw CLI::ValidationError("--quality", "expected low, medium or high");
  };
  command
      .add_option_function<std::string>(
          "--quality", parse,
          fmt::format("medium (or software) smooths edges; high (or gpu) has MSAA, anisotropic filtering and "
                      "finer detail (default: {})",
                      by_default))
      ->type_name("low|medium|high");
}

}  // namespace wardsim
