// Draws the items of a snapshot, and the ward's props from the user's own files: only those that can be seen,
// lit by the probes, with one draw call for all of a kind that are at one level of detail.
#pragma once

#include <functional>
#include <memory>
#include <span>

#include "art/interior/probes.h"
#include "art/items/prop_art.h"
#include "view/window/quality.h"

namespace Ogre {
class SceneManager;
}

namespace wardsim {

struct Viewpoint;

/// Items are opaque, in render queue 50; their shadows are blended, in 60.
class ItemsView {
 public:
  /// Whether anything within a radius of a point on the plan may show.
  using Sees = std::function<bool(Vec2 point, float radius_m)>;

  /// The art and the probes must outlive it.
  ItemsView(Ogre::SceneManager& scene, const items::ItemArt& art, std::span<const items::PropArt> props,
            const interior::Probes& probes);
  ItemsView(const ItemsView&) = delete;
  ItemsView& operator=(const ItemsView&) = delete;
  ~ItemsView();

  /// Once a frame, before drawing.
  void update(std::span<const WardItem> items, const Viewpoint& viewpoint, QualityLevel quality,
              const Sees& sees);

 private:
  class Drawable;
  std::unique_ptr<Drawable> drawable_;
};

}  // namespace wardsim
