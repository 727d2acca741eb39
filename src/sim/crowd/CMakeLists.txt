wardsim_library(PUBLIC base model_floor PRIVATE fmt::fmt Threads::Threads)
# Lets the compiler turn the radar's loops into vector code. Every result stays the same to the bit.
target_compile_options(sim_crowd PRIVATE -O3 -fno-trapping-math)
