// What a worker's hands did: the only evidence that the hygiene rules look at.
#pragma once

#include <array>
#include <cstddef>
#include <string>
#include <string_view>

namespace wardsim {

enum class TouchKind {
  Area,          ///< Anything outside a patient zone.
  Surroundings,  ///< In a zone, but not the patient.
  Patient,
  Aseptic,
  Fluid,
  AsepticFluid,
  Rub,
  Wash,
  GlovesOn,
  GlovesOff,
  Enter,  ///< Crossing a room's door.
  Exit,
};

constexpr std::array<std::string_view, 12> kTouchKindNames = {
    "area", "surroundings", "patient",   "aseptic",    "fluid", "aseptic+fluid",
    "rub",  "wash",         "gloves_on", "gloves_off", "enter", "exit"};

constexpr std::string_view name_of(TouchKind kind) { return kTouchKindNames[static_cast<std::size_t>(kind)]; }
constexpr bool is_in_zone(TouchKind kind) {
  return kind >= TouchKind::Surroundings && kind <= TouchKind::AsepticFluid;
}
/// Whether the hands met something: the moments fall due between two of these.
constexpr bool is_contact(TouchKind kind) { return kind == TouchKind::Area || is_in_zone(kind); }

struct Touch {
  double time_s = 0;
  std::string agent;
  TouchKind kind = TouchKind::Area;
  std::string zone;  ///< The patient's zone, or the room for a door; otherwise empty.
};

}  // namespace wardsim
