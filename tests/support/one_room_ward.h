// The least ward that a log can play in: the room R1, with one bed, off a short corridor.
#pragma once

#include <string_view>

namespace wardsim {

constexpr std::string_view kOneRoomWard = R"(<ward version="1" name="Tiny">
  <room-type id="room" use="patient" outline="0 0, 4.4 0, 4.4 4.6, 0 4.6">
    <door at="1.1 0" width="1.5"/>
    <fixture kind="chart" at="2.25 -0.15" turn="-90"/>
    <fixture kind="dispenser" at="2.69 -0.15" turn="-90"/>
    <fixture kind="dispenser" at="2.3 0" turn="90"/>
    <fixture kind="bed" at="4.32 2.75" turn="180"/>
  </room-type>
  <area name="Corridor" outline="0 0, 7 0, 7 3, 0 3">
    <exit at="0 1.5" width="1.6"/>
  </area>
  <room name="R1" type="room" at="2 3.15" turn="0"/>
  <entrance at="1 1.5" turn="0"/>
</ward>)";

}  // namespace wardsim
