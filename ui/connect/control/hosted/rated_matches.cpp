#include "ui/connect/control/hosted/rated_matches.hpp"

#include "engine/connect/hosted/match.hpp"

namespace arcade::connect {
namespace {

class GuestsRatedMatches final : public RatedMatches {
public:
    GuestsRatedMatches(hosted::Hub& hub, Archive& archive) : hub_(hub), archive_(archive) {}

    const std::vector<RatedMatch>& unfinished() override {
        if (!news_.has_news(hub_)) {
            return matches_;
        }
        matches_.clear();
        for (const hosted::RoomListing& room : hub_.rooms_of(hub_.player())) {
            const Result<Record> record =
                room.kind == Match::kind ? archive_.record(room.id) : Error{};
            const Result<Match> match = record ? replay<Match>(*record) : record.error();
            if (match && match->terms().rated && !match->result() &&
                (match->on_clock() || !match->can_abort())) {
                const Side own = match->name(Side::o) == hub_.player() ? Side::o : Side::x;
                matches_.push_back(
                    {match->name(other(own)), match->board(), own, match->on_clock()});
            }
        }
        return matches_;
    }

private:
    hosted::Hub& hub_;
    Archive& archive_;
    hosted::NewsCheck news_;
    std::vector<RatedMatch> matches_;
};

}  // namespace

std::shared_ptr<RatedMatches> rated_matches_of(hosted::Hub& hub, Archive& archive) {
    return std::make_shared<GuestsRatedMatches>(hub, archive);
}

}  // namespace arcade::connect
