// Saving what an instructor has set up as one file, which read_scenario() opens on any machine.
#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <string_view>

#include "model/scenario/package.h"
#include "model/scenario/stage.h"

namespace wardsim {

/// Those of the modes that an instructor can set; they end Mode's list.
constexpr std::span<const std::string_view> kAssignedModeNames =
    std::span(kModeNames).subspan(static_cast<std::size_t>(Mode::Practice));

/// Packs the stage's repaired log, its ward, and its scenario's source files. Over those go the scenario's
/// title, description, mode, session, compliance, busyness and direction as they are now, and the stage's
/// mapping of rooms.
Status write_assignment(const Stage& stage, const std::filesystem::path& path);

/// What write_assignment() puts over the source files, as a scenario.
std::string choices_xml(const Stage& stage);

/// Such as "Week-3-exam.assignment".
std::string assignment_file_name(std::string_view title);

/// A few lines on what a student will get.
std::string assignment_summary(const Stage& stage);

}  // namespace wardsim
