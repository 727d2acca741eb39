#include "model/ward/ward.h"

#include "model/ward/ward_draft.h"

namespace wardsim {

std::optional<RoomId> Ward::room_at(Vec2 point) const {
  for (std::size_t i = 0; i < rooms.size(); ++i)
    if (contains(rooms[RoomId(i)].outline, point)) return RoomId(i);
  for (const Doorway& doorway : doorways)
    if (distance_to(doorway.span, point) <= kWallThicknessM / 2 + 0.01f)
      return glm::dot(point - doorway.span.a, doorway.inward()) >= 0 ? doorway.inner : doorway.outer;
  return std::nullopt;
}

Result<Ward> read_ward(const std::filesystem::path& path) {
  return attempt([&] {
    const WardDraft draft = read_ward_draft(path);
    Ward ward{.name = draft.name, .kinds = draft.kinds, .entrance = draft.entrance.value};
    connect_rooms(draft, ward);
    furnish_rooms(draft, ward);
    find_points(draft, ward);
    lay_floor(draft, ward);
    add_optional_spots(ward);
    lay_waypoints(draft, ward);
    return ward;
  });
}

}  // namespace wardsim
