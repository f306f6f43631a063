#include "ui/catalogue/catalogue.hpp"

#include <algorithm>
#include <tuple>

#include "engine/core/text.hpp"

namespace arcade {

int Catalogue::first_game() const {
    const auto found = std::ranges::find_if(
        games, [](const GameDescription& game) { return game.quick_start.has_value(); });
    return found == games.end() ? 0 : static_cast<int>(found - games.begin());
}

Result<const GameDescription*> Catalogue::game(std::string_view kind) const {
    const auto found = std::ranges::find(games, kind, &GameDescription::kind);
    if (found == games.end()) {
        return Error{"This version of the arcade has no game called " + quote(kind) + "."};
    }
    return &*found;
}

Result<const GameMode*> Catalogue::mode_of(const Record& record) const {
    return game(record.kind).map([&](const GameDescription* description) {
        if (description->is_shared(record.options)) {
            return &description->shared->mode;
        }
        const auto found = std::ranges::find_if(description->modes, [&](const GameMode& mode) {
            return static_cast<bool>(mode.accepts(record.options));
        });
        // The first mode's replay will say what is wrong with the options.
        return found == description->modes.end() ? description->modes.data() : &*found;
    });
}

std::string Catalogue::title_of(const std::string& kind) const {
    const auto description = game(kind);
    return description ? (*description)->title : printable(kind);
}

CategoryName Catalogue::category_name(const std::string& kind, const Fields& category) const {
    const auto description = game(kind);
    if (description && (*description)->is_shared(category)) {
        constexpr int after_every_solo_category = 1'000'000;
        return {"friends, " + printable(lookup(category, "shared")), after_every_solo_category};
    }
    return description ? (*description)->category_name(category) : CategoryName{};
}

Overview Catalogue::overview(Archive& archive, GameId id) const {
    const Result<Record> record = archive.record(id);
    const auto mode = record ? mode_of(*record) : record.error();
    const Result<Overview> told = mode ? (*mode)->overview(*record, player) : mode.error();
    return told ? *told : Overview{"Cannot be replayed"};
}

std::vector<Totals> Catalogue::totals(Archive& archive) const {
    std::vector<Totals> all = archive.totals();
    std::erase_if(all, [](const Totals& one) { return one.games == 0; });
    std::ranges::sort(all, {}, [this](const Totals& one) {
        CategoryName category = category_name(one.kind, one.category);
        return std::tuple(category.rank, one.kind, std::move(category.name));
    });
    return all;
}

Result<kit::ScreenPtr> Catalogue::resume(Result<SavedGame> saved,
                                         const kit::Services& services) const {
    const auto mode = saved ? mode_of(saved->record) : saved.error();
    return mode ? (*mode)->resume(*std::move(saved), services) : mode.error();
}

Status Catalogue::resume(Result<SavedGame> saved, const lines::Services& services) const {
    const auto mode = saved ? mode_of(saved->record) : saved.error();
    return mode ? (*mode)->resume_in_lines(*std::move(saved), services) : mode.error();
}

Result<kit::ScreenPtr> Catalogue::replay(GameId id, const kit::Services& services) const {
    const Result<Record> record = services.archive.record(id);
    const auto mode = record ? mode_of(*record) : record.error();
    return mode ? (*mode)->replay(*record, services) : mode.error();
}

}  // namespace arcade
