#include "view/render/people/people_view.h"

#include <map>
#include <utility>

#include "base/parallel.h"
#include "model/motion/animator.h"
#include "model/motion/travel.h"
#include "view/render/people/portrait.h"

namespace wardsim {
namespace {

constexpr float kEarshotM = 14;
constexpr float kBodyReachM = 1.15f;  ///< From the middle of the body to the furthest that it stretches.
constexpr float kArmsReachM = 0.7f;   ///< The same, on the plan.
/// Nearer than two bodies can come: only a camera without one gets there.
constexpr float kInsideBodyM = 0.36f;
constexpr std::size_t kPosesWorthAThread = 24;
constexpr Vec3 kCrown{0, 1.76f, 0};

/// A bed's placement is at its head.
Vec3 middle_of(const MotionInput& motion) {
  const float ahead_m = motion.posture == Posture::Lying     ? 0.75f
                        : motion.posture == Posture::Sitting ? -kSeatBackM / 2
                                                             : 0;
  return to_world(motion.placement.apply(Vec2(ahead_m, 0)), 0.95f);
}

bool shows(const MotionInput& motion, const Viewpoint& viewpoint, const PeopleView::Sees& sees) {
  const Vec3 middle = middle_of(motion);
  if (motion.posture == Posture::Standing && viewpoint.eye.y < 2 &&
      glm::distance(to_plan(middle), to_plan(viewpoint.eye)) < kInsideBodyM)
    return false;
  return viewpoint.plain ||
         (in_picture(viewpoint, middle, kBodyReachM) && sees(to_plan(middle), kArmsReachM));
}

}  // namespace

class PeopleView::Troupe {
 public:
  Troupe(Ogre::SceneManager& scene, const Cast& cast, const people::PeopleArt& art, const ClipLibrary& clips,
         const interior::Probes& probes)
      : cast_(cast), art_(art), clips_(clips), probes_(probes), list_(scene, art) {}

  void update(std::span<const Figure> figures, const Viewpoint& viewpoint, QualityLevel quality, float dt_s,
              const Sees& sees) {
    constexpr float kClockPeriodS = 100;  // Keeps the shaders' sines precise.
    time_s_ = std::fmod(time_s_ + dt_s, kClockPeriodS);
    list_.clear();
    footfalls_.clear();
    gather(figures, viewpoint, dt_s, sees);
    if (!viewpoint.plain) rank_showings(showings_, quality);
    due_.clear();
    for (std::size_t i = 0; i < shown_.size(); ++i) {
      const auto [actor, figure] = shown_[i];
      const Prominence prominence = viewpoint.plain ? Prominence::Near : showings_[i].prominence;
      if (std::exchange(actor->prominence, prominence) != prominence || is_due(*actor, *figure, dt_s))
        due_.push_back(shown_[i]);
    }
    dress_those_due(viewpoint);
    for (const auto& [actor, figure] : shown_) {
      actor->carry = carry_between(actor->posed.placement, figure->motion.placement);
      draw_portrait({*figure, cast_.looks[figure->look], *actor->pose, actor->uniforms, actor->carry,
                     *actor->prominence, time_s_},
                    art_, list_);
    }
  }

  std::span<const Vec3> footfalls() const { return footfalls_; }

  std::optional<Vec3> head_of(AgentId id) const {
    const Actor* actor = drawn(id);
    if (!actor) return std::nullopt;
    return actor->carry.apply(posed(*actor->pose, kSkullBone, kCrown));
  }

  std::optional<std::array<Vec3, 2>> hands_of(AgentId id) const {
    const Actor* actor = drawn(id);
    if (!actor) return std::nullopt;
    const auto palm = [&](Side side) {
      return actor->carry.apply(palm_of(*actor->pose, cast_.looks[actor->look].physique, side));
    };
    return std::array{palm(Side::Left), palm(Side::Right)};
  }

 private:
  /// What the view remembers of one person from frame to frame.
  struct Actor {
    LookId look;
    Animator animator;
    const Pose* pose = nullptr;  ///< The animator's last, and what it was made from.
    MotionInput posed;
    float unanimated_s = 0;
    std::optional<Prominence> prominence;  ///< If they show.
    FigureUniforms uniforms;
    Carry carry;
    bool present = false;
  };

  const Actor* drawn(AgentId id) const {
    const auto found = actors_.find(id);
    return found != actors_.end() && found->second.prominence ? &found->second : nullptr;
  }

  Actor& actor_for(const Figure& figure) {
    const auto found = actors_.find(figure.id);
    if (found != actors_.end() && found->second.look == figure.look) return found->second;
    Actor fresh{figure.look, Animator(clips_, cast_.looks[figure.look].physique, figure.id.index())};
    return actors_.insert_or_assign(figure.id, std::move(fresh)).first->second;
  }

