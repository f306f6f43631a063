#include "ui/catalogue/progress.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "engine/core/text.hpp"
#include "engine/progress/kept_rating.hpp"

namespace arcade {
namespace {

constexpr std::string_view search_name = "trophy-search";

/// A release with other trophies has another key, and so searches the whole history again.
std::string search_key(const Catalogue& catalogue) {
    std::size_t trophies = 0;
    for (const GameDescription& game : catalogue.games) {
        trophies += game.trophies.all.size();
    }
    return "place-for-" + std::to_string(trophies);
}

std::string encode_place(LastPlayed place) {
    return encode_series({place.recency, static_cast<std::int64_t>(place.game)});
}

LastPlayed decode_place(std::string_view text) {
    const std::vector<std::int64_t> numbers = decode_series(text);
    return numbers.size() == 2 ? LastPlayed{numbers[0], GameId{numbers[1]}} : LastPlayed{};
}

std::vector<Trophy> trophies_in(const Catalogue& catalogue, Archive& archive, GameId id) {
    const Result<Record> record = archive.record(id);
    const auto game = record ? catalogue.game(record->kind) : record.error();
    const bool counts = game && !record->is_shared() && (*game)->trophies.earned_in;
    return counts ? (*game)->trophies.earned_in(*record) : std::vector<Trophy>{};
}

std::vector<kit::Figure> shared_figures(const Catalogue& catalogue, const SharedRecords& records,
                                        const Totals& totals) {
    std::vector<kit::Figure> figures{
        {"With " + catalogue.category_name(totals.kind, totals.category).name}};
    kit::append(figures, kit::record_figures(totals));
    if (records.figures) {
        kit::append(figures, records.figures(totals));
    } else if (totals.sums.contains("won")) {
        kit::append(figures,
                    kit::gain_figures({{"Won", Money::from_cents(lookup(totals.sums, "won"))}}));
    }
    return figures;
}

}  // namespace

std::vector<kit::StatisticsPage> statistics_pages(const Catalogue& catalogue, Archive& archive,
                                                  Preferences& preferences) {
    const std::vector<Totals> all = catalogue.totals(archive);
    std::vector<kit::StatisticsPage> pages;
    for (const GameDescription& game : catalogue.games) {
        std::vector<Totals> own = all;
        std::erase_if(own, [&](const Totals& one) {
            return one.kind != game.kind || game.is_shared(one.category);
        });
        std::vector<kit::StatisticsPage> own_pages = game.statistics(own, archive, preferences);
        for (const Totals& one : all) {
            if (one.kind == game.kind && game.is_shared(one.category)) {
                kit::append(own_pages.front().figures,
                            shared_figures(catalogue, *game.shared, one));
            }
        }
        for (kit::StatisticsPage& page : own_pages) {
            std::erase_if(page.charts, [](const kit::TitledChart& chart) {
                return chart.series.values.size() < 2;
            });
            pages.push_back(std::move(page));
        }
    }
    return pages;
}

std::string TrophyCount::text() const {
    return std::to_string(won) + " of " + std::to_string(all);
}

TrophyCount count_trophies(const Catalogue& catalogue, const WonTrophies& won) {
    TrophyCount count;
    for (const GameDescription& game : catalogue.games) {
        count.won += won.count_of(game.trophies.all);
        count.all += static_cast<int>(game.trophies.all.size());
    }
    return count;
}

TrophySearch::TrophySearch(const Catalogue& catalogue, Archive& archive, Preferences& preferences)
    : catalogue_(&catalogue),
      archive_(&archive),
      preferences_(&preferences),
      key_(search_key(catalogue)),
      place_(decode_place(lookup(preferences.recall(search_name), key_))) {}

bool TrophySearch::is_far_behind() const {
    constexpr int many = 50;
    return std::ssize(archive_->played_from(place_, many)) == many;
}

std::vector<Trophy> TrophySearch::advance(int games) {
    std::vector<Trophy> earned;
    for (const GameDescription& game : catalogue_->games) {
        if (!started_ && game.trophies.earned_elsewhere) {
            std::ranges::copy(game.trophies.earned_elsewhere(*preferences_),
                              std::back_inserter(earned));
        }
    }
    started_ = true;
    const std::vector<LastPlayed> page = archive_->played_from(place_, games + 1);
    for (const LastPlayed& place : page) {
        std::ranges::copy(trophies_in(*catalogue_, *archive_, place.game),
                          std::back_inserter(earned));
    }
    finished_ = std::ssize(page) <= games;
    std::vector<Trophy> fresh = WonTrophies(*preferences_).award(earned);
    if (!page.empty() && std::exchange(place_, page.back()) != page.back()) {
        preferences_->remember(search_name, {{key_, encode_place(place_)}});
    }
    return fresh;
}

void TrophySearch::finish() {
    while (!finished_) {
        advance(1000);
    }
}

void update_ratings(const Catalogue& catalogue, Archive& archive, Preferences& preferences) {
    for (const GameDescription& game : catalogue.games) {
        if (game.ratings) {
            game.ratings(archive, preferences);
        }
    }
}

Status delete_game(const Catalogue& catalogue, Archive& archive, Preferences& preferences,
                   GameId id) {
    WonTrophies(preferences).award(trophies_in(catalogue, archive, id));
    update_ratings(catalogue, archive, preferences);
    Status erased = archive.erase(id);
    // Again, before the game's id can be given to another.
    update_ratings(catalogue, archive, preferences);
    return erased;
}

}  // namespace arcade
