#pragma once

#include "app/host/hub/file_hub.hpp"
#include "app/host/hub/tournament_rows.hpp"

namespace arcade::hosted {

/// A guest's side of the tournaments in the shared file. TournamentDirector is the host's.
class FileDesk final : public tournament::Desk {
public:
    /// The hub outlives it.
    explicit FileDesk(FileHub& hub) : hub_(hub) {}

    [[nodiscard]] std::vector<tournament::Snapshot> list(int most_past) override;
    [[nodiscard]] Result<tournament::Snapshot> find(std::string_view title) override;
    Result<tournament::Snapshot> create(tournament::Options options) override;
    [[nodiscard]] bool may_organise(const tournament::Tournament& tournament) override;
    Status submit(std::string_view title, tournament::Event event) override;

private:
    [[nodiscard]] tournament_rows::Entry entry_called(store::Database& database,
                                                      std::string_view title);
    Status add(Transaction& change, const tournament_rows::Entry& entry, tournament::Event event);

    FileHub& hub_;
    tournament_rows::Reader reader_;
};

}  // namespace arcade::hosted
