#pragma once

#include <string>
#include <vector>

#include "ui/kit/chart.hpp"
#include "ui/kit/figures.hpp"

namespace arcade::kit {

struct TitledChart {
    std::string title;
    Series series;
};

/// One tab of the statistics, which each front end lays out.
struct StatisticsPage {
    std::string title;
    /// None until there is something to tell.
    std::vector<Figure> figures;
    std::vector<TitledChart> charts;
};

}  // namespace arcade::kit
