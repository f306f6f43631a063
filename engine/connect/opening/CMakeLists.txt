arcade_library(engine_connect_computer engine_progress)
# As in the solver, whose headers it uses.
target_compile_options(engine_connect_opening PRIVATE -Wno-psabi)
