// The flags that train, simulate and shot share.
#pragma once

#include <CLI/CLI.hpp>

#include "training/setup.h"

namespace wardsim {

/// Unlike CLI::Range, it also refuses "nan".
CLI::Validator number_from(double least, double most);

/// `options` must outlive the parse. command.count("--seed") tells whether the user gave a seed.
void add_session_options(CLI::App& command, SessionOptions& options);

}  // namespace wardsim
