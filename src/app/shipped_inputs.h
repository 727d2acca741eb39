// Lets a command name a file that comes with the program from any directory, as the manual's examples do.
#pragma once

#include <CLI/CLI.hpp>

namespace wardsim {

/// In every input of `command` and its subcommands, a name such as scenarios/classic.xml that is not there
/// becomes the one that comes with the program.
void accept_shipped_inputs(CLI::App& command);

}  // namespace wardsim
