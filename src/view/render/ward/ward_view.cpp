#include "view/render/ward/ward_view.h"

#include <algorithm>
#include <limits>
#include <optional>
#include <vector>

#include "view/render/ward/cutaway.h"
#include "view/render/ward/floor_gloss.h"
#include "view/render/ward/overhead.h"
#include "view/render/ward/room_view.h"

namespace wardsim {
namespace {

/// A log's clock starts with its shift.
double shift_start_s(interior::Daytime daytime) {
  return (daytime == interior::Daytime::Day ? 7 : 19) * 3600;
}

WardVertices uploaded(const interior::RoomArt& art) {
  WardVertices vertices(art.vertices.size(), WardVertices::Use::WrittenOnce);
  vertices.write(art.vertices);
  return vertices;
}

}  // namespace

class WardView::Parts {
 public:
  Parts(Ogre::SceneManager& scene, const Ward& ward, const interior::WardArt& art)
      : ward_(&ward),
        art_(&art),
        sight_(ward),
        surfaces_(art),
        wall_top_vertices_(uploaded(art.wall_tops)),
        wall_tops_({}, {}, art.wall_tops, {}, wall_top_vertices_, quads_, surfaces_),
        glints_(quads_.vertices(), surfaces_.make_glint_material(), Mat4(1)),
        cutaway_(scene, ward),
        list_(scene) {
    for (const interior::RoomArt& type : art.types) vertices_.add(uploaded(type));
    for (const RoomId id : ward.rooms.ids()) {
      const Room& room = ward.rooms[id];
      rooms_.add(
          {id, room.placement, art.types[room.type], art.decor[id], vertices_[room.type], quads_, surfaces_});
    }
  }

  void update(const Viewpoint& viewpoint, double time_s, QualityLevel quality) {
    sight_.look(viewpoint);
    surfaces_.filter(quality);
    quads_.clear();
    list_.clear();
    const WardFrame frame{.viewpoint = viewpoint,
                          .sight = sight_,
                          .time_of_day_s = shift_start_s(art_->daytime) + time_s,
                          .tolerance_px = viewpoint.plain                 ? 0
                                          : quality == QualityLevel::High ? 0.5f
                                                                          : 1.6f,
                          .fringes = quality == QualityLevel::Medium,
                          .quads = quads_,
                          .list = list_};
    cutaway_.show(viewpoint.projection == Projection::Aerial);
    if (viewpoint.projection == Projection::FirstPerson) {
      draw_from_within(frame);
    } else {
      draw_from_above(frame);
    }
  }

  const WardSight& sight() const { return sight_; }

 private:
  void draw_from_above(const WardFrame& frame) {
    const float px_per_m = frame.viewpoint.pixels_per_metre(
        frame.viewpoint.eye + frame.viewpoint.direction * frame.viewpoint.focus_m);
    if (px_per_m <= kOverheadUpToPxPerM &&
        frame.tolerance_px >= interior::kDetailTolerancesM.back() * px_per_m) {
      const bool is_cut = frame.viewpoint.projection == Projection::Aerial;
      std::optional<WardOverhead>& merged = is_cut ? cut_overhead_ : overhead_;
      if (!merged)
        merged.emplace(*ward_, *art_, surfaces_,
                       is_cut ? kCutawayHeightM + 0.15f : std::numeric_limits<float>::max());
      merged->draw(list_);
    } else {
      for (const RoomId room : sight_.rooms()) rooms_[room].draw(frame, 0);
    }
    if (frame.viewpoint.projection == Projection::Top) wall_tops_.draw(frame, 0);
  }

  void draw_from_within(const WardFrame& frame) {
    add_floor_glints(*ward_, *art_, frame);
    if (quads_.choose_since(0, glints_)) list_.add(glints_, kGlintTurn);
    // Near rooms go first, so that what they hide fails the depth test before it is shaded.
    int turn = 0;
    for (const RoomId room : sight_.rooms()) {
      rooms_[room].draw(frame, turn);
      turn = std::min(turn + 2, kLastRoomTurn);
    }
    quads_.upload();
  }

  const Ward* ward_;
  const interior::WardArt* art_;
  WardSight sight_;
  WardSurfaces surfaces_;
  WardQuads quads_;
  Table<RoomTypeId, WardVertices> vertices_;
  Table<RoomId, RoomView> rooms_;
  WardVertices wall_top_vertices_;
  RoomView wall_tops_;
  std::optional<WardOverhead> overhead_;      ///< Made when it is first needed.
  std::optional<WardOverhead> cut_overhead_;  ///< Likewise.
  WardBatch glints_;
  WardCutaway cutaway_;
  WardDrawList list_;
};

WardView::WardView(Ogre::SceneManager& scene, const Ward& ward, const interior::WardArt& art)
    : parts_(std::make_unique<Parts>(scene, ward, art)) {}

WardView::~WardView() = default;

void WardView::update(const Viewpoint& viewpoint, double time_s, QualityLevel quality) {
  parts_->update(viewpoint, time_s, quality);
}

bool WardView::sees(Vec2 point, float radius_m) const { return parts_->sight().sees(point, radius_m); }

}  // namespace wardsim
