wardsim_library(PUBLIC art_sound model_cast model_ward PRIVATE OpenAL::OpenAL)
