#include "art/people/occlusion.h"

#include <cstring>

#include <embree3/rtcore.h>
#include <glm/mat3x3.hpp>

namespace wardsim::people {
namespace {

constexpr int kRays = 56;
constexpr float kReachM = 0.14f;

class RayScene {
 public:
  RayScene(RTCDevice device, const Mesh& mesh) : scene_(rtcNewScene(device), rtcReleaseScene) {
    RTCGeometry geometry = rtcNewGeometry(device, RTC_GEOMETRY_TYPE_TRIANGLE);
    auto* position = static_cast<Vec3*>(rtcSetNewGeometryBuffer(
        geometry, RTC_BUFFER_TYPE_VERTEX, 0, RTC_FORMAT_FLOAT3, sizeof(Vec3), mesh.vertices.size()));
    for (const Vertex& vertex : mesh.vertices) *position++ = vertex.position;
    std::memcpy(rtcSetNewGeometryBuffer(geometry, RTC_BUFFER_TYPE_INDEX, 0, RTC_FORMAT_UINT3,
                                        sizeof(Triangle), mesh.triangles.size()),
                mesh.triangles.data(), mesh.triangles.size() * sizeof(Triangle));
    rtcCommitGeometry(geometry);
    rtcAttachGeometry(scene_.get(), geometry);
    rtcReleaseGeometry(geometry);
    rtcCommitScene(scene_.get());
  }

  /// At most kReachM.
  float clear_distance_m(Vec3 from, Vec3 direction) const {
    RTCIntersectContext context;
    rtcInitIntersectContext(&context);
    RTCRayHit query{
        .ray = {from.x, from.y, from.z, 0, direction.x, direction.y, direction.z, 0, kReachM, ~0U}};
    query.hit.geomID = RTC_INVALID_GEOMETRY_ID;
    rtcIntersect1(scene_.get(), &context, &query);
    return query.ray.tfar;
  }

 private:
  std::unique_ptr<RTCSceneTy, void (*)(RTCScene)> scene_;
};

/// About +y, each standing for an equal share of the light on a matt surface.
std::array<Vec3, kRays> ray_fan() {
  std::array<Vec3, kRays> fan{};
  for (int i = 0; i < kRays; ++i) {
    const float lean = std::sqrt((i + 0.5f) / kRays);
    fan[i] = {lean * std::cos(i * kGoldenAngleRad), std::sqrt(1 - lean * lean),
              lean * std::sin(i * kGoldenAngleRad)};
  }
  return fan;
}

float openness_at(const Vertex& vertex, const RayScene& scene, const std::array<Vec3, kRays>& fan) {
  const glm::mat3 upright(frame_at({}, vertex.normal, std::abs(vertex.normal.z) < 0.9f ? kZ : kX));
  float dark = 0;
  float total = 0;
  for (const Vec3 ray : fan) {
    const Vec3 direction = upright * ray;
    // Most light comes from above, which gives the shadows under a chin, a nose and a hem.
    const float light = 0.4f + 1.6f * squared(saturate(direction.y * 0.8f + direction.z * 0.45f + 0.2f));
    const float clear_m =
        scene.clear_distance_m(vertex.position + vertex.normal * vertex.ray_lift_m, direction);
    total += light;
    dark += light * (1 - squared(clear_m / kReachM));
  }
  return 1 - 0.9f * dark / total;
}

/// Takes out the noise of uneven triangles.
void smooth_openness(Mesh& mesh) {
  std::vector<Vec2> sums(mesh.vertices.size(), Vec2(0, 1e-9f));  // Of weighted openness, and of weight.
  for (const Triangle& triangle : mesh.triangles)
    for (std::size_t i = 0; i < 3; ++i) {
      const Vertex& a = mesh.vertices[triangle[i]];
      const Vertex& b = mesh.vertices[triangle[(i + 1) % 3]];
      const float weight = 1 / (glm::distance(a.position, b.position) + 0.001f);
      sums[triangle[i]] += Vec2(b.openness, 1) * weight;
      sums[triangle[(i + 1) % 3]] += Vec2(a.openness, 1) * weight;
    }
  for (std::size_t i = 0; i < sums.size(); ++i)
    mesh.vertices[i].openness = blend(mesh.vertices[i].openness, sums[i].x / sums[i].y, 0.6f);
}

}  // namespace

// The meshes are too small to be worth Embree's own threads.
OcclusionBaker::OcclusionBaker() : device_(rtcNewDevice("threads=1"), rtcReleaseDevice) {}

Mesh OcclusionBaker::baked(Mesh mesh, const Mesh& neighbours) const {
  Mesh everything = mesh;
  everything.add(neighbours);
  const RayScene scene(device_.get(), everything);
  const std::array<Vec3, kRays> fan = ray_fan();
  for (Vertex& vertex : mesh.vertices) vertex.openness = openness_at(vertex, scene, fan);
  smooth_openness(mesh);
  return mesh;
}

}  // namespace wardsim::people
