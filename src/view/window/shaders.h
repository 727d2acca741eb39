// Giving Ogre the GLSL files in assets/shaders.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <OgrePrerequisites.h>

namespace wardsim {

/// Makes `pass` draw with two shader files, such as "ward.vert" and "ward.frag". Each is given a
/// "#version 330 core" line and a #define for each of `defines` ("FLOOR", "BONES 51"), and may
/// `#include "another file"`. Programs are compiled once and shared. Setting a uniform that the compiler
/// dropped is not an error. Throws a Refusal if a file is missing or does not compile.
void use_shaders(Ogre::Pass& pass, std::string_view vertex_file, std::string_view fragment_file,
                 const std::vector<std::string>& defines = {});

enum class FlatPaint {
  Solid,    ///< Seen from its front alone.
  Decal,    ///< It hides nothing that is drawn later.
  Blended,  ///< Likewise, and by its alpha.
};

/// For shapes whose vertices have a position and a colour. It is shared, and lasts as long as the window.
Ogre::MaterialPtr flat_material(FlatPaint paint);

}  // namespace wardsim
