#include "training/body/obstacles.h"

#include <deque>

#include <btBulletCollisionCommon.h>

namespace wardsim {
namespace {

constexpr int kFixedGroup = btBroadphaseProxy::StaticFilter;
constexpr int kPeopleGroup = btBroadphaseProxy::CharacterFilter;
/// The body is a ball at knee height, where every solid has some bulk.
constexpr float kKneeHeightM = 0.3f;
constexpr float kSkinM = 0.015f;

btVector3 to_bullet(Vec3 v) { return {v.x, v.y, v.z}; }

btTransform at_knee_height(Vec2 position) {
  return btTransform(btMatrix3x3::getIdentity(), to_bullet(to_world(position, kKneeHeightM)));
}

/// Passes over what the body is moving away from, so that it can always leave a contact.
class FirstInTheWay : public btCollisionWorld::ClosestConvexResultCallback {
 public:
  using ClosestConvexResultCallback::ClosestConvexResultCallback;

  btScalar addSingleResult(btCollisionWorld::LocalConvexResult& hit, bool normal_in_world) override {
    const btVector3 normal =
        normal_in_world ? hit.m_hitNormalLocal
                        : hit.m_hitCollisionObject->getWorldTransform().getBasis() * hit.m_hitNormalLocal;
    if (normal.dot((m_convexToWorld - m_convexFromWorld).normalized()) > -1e-3f) return 1;
    return ClosestConvexResultCallback::addSingleResult(hit, normal_in_world);
  }
};

}  // namespace

/// The world is declared last, because it visits its objects as it goes.
struct Obstacles::Parts {
  void add_box(const Placement& placement, const Solid& solid) {
    btCollisionObject& object = fixed.emplace_back();
    btBoxShape& shape = boxes.emplace_back(to_bullet(solid.high - solid.low) / 2);
    shape.setMargin(0.005f);
    object.setCollisionShape(&shape);
    object.setWorldTransform(
        btTransform(btQuaternion({0, 1, 0}, placement.heading_rad + kPi / 2),
                    to_bullet(placement.model_to_world((solid.low + solid.high) / 2.f))));
    world.addCollisionObject(&object, kFixedGroup);
  }

  btSphereShape body{kBodyRadiusM};
  std::deque<btBoxShape> boxes;
  std::deque<btCollisionObject> fixed;
  std::deque<btCollisionObject> people;
  btDefaultCollisionConfiguration configuration;
  btCollisionDispatcher dispatcher{&configuration};
  btNullPairCache no_pairs;
  btDbvtBroadphase broadphase{&no_pairs};
  btCollisionWorld world{&dispatcher, &broadphase, &configuration};
};

Obstacles::Obstacles(const Ward& ward) : parts_(std::make_unique<Parts>()) {
  for (const Segment& wall : ward.walls)
    parts_->add_box({wall.a, heading_of(wall.direction())},
                    {{-kWallThicknessM / 2, 0, 0}, {0, kCeilingHeightM, wall.length()}});
  for (const Fixture& fixture : ward.fixtures)
    for (const Solid& solid : ward.kinds[fixture.kind].solids) parts_->add_box(fixture.placement, solid);
}

Obstacles::Obstacles(Obstacles&& other) noexcept = default;
Obstacles& Obstacles::operator=(Obstacles&& other) noexcept = default;
Obstacles::~Obstacles() = default;

void Obstacles::place_people(std::span<const Vec2> positions) {
  std::deque<btCollisionObject>& people = parts_->people;
  for (; people.size() > positions.size(); people.pop_back())
    parts_->world.removeCollisionObject(&people.back());
  while (people.size() < positions.size()) {
    people.emplace_back().setCollisionShape(&parts_->body);
    parts_->world.addCollisionObject(&people.back(), kPeopleGroup);
  }
  for (std::size_t i = 0; i < positions.size(); ++i) {
    people[i].setWorldTransform(at_knee_height(positions[i]));
    parts_->world.updateSingleAabb(&people[i]);
  }
}

Vec2 Obstacles::slide(Vec2 from, Vec2 step) const {
  constexpr int kMostContacts = 3;
  const Vec2 intended = step;
  for (int contact = 0; contact < kMostContacts && glm::length(step) > 1e-4f; ++contact) {
    // Looking a skin's width further keeps the body from ever resting against anything.
    const float length_m = glm::length(step);
    const Vec2 ahead = step / length_m;
    const btTransform start = at_knee_height(from);
    const btTransform end = at_knee_height(from + ahead * (length_m + kSkinM));
    FirstInTheWay hit(start.getOrigin(), end.getOrigin());
    parts_->world.convexSweepTest(&parts_->body, start, end, hit);
    if (!hit.hasHit()) return from + step;

    const float free_m = std::max(hit.m_closestHitFraction * (length_m + kSkinM) - kSkinM, 0.f);
    const Vec2 flat(hit.m_hitNormalWorld.x(), -hit.m_hitNormalWorld.z());
    from += ahead * free_m;
    if (glm::length(flat) < 0.1f) break;
    const Vec2 normal = glm::normalize(flat);
    step = ahead * (length_m - free_m);
    step -= normal * (glm::dot(step, normal) * 1.01f);
    if (glm::dot(step, intended) <= 0) break;
  }
  return from;
}

bool Obstacles::is_clear(Vec3 from, Vec3 to) const {
  btCollisionWorld::ClosestRayResultCallback hit(to_bullet(from), to_bullet(to));
  hit.m_collisionFilterMask = kFixedGroup;
  parts_->world.rayTest(hit.m_rayFromWorld, hit.m_rayToWorld, hit);
  return !hit.hasHit();
}

}  // namespace wardsim
