#include "art/interior/ward_art.h"

#include <algorithm>
#include <cmath>
#include <mutex>

#include "art/interior/building/building.h"
#include "art/interior/building/wall_tops.h"
#include "art/interior/light/baker.h"
#include "art/interior/placing.h"
#include "art/interior/prints/atlas.h"
#include "base/files.h"
#include "source_hash.h"

namespace wardsim::interior {
namespace {

constexpr float kSunElevationRad = 0.65f;

/// Room types that are baked together: one closed type, or all the open areas.
struct Space {
  std::vector<RoomTypeId> types;
  float work = 0;  ///< In proportion to the time that it takes.
};

std::vector<Space> spaces_of(const Ward& ward) {
  std::vector<Space> spaces(1);
  for (const RoomTypeId id : ward.types.ids()) {
    if (std::ranges::count(ward.rooms, id, &Room::type) == 0) continue;
    const RoomType& type = ward.types[id];
    Space& space = is_open_area(type.use) ? spaces.front() : spaces.emplace_back();
    space.types.push_back(id);
    space.work +=
        signed_area(type.outline) * (is_open_area(type.use) ? 1 : 2) + 2.f * type.furnishings.size();
  }
  std::erase_if(spaces, [](const Space& space) { return space.types.empty(); });
  return spaces;
}

std::uint64_t key_of(const Brief& brief, std::uint64_t key) {
  const RoomType& type = brief.type;
  key = content_key(key, type.name, type.use, type.outline, brief.door_labels, brief.clinical);
  for (const Opening& gap : type.openings)
    key = content_key(key, gap.kind, gap.edge, gap.from_m, gap.to_m, gap.sill_m, gap.head_m);
  for (const Furnishing& furnishing : type.furnishings) {
    const FixtureKind& kind = brief.kinds[furnishing.kind];
    key = content_key(key, kind.name, kind.solids, furnishing.placement, furnishing.label);
  }
  return key;
}

/// Past the size of a large ward's corridors, the texels grow so that their number hardly does.
float detail_share(const std::vector<Brief>& briefs, Finish finish) {
  constexpr float kDraftShare = 1.f / 3;
  constexpr float kFullDetailM2 = 600;
  float area_m2 = 0;
  for (const Brief& brief : briefs) area_m2 += signed_area(brief.type.outline);
  return std::clamp(std::sqrt(kFullDetailM2 / area_m2), 0.25f, finish == Finish::Full ? 1 : kDraftShare);
}

BakeSettings settings_for(const RoomType& type, const Lighting& lighting, float share) {
  BakeSettings settings{.level = type.use == RoomUse::Patient ? lighting.room_level : lighting.work_level,
                        .texels_per_m = share * (type.use == RoomUse::Patient ? 40 : 28),
                        .ray_share = share};
  if (const std::optional<float> heading = sun_heading_rad(type))
    settings.sun = {to_world(direction_of(*heading) * std::cos(kSunElevationRad), std::sin(kSunElevationRad)),
                    lighting.sun};
  return settings;
}

/// Lays out the prints that the rooms use, and points their vertices at them.
Image place_prints(Table<RoomTypeId, RoomArt>& types, const ArtCache& cache) {
  std::vector<Print> prints;
  for (const RoomArt& room : types)
    for (const PrintUse& use : room.prints) prints.push_back(use.print);
  std::ranges::sort(prints);
  prints.erase(std::ranges::unique(prints).begin(), prints.end());
  Atlas atlas = cache.fetch("prints", content_key(kSourceHash, prints), [&] { return draw_atlas(prints); });
  for (RoomArt& room : types)
    for (const PrintUse& use : room.prints) {
      const Rect& place = atlas.places[std::ranges::lower_bound(prints, use.print) - prints.begin()];
      for (Vertex& vertex : std::span(room.vertices).subspan(use.vertices.first, use.vertices.count))
        vertex.pattern_uv = place.low + vertex.pattern_uv * place.size();
    }
  return std::move(atlas.image);
}

/// Passes on the progress of many threads, in order and in steps large enough to matter.
class Meter {
 public:
  Meter(const Progress& progress, float all_work) : progress_(&progress), all_work_(all_work) {}

  void reach(float work) {
    const std::scoped_lock lock(mutex_);
    const float done = work / all_work_;
    if (!*progress_ || done < told_ + 0.002f) return;
    told_ = done;
    (*progress_)("Lighting the ward", std::min(done, 1.f));
  }

 private:
  const Progress* progress_;
  float all_work_;
  float told_ = -1;
  std::mutex mutex_;
};

}  // namespace

WardArt make_ward_art(const Ward& ward, Daytime daytime, const Progress& progress, const ArtCache& cache,
                      Finish finish) {
  const std::filesystem::path palette_path = shipped_path("assets/interior.xml");
  const Palette palette = require(read_palette(palette_path, daytime));
  const std::uint64_t look = content_key(kSourceHash, require(read_file(palette_path)), daytime, finish);
  const std::vector<Space> spaces = spaces_of(ward);
  float all_work = 0;
  for (const Space& space : spaces) all_work += space.work;
  Meter meter(progress, all_work);

  WardArt art{daytime, Table<RoomTypeId, RoomArt>(ward.types.size()), decorate(ward, palette),
              mesh_unlit(model_wall_tops(ward, palette))};
  float work_done = 0;
  for (const Space& space : spaces) {
    meter.reach(work_done);
    std::vector<Brief> briefs;
    std::uint64_t key = look;
    for (const RoomTypeId type : space.types) key = key_of(briefs.emplace_back(brief_for(ward, type)), key);
    std::vector<RoomArt> rooms = cache.fetch("rooms", key, [&] {
      std::vector<Model> models(briefs.size());
      parallel_for(briefs.size(), [&](std::size_t i) { models[i] = model_room(briefs[i], palette); });
      return bake(models, settings_for(briefs.front().type, palette.lighting, detail_share(briefs, finish)),
                  [&](float done) { meter.reach(work_done + done * space.work); });
    });
    for (std::size_t i = 0; i < rooms.size(); ++i) art.types[space.types[i]] = std::move(rooms[i]);
    work_done += space.work;
  }
  art.prints = place_prints(art.types, cache);
  art.patterns =
      cache.fetch("patterns", content_key(kSourceHash, daytime), [&] { return draw_patterns(daytime); });
  art.probes = gather_probes(ward, art.types);
  if (progress) progress("Lighting the ward", 1);
  return art;
}

}  // namespace wardsim::interior
