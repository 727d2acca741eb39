#include <array>
#include <stdexcept>

#include <DetourCrowd.h>
#include <DetourNavMeshBuilder.h>
#include <glm/common.hpp>

#include "crowd_bench/contender.h"

namespace wardsim {
namespace {

using DetourPoint = std::array<float, 3>;

DetourPoint to_detour(Vec2 point) { return {point.x, 0, point.y}; }

void expect(bool succeeded) {
  if (!succeeded) throw std::runtime_error("Detour refused the scene");
}

/// One quad a corridor, drawn in by the body's radius as Recast would.
void build_mesh(const Floor& floor, dtNavMesh& mesh) {
  constexpr float kCellM = 0.01f;
  constexpr unsigned short kNoNeighbour = 0x800f;
  const Bounds all{floor.parts.front().outline[0], floor.parts.back().outline[2]};
  std::vector<unsigned short> vertices;
  std::vector<unsigned short> quads;
  for (const FloorPart& part : floor.parts) {
    const Vec2 low = glm::round((part.outline[0] + kBodyRadiusM - all.low) / kCellM);
    const Vec2 high = glm::round((part.outline[2] - kBodyRadiusM - all.low) / kCellM);
    for (const Vec2 corner : {low, Vec2(low.x, high.y), high, Vec2(high.x, low.y)}) {
      quads.push_back(static_cast<unsigned short>(vertices.size() / 3));
      vertices.insert(vertices.end(),
                      {static_cast<unsigned short>(corner.x), 0, static_cast<unsigned short>(corner.y)});
    }
    quads.insert(quads.end(), 4, kNoNeighbour);
  }
  const std::vector<unsigned short> flags(floor.parts.size(), 1);
  const std::vector<unsigned char> areas(floor.parts.size(), 0);
  dtNavMeshCreateParams params{.verts = vertices.data(),
                               .vertCount = static_cast<int>(vertices.size() / 3),
                               .polys = quads.data(),
                               .polyFlags = flags.data(),
                               .polyAreas = areas.data(),
                               .polyCount = static_cast<int>(floor.parts.size()),
                               .nvp = 4,
                               .bmin = {all.low.x, 0, all.low.y},
                               .bmax = {all.high.x, 1, all.high.y},
                               .walkableHeight = 1.8f,
                               .walkableRadius = kBodyRadiusM,
                               .walkableClimb = 0.3f,
                               .cs = kCellM,
                               .ch = kCellM,
                               .buildBvTree = true};
  unsigned char* data = nullptr;
  int size = 0;
  expect(dtCreateNavMeshData(&params, &data, &size));
  expect(dtStatusSucceed(mesh.init(data, size, DT_TILE_FREE_DATA)));
}

/// With the settings of Recast's own demo at its best quality: adaptive sampling 7/3/3, no separation.
class DetourContender : public Contender {
 public:
  explicit DetourContender(const Trial& trial) : Contender(trial) {
    build_mesh(trial.floor, mesh_);
    expect(crowd_.init(static_cast<int>(trial.people.size()), kBodyRadiusM, &mesh_));
    dtObstacleAvoidanceParams avoidance = *crowd_.getObstacleAvoidanceParams(0);
    avoidance.velBias = 0.5f;
    avoidance.adaptiveDivs = 7;
    avoidance.adaptiveRings = 3;
    avoidance.adaptiveDepth = 3;
    crowd_.setObstacleAvoidanceParams(0, &avoidance);
    for (const CrowdMember& person : trial.people) agents_.push_back(add(person, person.start));
  }

  Vec2 position(std::size_t person) const override {
    return {agents_[person]->npos[0], agents_[person]->npos[2]};
  }

 private:
  /// It takes the first free slot, so a person's number is also their agent's.
  const dtCrowdAgent* add(const CrowdMember& person, Vec2 place) {
    const dtCrowdAgentParams params{.radius = person.radius_m,
                                    .height = 1.8f,
                                    .maxAcceleration = 8,
                                    .maxSpeed = person.speed_mps,
                                    .collisionQueryRange = 12 * person.radius_m,
                                    .pathOptimizationRange = 30 * person.radius_m,
                                    .updateFlags = DT_CROWD_ANTICIPATE_TURNS | DT_CROWD_OBSTACLE_AVOIDANCE |
                                                   DT_CROWD_OPTIMIZE_VIS | DT_CROWD_OPTIMIZE_TOPO};
    const dtCrowdAgent* agent = crowd_.getAgent(crowd_.addAgent(to_detour(place).data(), &params));
    expect(agent != nullptr && agent->state == DT_CROWDAGENT_STATE_WALKING);
    return agent;
  }

  void put_at(std::size_t person, Vec2 place) override {
    crowd_.removeAgent(static_cast<int>(person));
    add(who(person), place);
  }

  void send_off(std::size_t person) override {
    expect(crowd_.requestMoveTarget(static_cast<int>(person), agents_[person]->corridor.getFirstPoly(),
                                    to_detour(who(person).goal).data()));
  }

  void move_everyone() override { crowd_.update(kTickSeconds, nullptr); }

  dtNavMesh mesh_;
  dtCrowd crowd_;
  std::vector<const dtCrowdAgent*> agents_;
};

}  // namespace

std::unique_ptr<Contender> make_detour_contender(const Trial& trial) {
  return std::make_unique<DetourContender>(trial);
}

}  // namespace wardsim
