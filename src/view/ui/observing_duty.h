// Watching staff and recording on the phone: the tutorial, a lesson, practice or an exam.
#pragma once

#include <memory>

#include "view/ui/duty.h"

namespace wardsim {

std::unique_ptr<Duty> make_observing_duty(Session& session);

}  // namespace wardsim
