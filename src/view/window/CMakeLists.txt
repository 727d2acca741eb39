wardsim_library(PUBLIC base OgreMain PkgConfig::imgui PRIVATE SDL2::SDL2 OpenGL::GL PkgConfig::stb)
target_compile_definitions(view_window PRIVATE GL_GLEXT_PROTOTYPES WARDSIM_OGRE_PLUGIN_DIR="${OGRE_PLUGIN_DIR}")
