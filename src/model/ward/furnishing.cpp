// Puts each room's fixtures and spots on the ward's plan.
#include <algorithm>

#include <fmt/core.h>

#include "model/ward/ward_draft.h"

namespace wardsim {
namespace {

/// Things on a wall have their origin exactly on it, so look just in front.
Vec2 just_ahead(const Placement& placement) { return placement.apply(Vec2(0.03f, 0)); }

class RoomFurnisher {
 public:
  RoomFurnisher(const WardDraft& draft, Ward& ward, RoomId room)
      : draft_(&draft), ward_(&ward), id_(room), room_(&ward.rooms[room]) {}

  void furnish(bool first_of_type) {
    const RoomTypeDraft& type = draft_->types[room_->type];
    std::vector<FixtureId> inside;
    for (const auto& [furnishing, line] : type.furnishings) {
      const Placement placement = room_->placement.apply(furnishing.placement);
      const RoomId holder = room_holding(placement, line);
      const FixtureId fixture =
          ward_->fixtures.add({furnishing.kind, placement, holder, std::nullopt, furnishing.popularity});
      std::vector<Furnishing>& listed = ward_->types[ward_->rooms[holder].type].furnishings;
      if (ward_->kinds[furnishing.kind].model) continue;  // It is neither baked nor used.
      if (holder != id_) listed.push_back({furnishing.kind, placement, furnishing.label});
      if (holder == id_ && first_of_type) listed.push_back(furnishing);
      if (holder == id_) inside.push_back(fixture);
      for (const Stance& stance : ward_->kinds[furnishing.kind].stances)
        if (!stance.optional) add_spot({stance.name, fixture, holder, placement.apply(stance.placement)});
    }
    for (const auto& [stance, line] : type.spots) {
      const Placement placement = room_->placement.apply(stance.placement);
      add_spot({stance.name, std::nullopt, room_holding(placement, line), placement});
    }
    if (room_->use != RoomUse::Patient) return;
    add_zones(inside);
    require_spot("dispenser", true);
    require_spot("dispenser", false);
    require_spot("chart", false);
  }

 private:
  RoomId room_holding(const Placement& placement, int line) const {
    if (contains(room_->outline, just_ahead(placement))) return id_;
    const std::optional<RoomId> outside = ward_->room_at(just_ahead(placement));
    if (!room_->door || !outside || !is_open_area(ward_->rooms[*outside].use))
      draft_->refuse(line,
                     fmt::format("in {} this is {}, or faces into a wall", room_->name,
                                 room_->door ? "neither in the room nor in a corridor" : "outside the area"));
    return *outside;
  }

  void add_spot(Spot spot) { room_->spots.push_back(ward_->spots.add(std::move(spot))); }

  void require_spot(std::string_view stance, bool inside) const {
    const auto serves = [&](SpotId id) {
      return ward_->spots[id].stance == stance && (ward_->spots[id].room == id_) == inside;
    };
    if (std::ranges::none_of(room_->spots, serves))
      draft_->refuse(draft_->rooms[id_].line,
                     fmt::format("the type of the patient room {} needs a {} {} its door", room_->name,
                                 stance, inside ? "inside" : "outside"));
  }

  void add_zones(const std::vector<FixtureId>& fixtures) {
    constexpr std::size_t kMostBeds = 26;
    for (const FixtureId id : fixtures) {
      if (ward_->kinds[ward_->fixtures[id].kind].name != "bed") continue;
      const char letter = static_cast<char>('A' + room_->zones.size());
      room_->zones.push_back(ward_->zones.add({fmt::format("{}/{}", room_->name, letter), id_, id}));
    }
    if (room_->zones.empty() || room_->zones.size() > kMostBeds)
      draft_->refuse(draft_->rooms[id_].line,
                     fmt::format("the patient room {} needs from 1 to {} beds", room_->name, kMostBeds));
    for (const FixtureId id : fixtures) {
      Fixture& fixture = ward_->fixtures[id];
      fixture.zone = std::ranges::min(room_->zones, {}, [&](ZoneId zone) {
        return glm::distance(ward_->fixtures[ward_->zones[zone].bed].placement.position,
                             fixture.placement.position);
      });
    }
  }

  const WardDraft* draft_;
  Ward* ward_;
  RoomId id_;
  Room* room_;
};

}  // namespace

void furnish_rooms(const WardDraft& draft, Ward& ward) {
  std::vector<bool> furnished(ward.types.size());
  for (const RoomId id : ward.rooms.ids()) {
    const std::size_t type = ward.rooms[id].type.index();
    RoomFurnisher(draft, ward, id).furnish(!furnished[type]);
    furnished[type] = true;
  }
}

}  // namespace wardsim
