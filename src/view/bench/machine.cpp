#include "view/bench/machine.h"

namespace wardsim {

BuildFacts this_build() {
  BuildFacts build{.version = WARDSIM_VERSION, .compiler = __VERSION__, .type = WARDSIM_BUILD_TYPE};
#ifndef __clang__
  build.compiler.insert(0, "g++ ");
#endif
#ifdef __OPTIMIZE__
  build.optimised = true;
#endif
  return build;
}

}  // namespace wardsim
