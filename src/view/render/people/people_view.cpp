#include "view/render/people/people_view.h"

#include <map>
#include <utility>

#include "model/motion/animator.h"
#include "view/render/people/portrait.h"
#include "view/render/people/sight.h"

namespace wardsim {
namespace {

constexpr float kEarshotM = 14;
constexpr float kBodyReachM = 1.15f;  ///< From the middle of the body to the furthest that it stretches.
constexpr float kArmsReachM = 0.7f;   ///< The same, on the plan.
constexpr Vec3 kCrown{0, 1.76f, 0};

/// A bed's placement is at its head.
Vec3 middle_of(const MotionInput& motion) {
  return motion.placement.model_to_world({0, 0.95f, motion.posture == Posture::Lying ? 0.75f : 0});
}

}  // namespace

class PeopleView::Troupe {
 public:
  Troupe(Ogre::SceneManager& scene, const Cast& cast, const people::PeopleArt& art, const ClipLibrary& clips,
         const interior::Probes& probes)
      : cast_(cast), art_(art), clips_(clips), probes_(probes), list_(scene, art) {}

  void update(std::span<const Figure> figures, const Viewpoint& viewpoint, QualityLevel quality, float dt_s,
              const Sees& sees) {
    quality_ = quality;
    constexpr float kClockPeriodS = 100;  // Keeps the shaders' sines precise.
    time_s_ = std::fmod(time_s_ + dt_s, kClockPeriodS);
    list_.clear();
    footfalls_.clear();
    for (auto& [id, actor] : actors_) actor.present = false;
    for (const Figure& figure : figures) {
      Actor& actor = actor_for(figure);
      actor.present = true;
      actor.unanimated_s += dt_s;
      actor.crown.reset();
      play(actor, figure, viewpoint, sees);
    }
    std::erase_if(actors_, [](const auto& entry) { return !entry.second.present; });
  }

  std::span<const Vec3> footfalls() const { return footfalls_; }

  std::optional<Vec3> head_of(AgentId id) const {
    const auto found = actors_.find(id);
    return found == actors_.end() ? std::nullopt : found->second.crown;
  }

  std::optional<std::array<Vec3, 2>> hands_of(AgentId id) const {
    return head_of(id) ? std::optional(actors_.at(id).palms) : std::nullopt;
  }

 private:
  /// What the view remembers of one person from frame to frame.
  struct Actor {
    LookId look;
    Animator animator;
    float unanimated_s = 0;
    people::Detail detail = people::Detail::Far;
    std::optional<Vec3> crown;  ///< If drawn.
    std::array<Vec3, 2> palms{};
    bool present = false;
  };

  Actor& actor_for(const Figure& figure) {
    const auto found = actors_.find(figure.id);
    if (found != actors_.end() && found->second.look == figure.look) return found->second;
    Actor fresh{figure.look, Animator(clips_, cast_.looks[figure.look].physique, figure.id.index())};
    return actors_.insert_or_assign(figure.id, std::move(fresh)).first->second;
  }

  void play(Actor& actor, const Figure& figure, const Viewpoint& viewpoint, const Sees& sees) {
    const Vec3 middle = middle_of(figure.motion);
    const bool seen = in_picture(viewpoint, middle, kBodyReachM) && sees(to_plan(middle), kArmsReachM);
    const bool heard = figure.motion.speed_mps > 0 && glm::distance(viewpoint.eye, middle) < kEarshotM;
    if (!seen && !heard) return;
    const Look& look = cast_.looks[figure.look];
    const Pose& pose = actor.animator.advance(figure.motion, std::exchange(actor.unanimated_s, 0));
    if (pose.footfall) footfalls_.push_back(sole_of(pose, look.physique, *pose.footfall));
    if (!seen) return;

    actor.crown = posed(pose, kSkullBone, kCrown);
    actor.palms = {palm_of(pose, look.physique, Side::Left), palm_of(pose, look.physique, Side::Right)};
    actor.detail = detail_for(viewpoint.pixels_per_metre(middle) * kBindHeightM, actor.detail, quality_);
    const Vec3 chest(middle.x, 1.25f, middle.z);
    draw_portrait(
        {figure, look, pose, actor.detail, light_for(probes_.light_at(chest), viewpoint, chest), time_s_},
        art_, list_);
  }

  const Cast& cast_;
  const people::PeopleArt& art_;
  const ClipLibrary& clips_;
  const interior::Probes& probes_;
  QualityLevel quality_{};
  DrawList list_;
  std::map<AgentId, Actor> actors_;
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
