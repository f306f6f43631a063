#include "engine/hosted/matching/matching.hpp"

#include <algorithm>

#include <lemon/matching.h>
#include <lemon/smart_graph.h>

namespace arcade::matching {

// NOLINTBEGIN(clang-analyzer-optin.cplusplus.VirtualCall): in the destructors of LEMON's maps
std::vector<Link> cheapest_matching(int points, const std::vector<Link>& links) {
    using Graph = lemon::SmartGraph;
    using Weights = Graph::EdgeMap<std::int64_t>;
    Graph graph;
    for (int point = 0; point < points; ++point) {
        graph.addNode();
    }
    std::int64_t dearest = 0;
    for (const Link& link : links) {
        graph.addEdge(Graph::nodeFromId(link.first), Graph::nodeFromId(link.second));
        dearest = std::max(dearest, link.cost);
    }
    // One more link is worth more than any saving.
    const std::int64_t worth = (dearest + 1) * points;
    Weights weights(graph);
    for (int index = 0; index < graph.edgeNum(); ++index) {
        weights[Graph::edgeFromId(index)] = worth - links[index].cost;
    }
    lemon::MaxWeightedMatching<Graph, Weights> best(graph, weights);
    best.run();
    std::vector<Link> chosen;
    for (int index = 0; index < graph.edgeNum(); ++index) {
        if (best.matching(Graph::edgeFromId(index))) {
            chosen.push_back(links[index]);
        }
    }
    return chosen;
}
// NOLINTEND(clang-analyzer-optin.cplusplus.VirtualCall)

}  // namespace arcade::matching
