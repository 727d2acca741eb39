#include "art/interior/light/tracer.h"

#include <algorithm>
#include <numeric>

#include <embree3/rtcore.h>

namespace wardsim::interior {
namespace {

RTCRay ray_along(Vec3 from, Vec3 direction, float far) {
  return {from.x, from.y, from.z, 0, direction.x, direction.y, direction.z, 0, far, ~0U, 0, 0};
}

}  // namespace

Tracer::Tracer(std::span<const Patch* const> patches)
    : device_(rtcNewDevice(nullptr), rtcReleaseDevice), scene_(rtcNewScene(device_.get()), rtcReleaseScene) {
  std::vector<Vec3> points;
  for (std::size_t id = 0; id < patches.size(); ++id) {
    if (patches[id]->material.presence == Presence::Shadowless) continue;
    const std::vector<Corner> corners = corners_of(*patches[id]);
    for (const std::uint32_t index : triangles_of(*patches[id])) {
      if (points.size() % 3 == 0) faces_.push_back({id, {}, corners[index].albedo});
      faces_.back().chart_m[points.size() % 3] = corners[index].chart_m;
      points.push_back(corners[index].position);
    }
  }
  RTCGeometry mesh = rtcNewGeometry(device_.get(), RTC_GEOMETRY_TYPE_TRIANGLE);
  std::ranges::copy(
      points, static_cast<Vec3*>(rtcSetNewGeometryBuffer(mesh, RTC_BUFFER_TYPE_VERTEX, 0, RTC_FORMAT_FLOAT3,
                                                         sizeof(Vec3), points.size())));
  auto* const indices = static_cast<unsigned*>(rtcSetNewGeometryBuffer(
      mesh, RTC_BUFFER_TYPE_INDEX, 0, RTC_FORMAT_UINT3, 3 * sizeof(unsigned), faces_.size()));
  std::iota(indices, indices + points.size(), 0U);
  rtcSetGeometryBuildQuality(mesh, RTC_BUILD_QUALITY_HIGH);
  rtcCommitGeometry(mesh);
  rtcAttachGeometry(scene_.get(), mesh);
  rtcReleaseGeometry(mesh);
  rtcSetSceneBuildQuality(scene_.get(), RTC_BUILD_QUALITY_HIGH);
  rtcCommitScene(scene_.get());
}

std::optional<Hit> Tracer::trace(Vec3 from, Vec3 direction) const {
  RTCIntersectContext context;
  rtcInitIntersectContext(&context);
  RTCRayHit query{ray_along(from, direction, 1000), {}};
  const RTCHit& hit = query.hit;
  query.hit.geomID = RTC_INVALID_GEOMETRY_ID;
  rtcIntersect1(scene_.get(), &context, &query);
  if (hit.geomID == RTC_INVALID_GEOMETRY_ID) return std::nullopt;
  const Face& face = faces_[hit.primID];
  return Hit{face.patch,
             face.chart_m[0] * (1 - hit.u - hit.v) + face.chart_m[1] * hit.u + face.chart_m[2] * hit.v,
             face.albedo, query.ray.tfar, glm::dot(direction, Vec3(hit.Ng_x, hit.Ng_y, hit.Ng_z)) > 0};
}

bool Tracer::is_clear(Vec3 from, Vec3 to) const {
  RTCIntersectContext context;
  rtcInitIntersectContext(&context);
  RTCRay ray = ray_along(from, to - from, 0.999f);
  rtcOccluded1(scene_.get(), &context, &ray);
  return ray.tfar > 0;
}

}  // namespace wardsim::interior
