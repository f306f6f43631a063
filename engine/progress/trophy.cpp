#include "engine/progress/trophy.hpp"

#include <algorithm>

namespace arcade {
namespace {

constexpr std::string_view trophies_name = "trophies";

}  // namespace

std::vector<Trophy> trophies_where(std::initializer_list<std::pair<Trophy, bool>> conditions) {
    std::vector<Trophy> earned;
    for (const auto& [trophy, holds] : conditions) {
        if (holds) {
            earned.push_back(trophy);
        }
    }
    return earned;
}

WonTrophies::WonTrophies(Preferences& preferences)
    : preferences_(&preferences), won_(preferences.recall(trophies_name)) {}

int WonTrophies::count_of(std::span<const Trophy> trophies) const {
    return static_cast<int>(
        std::ranges::count_if(trophies, [this](const Trophy& trophy) { return has(trophy); }));
}

std::vector<Trophy> WonTrophies::award(std::span<const Trophy> earned) {
    std::vector<Trophy> fresh;
    for (const Trophy& trophy : earned) {
        if (won_.emplace(trophy.id, "won").second) {
            fresh.push_back(trophy);
        }
    }
    if (!fresh.empty()) {
        preferences_->remember(trophies_name, won_);
    }
    return fresh;
}

std::string announcement(std::span<const Trophy> trophies) {
    std::string text;
    for (const Trophy& trophy : trophies) {
        const std::string_view lead = trophies.size() == 1 ? "Trophy: " : "Trophies: ";
        text.append(text.empty() ? lead : ", ").append(trophy.name);
    }
    return text;
}

}  // namespace arcade
