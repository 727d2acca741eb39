// A drill on the ward of one room, whose corridor is 7 m by 3 m with the exit at its west end.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "support/one_room_ward.h"
#include "support/scratch.h"

namespace wardsim {

inline std::filesystem::path write_small_drill(const Scratch& scratch, std::string_view content) {
  scratch.write("ward.xml", kOneRoomWard);
  return scratch.write("drill.xml", R"(<drill version="1" title="&lt;b>Small" limit="60">
    <ward file="ward.xml"/><door name="West" at="0 1.5"/>)" +
                                        std::string(content) + "</drill>");
}

}  // namespace wardsim
