#include "base/paths.h"
#include "support/catch.h"
#include "support/program.h"
#include "support/scratch.h"

namespace wardsim {

TEST_CASE("the layer check passes what points down, and fails the rest") {
  const auto [file, text, exit_code] = GENERATE(table<std::string, std::string, int>({
      {"sim/a.h", "#include \"model/b.h\"\n", 0},
      {"view/a.h", "#include <Ogre.h>\n", 0},
      {"model/a.h", "#include \"sim/b.h\"\n", 1},
      {"art/a.h", "#include \"sim/b.h\"\n", 1},
      {"training/a.h", "#include <SDL.h>\n", 1},
      {"sim/a.h", "namespace wardsim {\nclass Room {\n", 1},
  }));
  const Scratch source;
  source.write("model/b.h", "namespace wardsim {\nstruct Room {\n");
  source.write(file, text);
  CAPTURE(file, text);
  CHECK(run_command({shipped_path("tools/check-includes"), source.path()}).exit_code == exit_code);
}

}  // namespace wardsim
