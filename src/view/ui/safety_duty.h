// A safety round on screen: the rooms to check, what is aimed at, and the flags.
#pragma once

#include <memory>

#include "view/ui/duty.h"

namespace wardsim {

std::unique_ptr<Duty> make_safety_duty();

}  // namespace wardsim
