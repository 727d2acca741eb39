#include "view/window/shaders.h"

#include <sstream>

#include <OgreHighLevelGpuProgram.h>
#include <OgreHighLevelGpuProgramManager.h>
#include <OgreMaterialManager.h>
#include <OgrePass.h>
#include <OgreTechnique.h>
#include <fmt/core.h>

#include "base/encoding.h"
#include "base/files.h"
#include "base/paths.h"

namespace wardsim {
namespace {

constexpr int kDeepestInclude = 8;

std::filesystem::path shader_path(std::string_view file) { return shipped_path("assets/shaders") / file; }

std::string shader_source(std::string_view file, int depth) {
  if (depth > kDeepestInclude) throw Refusal({.file = shader_path(file), .message = "it includes itself"});
  constexpr std::string_view directive = "#include \"";
  std::istringstream lines(to_utf8(require(read_file(shader_path(file)))));
  std::string source;
  for (std::string line; std::getline(lines, line);) {
    if (line.starts_with(directive))
      line = shader_source(line.substr(directive.size(), line.rfind('"') - directive.size()), depth + 1);
    source += line + '\n';
  }
  return source;
}

std::string program_named(std::string_view file, Ogre::GpuProgramType type, const std::string& preamble) {
  std::string name = fmt::format("{}\n{}", file, preamble);
  auto& programs = Ogre::HighLevelGpuProgramManager::getSingleton();
  if (programs.resourceExists(name, Ogre::RGN_DEFAULT)) return name;
  const std::string source = preamble + shader_source(file, 0);
  const auto program = programs.createProgram(name, Ogre::RGN_DEFAULT, "glsl", type);
  program->setSource(source);
  program->load();
  if (program->hasCompileError())
    throw Refusal({.file = shader_path(file), .message = "the graphics driver cannot compile this shader"});
  return name;
}

}  // namespace

void use_shaders(Ogre::Pass& pass, std::string_view vertex_file, std::string_view fragment_file,
                 const std::vector<std::string>& defines) {
  std::string preamble = "#version 330 core\n";
  for (const std::string& define : defines) preamble += fmt::format("#define {}\n", define);
  pass.setVertexProgram(program_named(vertex_file, Ogre::GPT_VERTEX_PROGRAM, preamble));
  pass.setFragmentProgram(program_named(fragment_file, Ogre::GPT_FRAGMENT_PROGRAM, preamble));
  pass.getVertexProgramParameters()->setIgnoreMissingParams(true);
  pass.getFragmentProgramParameters()->setIgnoreMissingParams(true);
}

Ogre::MaterialPtr flat_material(FlatPaint paint) {
  Ogre::MaterialManager& materials = Ogre::MaterialManager::getSingleton();
  const std::string name = fmt::format("flat {}", static_cast<int>(paint));
  if (Ogre::MaterialPtr known = materials.getByName(name, Ogre::RGN_DEFAULT)) return known;
  Ogre::MaterialPtr material = materials.create(name, Ogre::RGN_DEFAULT);
  Ogre::Pass& pass = *material->getTechnique(0)->getPass(0);
  use_shaders(pass, "marks.vert", "marks.frag");
  pass.setDepthWriteEnabled(paint == FlatPaint::Solid);
  if (paint != FlatPaint::Solid) pass.setCullingMode(Ogre::CULL_NONE);
  if (paint == FlatPaint::Blended) pass.setSceneBlending(Ogre::SBT_TRANSPARENT_ALPHA);
  pass.getVertexProgramParameters()->setNamedAutoConstant(
      "to_clip", Ogre::GpuProgramParameters::ACT_WORLDVIEWPROJ_MATRIX);
  return material;
}

}  // namespace wardsim
