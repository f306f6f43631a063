#include "engine/connect/solver/probe.hpp"

#include "engine/connect/solver/search.hpp"

namespace arcade::connect::solver {
namespace {

/// Each instruction set is one function, into which the whole search is inlined.
struct Portable {
    template <class Search>
    [[gnu::noinline]] static int descend(Search& search, const auto& node, auto hash, int target) {
        return search.visit(node, hash, target);
    }
};

#ifdef __x86_64__
struct Avx2 {
    template <class Search>
    [[gnu::noinline, gnu::target("avx2,bmi,bmi2,popcnt")]] static int descend(Search& search,
                                                                              const auto& node,
                                                                              auto hash,
                                                                              int target) {
        return search.visit(node, hash, target);
    }

    static bool is_available() {
        return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
               __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt");
    }
};
#endif

template <class InstructionSet>
ProbeResult run_with(const Probe& probe) {
    const Size size = probe.position.size();
    if (size == Size{}) {
        return Search<StandardBoard, InstructionSet>(probe).run();
    }
    if (fits<Cells>(size)) {
        return Search<AnyBoard<Cells>, InstructionSet>(probe).run();
    }
    return Search<AnyBoard<WideCells>, InstructionSet>(probe).run();
}

}  // namespace

ProbeResult run(const Probe& probe, [[maybe_unused]] Instructions instructions) {
#ifdef __x86_64__
    if (instructions == Instructions::best && Avx2::is_available()) {
        return run_with<Avx2>(probe);
    }
#endif
    return run_with<Portable>(probe);
}

}  // namespace arcade::connect::solver
