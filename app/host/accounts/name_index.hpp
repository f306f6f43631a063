#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace arcade::host {

/// Finds players by the names that people type.
class NameIndex {
public:
    /// A player can have several names, and guests of earlier releases can share one.
    void add(std::string_view name, const std::string& player);

    /// Those who have that name in some case or Unicode form. An exact match is first.
    [[nodiscard]] std::vector<std::string> called(std::string_view name) const;
    /// Those, and the others whose names could be taken for it.
    [[nodiscard]] std::set<std::string> alike(std::string_view name) const;

private:
    std::multimap<std::string, std::string> by_caseless_form_;
    std::multimap<std::string, std::string> by_appearance_;
};

}  // namespace arcade::host