  /// Lists those who show, and animates those who are only heard.
  void gather(std::span<const Figure> figures, const Viewpoint& viewpoint, float dt_s, const Sees& sees) {
    shown_.clear();
    showings_.clear();
    for (const Figure& figure : figures) {
      Actor& actor = actor_for(figure);
      actor.present = true;
      actor.unanimated_s += dt_s;
      MotionInput seen = figure.motion;
      seen.placement = travelled_placement(clips_, cast_.looks[figure.look].physique, seen);
      const Vec3 middle = middle_of(seen);
      if (shows(seen, viewpoint, sees)) {
        shown_.emplace_back(&actor, &figure);
        showings_.push_back({viewpoint.pixels_per_metre(middle) * kBindHeightM,
                             actor.prominence.value_or(Prominence::Speck)});
        continue;
      }
      actor.prominence.reset();
      if (figure.motion.speed_mps > 0 && glm::distance(viewpoint.eye, middle) < kEarshotM) {
        animate(actor, figure);
        hear(actor);
      }
    }
    for (auto entry = actors_.begin(); entry != actors_.end();)
      entry = std::exchange(entry->second.present, false) ? std::next(entry) : actors_.erase(entry);
  }

  /// Whether someone needs a new pose. Each has a beat of their own, so that frames share the work evenly.
  bool is_due(const Actor& actor, const Figure& figure, float dt_s) const {
    constexpr float kGoldenRatio = 0.618034f;
    const float lasts_s = pose_lasts_s(*actor.prominence);
    if (dt_s <= 0 || dt_s >= lasts_s || actor.posed.posture != figure.motion.posture) return true;
    return std::fmod(time_s_ + kGoldenRatio * lasts_s * figure.id.index(), lasts_s) < dt_s ||
           actor.unanimated_s > 2 * lasts_s;
  }

  static void animate(Actor& actor, const Figure& figure) {
    actor.pose = &actor.animator.advance(figure.motion, std::exchange(actor.unanimated_s, 0));
    actor.posed = figure.motion;
  }

  void hear(const Actor& actor) {
    const Pose& pose = *actor.pose;
    if (pose.footfall) footfalls_.push_back(sole_of(pose, cast_.looks[actor.look].physique, *pose.footfall));
  }

  /// Posing is most of what a frame of a large crowd costs the processor, so the cores share it.
  void dress_those_due(const Viewpoint& viewpoint) {
    const std::size_t teams = std::max<std::size_t>(due_.size() / kPosesWorthAThread, 1);
    parallel_for(teams, [&](std::size_t team) {
      for (std::size_t i = team; i < due_.size(); i += teams)
        dress(*due_[i].first, *due_[i].second, viewpoint);
    });
    for (const auto& [actor, figure] : due_) hear(*actor);
  }

  void dress(Actor& actor, const Figure& figure, const Viewpoint& viewpoint) const {
    animate(actor, figure);
    const Vec3 chest = to_world(to_plan(middle_of(figure.motion)), 1.25f);
    actor.uniforms = figure_uniforms(*actor.pose, cast_.looks[figure.look], figure.gloves,
                                     light_for(probes_.light_at(chest), viewpoint, chest));
  }

  const Cast& cast_;
  const people::PeopleArt& art_;
  const ClipLibrary& clips_;
  const interior::Probes& probes_;
  DrawList list_;
  std::map<AgentId, Actor> actors_;
  std::vector<std::pair<Actor*, const Figure*>> shown_;
  std::vector<Showing> showings_;                      ///< For each of `shown_`.
  std::vector<std::pair<Actor*, const Figure*>> due_;  ///< Those of `shown_` who need a new pose.
  std::vector<Vec3> footfalls_;
  float time_s_ = 0;
};

PeopleView::PeopleView(Ogre::SceneManager& scene, const Cast& cast, const people::PeopleArt& art,
                       const ClipLibrary& clips, const interior::Probes& probes)
    : troupe_(std::make_unique<Troupe>(scene, cast, art, clips, probes)) {}

PeopleView::~PeopleView() = default;

void PeopleView::update(std::span<const Figure> figures, const Viewpoint& viewpoint, QualityLevel quality,
                        float dt_s, const Sees& sees) {
  troupe_->update(figures, viewpoint, quality, dt_s, sees);
}

std::span<const Vec3> PeopleView::footfalls() const { return troupe_->footfalls(); }

std::optional<Vec3> PeopleView::head_of(AgentId id) const { return troupe_->head_of(id); }

std::optional<std::array<Vec3, 2>> PeopleView::hands_of(AgentId id) const { return troupe_->hands_of(id); }

}  // namespace wardsim
