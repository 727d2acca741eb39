wardsim_library(PUBLIC art_cache model_ward PRIVATE embree PkgConfig::clipper PkgConfig::stb)

set(steps shapes props building prints light)
foreach(step IN LISTS steps)
  file(GLOB sources CONFIGURE_DEPENDS ${step}/*.cpp)
  target_sources(art_interior PRIVATE ${sources})
endforeach()
list(TRANSFORM steps PREPEND art/interior/)
wardsim_hash_sources(interior ${steps})
