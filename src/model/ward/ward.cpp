#include "model/ward/ward.h"

#include "model/ward/prop_kinds.h"
#include "model/ward/ward_draft.h"

namespace wardsim {
namespace {

WardSurvey build_ward(const WardDraft& draft) {
  Ward ward{.name = draft.name, .kinds = draft.kinds, .entrance = draft.entrance.value};
  ward.files = files_of_props(ward.kinds);
  connect_rooms(draft, ward);
  furnish_rooms(draft, ward);
  find_points(draft, ward);
  lay_floor(draft, ward);
  std::vector<OutOfReach> out_of_reach = lay_waypoints(draft, ward);
  return {std::move(ward), std::move(out_of_reach)};
}

Result<Ward> if_all_in_reach(WardSurvey&& survey) {
  if (!survey.out_of_reach.empty()) return failure(survey.out_of_reach.front().diagnostic);
  return std::move(survey).ward;
}

}  // namespace

std::optional<RoomId> Ward::room_at(Vec2 point) const {
  for (std::size_t i = 0; i < rooms.size(); ++i)
    if (contains(rooms[RoomId(i)].outline, point)) return RoomId(i);
  for (const Doorway& doorway : doorways)
    if (distance_to(doorway.span, point) <= kWallThicknessM / 2 + 0.01f)
      return glm::dot(point - doorway.span.a, doorway.inward()) >= 0 ? doorway.inner : doorway.outer;
  return std::nullopt;
}

Result<WardSurvey> survey_ward(const std::filesystem::path& path) {
  return attempt(
      [&] { return build_ward(read_ward_draft(XmlFile(path, "ward", 1).root(), path.parent_path())); });
}

Result<WardSurvey> survey_ward_text(std::string_view xml, const std::string& name) {
  return attempt(
      [&] { return build_ward(read_ward_draft(XmlFile(xml, name, "ward", 1).root(), std::nullopt)); });
}

Result<Ward> read_ward(const std::filesystem::path& path) {
  return survey_ward(path).and_then(if_all_in_reach);
}

Result<Ward> read_ward_text(std::string_view xml, const std::string& name) {
  return survey_ward_text(xml, name).and_then(if_all_in_reach);
}

}  // namespace wardsim
