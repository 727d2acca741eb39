// The flags that train, shot and bench share.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include <CLI/CLI.hpp>

#include "view/window/picture.h"
#include "view/window/quality.h"

namespace wardsim {

/// --size WIDTHxHEIGHT, from `least` up.
void add_size_option(CLI::App& command, const std::string& description, PixelSize least,
                     const std::function<void(PixelSize)>& take);

/// --quality low|medium|high. `quality` must outlive the parse.
void add_quality_option(CLI::App& command, const std::string& by_default,
                        std::optional<QualityLevel>& quality);

}  // namespace wardsim
