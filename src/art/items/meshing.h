// The steps that finish any ItemMesh.
#pragma once

#include "art/interior/light/tracer.h"
#include "art/items/item_art.h"

namespace wardsim::items {

/// The share of the room that a point on a surface can see past the thing that it belongs to, softened to
/// allow for bounces.
float openness(const interior::Tracer& itself, Vec3 position, Vec3 normal);

ItemVertex vertex_of(Vec3 position, Vec3 normal, const interior::Material& material, float light_share,
                     Vec2 uv);

/// Sets the centre and the radius.
void measure(ItemMesh& mesh);
/// A soft patch on the floor, between two opposite corners on the model's plan.
void add_shadow(ItemMesh& mesh, const Polygon& corners);

}  // namespace wardsim::items
