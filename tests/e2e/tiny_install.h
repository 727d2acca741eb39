// The program, installed with a ward of one room in place of its own scenarios and logs.
#pragma once

#include <filesystem>

#include "support/scratch.h"

namespace wardsim {

/// In each log the nurse N1 is in R1 from 100 s to 115 s, and looks in again so that this is the busy
/// stretch. The doctor Δ2 comes much later. Everyone shakes hands, rubs before and does nothing after, so a
/// visit gives moment 1 with a rub, then moment 4 missed. The tutorial is one such visit by Sam; the first
/// lesson is that, and then one with no rub.
class TinyInstall {
 public:
  TinyInstall();

  std::filesystem::path program() const { return prefix_.path("wardsim"); }
  std::filesystem::path path(std::string_view name) const { return prefix_.path(name); }

 private:
  Scratch prefix_;
};

}  // namespace wardsim
