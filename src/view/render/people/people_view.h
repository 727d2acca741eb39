// Animates and draws the people of a snapshot: only those who can be seen, each in as much detail as their
// size on the screen deserves.
#pragma once

#include <array>
#include <functional>
#include <memory>
#include <optional>
#include <span>

#include "art/interior/probes.h"
#include "art/people/people_art.h"
#include "sim/snapshot.h"
#include "view/window/quality.h"

namespace Ogre {
class SceneManager;
}

namespace wardsim {

struct Viewpoint;

/// People are opaque, in render queue 50; their shadows and running water are blended, in 60 and 61.
class PeopleView {
 public:
  /// Whether anything within a radius of a point on the plan may show.
  using Sees = std::function<bool(Vec2 point, float radius_m)>;

  /// Its arguments must outlive it.
  PeopleView(Ogre::SceneManager& scene, const Cast& cast, const people::PeopleArt& art,
             const ClipLibrary& clips, const interior::Probes& probes);
  PeopleView(const PeopleView&) = delete;
  PeopleView& operator=(const PeopleView&) = delete;
  ~PeopleView();

  /// Once a frame, before drawing. `dt_s` is the simulated time since the last call; 0 pauses.
  void update(std::span<const Figure> figures, const Viewpoint& viewpoint, QualityLevel quality, float dt_s,
              const Sees& sees);

  /// Where feet landed during the last update, among those in sight or within earshot.
  std::span<const Vec3> footfalls() const;
  /// The top of someone's head, if the last update drew them.
  std::optional<Vec3> head_of(AgentId id) const;
  /// Likewise the centres of their palms, by Side.
  std::optional<std::array<Vec3, 2>> hands_of(AgentId id) const;

 private:
  class Troupe;
  std::unique_ptr<Troupe> troupe_;
};

}  // namespace wardsim
