#include "view/render/people/part_batch.h"

#include <algorithm>
#include <cstddef>
#include <utility>

#include <OgrePose.h>  // Left undefined, it looks to clang-tidy like a misplaced declaration of our Pose.
#include <OgreRenderSystem.h>

namespace wardsim {
namespace {

VertexStream instance_stream(const GlBuffer& buffer) {
  using enum VertexAttribute::Format;
  // Where Ogre puts colour, secondary_colour, uv6 and uv7.
  return {&buffer,
          sizeof(PartInstance),
          {{3, Float4, offsetof(PartInstance, carry)},
           {4, Float4, offsetof(PartInstance, towards_key)},
           {14, Float4, offsetof(PartInstance, key)},
           {15, Float4, offsetof(PartInstance, towards_eye)}}};
}

auto mesh_key(const DrawCommand& mesh) { return std::pair(mesh.first_index, mesh.index_count); }

}  // namespace

PartBatch::PartBatch(const PartStore& store, bool morphing, const TexelBuffer& bone_texture,
                     const Ogre::MaterialPtr& material)
    : bone_texture_(bone_texture),
      material_(material),
      multi_draw_(store.streams(morphing), store.indices(), instance_stream(instances_)) {}

std::vector<DrawCommand> PartBatch::upload() {
  std::ranges::stable_sort(entries_, {}, [](const Entry& entry) { return mesh_key(entry.mesh); });
  std::vector<DrawCommand> commands;
  std::vector<PartInstance> instances;
  instances.reserve(entries_.size());
  for (const auto& [mesh, instance] : entries_) {
    if (commands.empty() || mesh_key(commands.back()) != mesh_key(mesh))
      commands.emplace_back(mesh).first_instance = static_cast<std::uint32_t>(instances.size());
    ++commands.back().instance_count;
    instances.push_back(instance);
  }
  instances_.stream(std::as_bytes(std::span(instances)));
  return commands;
}

bool PartBatch::preRender(Ogre::SceneManager* /*scene*/, Ogre::RenderSystem* system) {
  bone_texture_.bind();
  const std::size_t calls = multi_draw_.draw(upload());

  // The base class draws nothing, and counts a call and its triangles.
  Ogre::RenderOperation operation;
  getRenderOperation(operation);
  for (const Entry& entry : entries_) tally_.vertexCount += entry.mesh.index_count;
  for (std::size_t call = 0; call < calls; ++call) {
    system->Ogre::RenderSystem::_render(operation);
    tally_.vertexCount = 0;
  }
  return false;
}

void PartBatch::getRenderOperation(Ogre::RenderOperation& operation) {
  operation.vertexData = &tally_;
  operation.useIndexes = false;
}

}  // namespace wardsim
