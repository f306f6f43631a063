#include "ui/home/lobby.hpp"

#include "engine/core/text.hpp"

namespace arcade::home {

Result<const kit::Cabinet*> Lobby::cabinet_for(const std::string& kind) const {
    for (const kit::Cabinet& cabinet : cabinets) {
        if (cabinet.kind == kind) {
            return &cabinet;
        }
    }
    return Error{"This version of the arcade has no game called " + quote(kind) + "."};
}

std::string Lobby::title_of(const std::string& kind) const {
    const auto cabinet = cabinet_for(kind);
    return cabinet ? (*cabinet)->title : kind;
}

Result<kit::ScreenPtr> Lobby::resume(SavedGame saved) const {
    const auto cabinet = cabinet_for(saved.record.kind);
    return cabinet ? (*cabinet)->resume(std::move(saved)) : cabinet.error();
}

Result<kit::ScreenPtr> Lobby::resume(GameId id) const {
    Result<SavedGame> saved = archive.open(id);
    return saved ? resume(*std::move(saved)) : saved.error();
}

Result<kit::ScreenPtr> Lobby::replay(GameId id) const {
    const Result<SavedGame> saved = archive.open(id);
    const auto cabinet = saved ? cabinet_for(saved->record.kind) : saved.error();
    return cabinet ? (*cabinet)->replay(saved->record) : cabinet.error();
}

}  // namespace arcade::home
