// The commands, one to a file. Each adds itself to the command line with a callback that does its job.
// A callback reports bad input by letting a Refusal out (see require()); main prints it and exits with 1.
#pragma once

#include <CLI/CLI.hpp>

namespace wardsim {

void add_train_command(CLI::App& app);
void add_simulate_command(CLI::App& app);
void add_shot_command(CLI::App& app);
void add_moments_command(CLI::App& app);
void add_score_command(CLI::App& app);
void add_log_command(CLI::App& app);
void add_ward_command(CLI::App& app);
void add_crowd_command(CLI::App& app);
void add_records_command(CLI::App& app);
void add_bench_command(CLI::App& app);
void add_plan_command(CLI::App& app);
void add_assignment_command(CLI::App& app);
void add_cleaning_command(CLI::App& app);
void add_drill_command(CLI::App& app);
void add_mocap_command(CLI::App& app);
void add_bake_command(CLI::App& app);

/// What `wardsim` does with no command.
void open_main_menu();

}  // namespace wardsim
