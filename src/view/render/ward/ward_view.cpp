#include "view/render/ward/ward_view.h"

#include <algorithm>
#include <vector>

#include "view/render/ward/floor_gloss.h"
#include "view/render/ward/room_view.h"

namespace wardsim {
namespace {

/// Near rooms are drawn first, so that what they hide fails the depth test early. Past this, order matters
/// little.
constexpr int kLastRoomTurn = 16;

WardVertices uploaded(const interior::RoomArt& art) {
  WardVertices vertices(art.vertices.size(), WardVertices::Use::WrittenOnce);
  vertices.write(art.vertices);
  return vertices;
}

}  // namespace

class WardView::Parts {
 public:
  Parts(Ogre::SceneManager& scene, const Ward& ward, const interior::WardArt& art, const Quality& quality)
      : tolerance_px_(quality.renderer == Renderer::Software ? 1.f : 0.4f),
        sight_(ward),
        surfaces_(art, quality),
        wall_top_vertices_(uploaded(art.wall_tops)),
        wall_tops_({}, {}, art.wall_tops, {}, wall_top_vertices_, surfaces_),
        gloss_(ward, art, surfaces_),
        list_(scene) {
    for (const interior::RoomArt& type : art.types) vertices_.add(uploaded(type));
    for (const RoomId id : ward.rooms.ids()) {
      const Room& room = ward.rooms[id];
      rooms_.add({id, room.placement, art.types[room.type], art.decor[id], vertices_[room.type], surfaces_});
    }
  }

  void update(const Viewpoint& viewpoint, double time_s) {
    sight_.look(viewpoint);
    list_.clear();
    const WardFrame frame{viewpoint, sight_, time_s, tolerance_px_};
    const bool from_above = viewpoint.projection == Projection::Top;
    int turn = 0;
    for (const RoomId room : sight_.rooms()) {
      rooms_[room].draw(frame, turn, list_);
      if (!from_above) turn = std::min(turn + 2, kLastRoomTurn);
    }
    if (from_above) {
      wall_tops_.draw(frame, 0, list_);
    } else {
      gloss_.draw(frame, kLastRoomTurn + 2, list_);
    }
  }

  const Sight& sight() const { return sight_; }

 private:
  float tolerance_px_;
  Sight sight_;
  WardSurfaces surfaces_;
  Table<RoomTypeId, WardVertices> vertices_;
  Table<RoomId, RoomView> rooms_;
  WardVertices wall_top_vertices_;
  RoomView wall_tops_;
  FloorGloss gloss_;
  WardDrawList list_;
};

WardView::WardView(Ogre::SceneManager& scene, const Ward& ward, const interior::WardArt& art,
                   const Quality& quality)
    : parts_(std::make_unique<Parts>(scene, ward, art, quality)) {}

WardView::~WardView() = default;

void WardView::update(const Viewpoint& viewpoint, double time_s) { parts_->update(viewpoint, time_s); }

bool WardView::sees(Vec2 point, float radius_m) const { return parts_->sight().sees(point, radius_m); }

}  // namespace wardsim
