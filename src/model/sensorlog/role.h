// What someone is on the ward: WHO's four job categories, and the two kinds of people who are not staff.
#pragma once

#include <array>
#include <cstddef>
#include <string_view>

namespace wardsim {

enum class Role { Nurse, Auxiliary, Doctor, Other, Patient, Visitor };

constexpr std::array<std::string_view, 6> kRoleNames = {"nurse", "auxiliary", "doctor",
                                                        "other", "patient",   "visitor"};
constexpr std::array<Role, 4> kJobRoles = {Role::Nurse, Role::Auxiliary, Role::Doctor, Role::Other};

constexpr std::string_view name_of(Role role) { return kRoleNames[static_cast<std::size_t>(role)]; }
constexpr bool is_staff(Role role) { return role != Role::Patient && role != Role::Visitor; }

/// The job category of a title as a hospital writes it, such as "Day Providers" or "RN". Always one of
/// kJobRoles.
Role job_role(std::string_view title);

}  // namespace wardsim
