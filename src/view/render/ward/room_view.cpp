#include "view/render/ward/room_view.h"

#include <algorithm>
#include <cmath>

#include <glm/matrix.hpp>

#include "view/render/ward/cutaway.h"
#include "view/render/ward/fringes.h"

namespace wardsim {
namespace {

/// The traces hold 16 beats, so this is 72 beats a minute.
constexpr double kTracePeriodS = 16 * 60. / 72;
constexpr double kReadingPeriodS = 2.5;

float phase_of(double time_s, double period_s) {
  return static_cast<float>(time_s / period_s - std::floor(time_s / period_s));
}

}  // namespace

RoomView::RoomView(RoomId id, const Placement& placement, const interior::RoomArt& art,
                   const interior::Decor& decor, const WardVertices& vertices, const WardQuads& quads,
                   WardSurfaces& surfaces)
    : id_(id), art_(&art), decor_(decor), from_world_(glm::inverse(placement.plan_to_world())) {
  for (const interior::Piece& piece : art.pieces) centres_.push_back(placement.apply(to_plan(piece.centre)));
  const interior::Image& lightmap = lightmap_of(art, decor);
  for (const interior::Layer& layer : art.layers)
    batches_.push_back(std::make_unique<WardBatch>(vertices, surfaces.material_for(layer, lightmap),
                                                   placement.plan_to_world()));
  batches_.push_back(std::make_unique<WardBatch>(quads.vertices(), surfaces.make_fringe_material(lightmap),
                                                 placement.plan_to_world()));
  for (const std::unique_ptr<WardBatch>& batch : batches_)
    for (std::size_t tint = 1; tint < interior::kTintCount; ++tint)
      batch->setCustomParameter(tint, {decor.tints[tint].r, decor.tints[tint].g, decor.tints[tint].b, 1});
}

interior::IndexRange RoomView::show(std::size_t piece, const WardFrame& frame) const {
  using interior::kDetailTolerancesM;
  const interior::Piece& shape = art_->pieces[piece];
  if ((shape.extra & ~decor_.extras) != 0 ||
      frame.sight.share_seen(id_, centres_[piece], shape.radius_m) == 0)
    return {};
  const Viewpoint& viewpoint = frame.viewpoint;
  const float away_m = viewpoint.projection == Projection::Aerial
                           ? glm::distance(to_world(centres_[piece], 0), viewpoint.eye)
                           : glm::distance(centres_[piece], to_plan(viewpoint.eye));
  const float nearest_m = std::max(away_m - shape.radius_m, 0.f);
  const float tolerance_m =
      frame.tolerance_px / viewpoint.pixels_per_metre(viewpoint.eye + viewpoint.direction * nearest_m);
  const std::size_t level =
      std::ranges::upper_bound(kDetailTolerancesM, tolerance_m) - kDetailTolerancesM.begin() - 1;
  if (viewpoint.projection == Projection::Top)
    return level + 1 == kDetailTolerancesM.size() || shape.from_above.count == 0 ? shape.from_above
                                                                                 : shape.details[level];
  if (viewpoint.projection == Projection::Aerial) {
    // Doors and their frames are centred just under the cut, and must go too.
    if (shape.centre.y > kCutawayHeightM - 0.15f || shape.from_above.count == 0) return {};
    return art_->layers[shape.layer].building ? shape.from_above : shape.details[level];
  }
  if (frame.fringes) {
    const RoomEye eye{from_world_ * glm::vec4(viewpoint.eye, 1),
                      from_world_ * glm::vec4(viewpoint.direction, 0),
                      1 / viewpoint.pixels_per_metre(viewpoint.eye + viewpoint.direction)};
    add_fringes(*art_, art_->layers[shape.layer], shape.edges[level], eye, nearest_m, frame.quads);
  }
  return shape.details[level];
}

void RoomView::animate(WardBatch& batch, double time_s) const {
  using interior::kVitalsReadings;
  const double own_time_s = time_s + 1.7 * id_.index();
  const float reading = std::floor(phase_of(own_time_s, kReadingPeriodS * kVitalsReadings) * kVitalsReadings);
  batch.setCustomParameter(static_cast<std::size_t>(WardParameter::Shifts),
                           {phase_of(own_time_s, kTracePeriodS), reading / kVitalsReadings,
                            static_cast<float>(decor_.first_picture) / interior::kGalleryPictures, 0});
  const Vec2 hour = direction_of(kPi / 2 - 2 * kPi * phase_of(time_s, 12 * 3600));
  const Vec2 minute = direction_of(kPi / 2 - 2 * kPi * phase_of(time_s, 3600));
  batch.setCustomParameter(static_cast<std::size_t>(WardParameter::ClockHands),
                           {hour.x, hour.y, minute.x, minute.y});
}

void RoomView::draw(const WardFrame& frame, int turn) {
  const std::uint32_t first_fringe = frame.quads.count();
  std::vector<interior::IndexRange> runs;
  std::size_t piece = 0;
  for (std::size_t layer = 0; layer < art_->layers.size(); ++layer) {
    runs.clear();
    for (; piece < centres_.size() && art_->pieces[piece].layer == layer; ++piece)
      if (const interior::IndexRange run = show(piece, frame); run.count > 0) runs.push_back(run);
    if (runs.empty()) continue;
    batches_[layer]->choose(art_->indices, runs);
    animate(*batches_[layer], frame.time_of_day_s);
    frame.list.add(*batches_[layer], art_->layers[layer].building ? turn + 1 : turn);
  }
  if (frame.quads.choose_since(first_fringe, *batches_.back())) frame.list.add(*batches_.back(), kFringeTurn);
}

}  // namespace wardsim
