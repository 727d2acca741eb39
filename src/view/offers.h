// The scenarios and logs that the menu offers.
#pragma once

#include <filesystem>
#include <string>

#include "model/scenario/stage.h"
#include "view/ui/choose_screen.h"

namespace wardsim {

/// A shipped log's name in words, such as "Day 3"; any other log's file name.
std::string log_title(const std::filesystem::path& log);

/// What the stage was made from.
Selection selection_of(const Stage& stage);

/// Offers the shipped files, and the stage's own if they are the user's.
ChooseScreen make_choose_screen(const Stage& stage);

}  // namespace wardsim
