// The steps of the instructor's screen.
#pragma once

#include <memory>

#include "view/instructor/desk.h"

namespace wardsim {

std::unique_ptr<InstructorStep> make_log_step();
std::unique_ptr<InstructorStep> make_ward_step();
std::unique_ptr<InstructorStep> make_session_step();
std::unique_ptr<InstructorStep> make_director_step();
std::unique_ptr<InstructorStep> make_preview_step();
std::unique_ptr<InstructorStep> make_save_step();
std::unique_ptr<InstructorStep> make_class_step();

}  // namespace wardsim
