arcade_library(engine_blackjack Threads::Threads)
# Fused multiply-add would make the last bits depend on the processor.
target_compile_options(engine_blackjack_coach PRIVATE -ffp-contract=off)
