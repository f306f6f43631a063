#include "app/host/accounts/name_index.hpp"

#include "app/host/accounts/unicode_forms.hpp"

namespace arcade::host {
namespace {

/// In small letters, and as it is written: Cyrillic's capital Ve looks like B, but its small one
/// does not look like b.
std::set<std::string> appearances_of(std::string_view name) {
    return {skeleton(caseless(name)), skeleton(caseless(skeleton(name)))};
}

}  // namespace

void NameIndex::add(std::string_view name, const std::string& player) {
    by_caseless_form_.emplace(caseless(name), player);
    for (const std::string& appearance : appearances_of(name)) {
        by_appearance_.emplace(appearance, player);
    }
}

std::vector<std::string> NameIndex::called(std::string_view name) const {
    std::vector<std::string> players;
    for (auto [entry, end] = by_caseless_form_.equal_range(caseless(name)); entry != end; ++entry) {
        players.insert(entry->second == name ? players.begin() : players.end(), entry->second);
    }
    return players;
}

std::set<std::string> NameIndex::alike(std::string_view name) const {
    std::set<std::string> players;
    for (const std::string& appearance : appearances_of(name)) {
        for (auto [entry, end] = by_appearance_.equal_range(appearance); entry != end; ++entry) {
            players.insert(entry->second);
        }
    }
    return players;
}

}  // namespace arcade::host
