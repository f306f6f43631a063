add_executable(make_repertoire defences.cpp lines.cpp main.cpp plan_prover.cpp proof_graph.cpp)
target_link_libraries(make_repertoire PRIVATE assets engine_connect_opening fmt::fmt)
