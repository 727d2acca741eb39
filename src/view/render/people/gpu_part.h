// One part's buffers on the GPU.
#pragma once

#include <OgreRenderOperation.h>

#include "art/people/part.h"

namespace wardsim {

class GpuPart {
 public:
  explicit GpuPart(const people::Part& part);

  Ogre::RenderOperation operation(bool with_legs);

 private:
  Ogre::VertexData vertices_;
  Ogre::IndexData all_;
  Ogre::IndexData above_legs_;
};

}  // namespace wardsim
