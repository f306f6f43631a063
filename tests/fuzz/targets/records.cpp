// The input is damaged saved data, in four lines: a game's kind, its options as NAME=VALUE, its
// moves, and keys to press at the home screen. The options also stand for every preference.

#include "tests/fuzz/machine.hpp"
#include "tests/fuzz/saved_games.hpp"

namespace arcade::fuzz {
namespace {

class SamePreferences final : public Preferences {
public:
    explicit SamePreferences(Fields fields) : fields_(std::move(fields)) {}

    Fields recall(std::string_view /*name*/) override { return fields_; }
    void remember(std::string_view /*name*/, const Fields& /*fields*/) override {}

private:
    Fields fields_;
};

Record record_of(std::span<const std::string_view> lines) {
    Record record{.kind = std::string(lines[0]), .seed = Seed{lines[1].size()}};
    for (const std::string_view field : split(lines[1], " ")) {
        if (const std::size_t equals = field.find('='); equals != std::string_view::npos) {
            record.options.emplace(field.substr(0, equals), field.substr(equals + 1));
        }
    }
    for (const std::string_view word : split(lines[2], " ")) {
        record.moves.emplace_back(word);
    }
    return record;
}

/// Plays those of the words that are legal moves, and returns them.
template <Playable Game>
std::vector<std::string> play_legal(Game& game, const std::vector<std::string>& words) {
    std::vector<std::string> legal;
    for (const std::string& word : words) {
        const Result<typename Game::Move> move = Game::decode_move(word);
        if (!move) {
            check_refusal(move.error());
            continue;
        }
        check(agree(move, Game::decode_move(Game::encode(*move))), "a move reads back");
        const Summary before = game.summary();
        if (const Status played = game.play(*move)) {
            check(!before.finished, "a finished game takes no move");
            legal.push_back(word);
        } else {
            check_refusal(played.error());
            check(game.summary() == before, "a refused move changes nothing");
        }
    }
    return legal;
}

/// Keeps what is sound of the record, if its options are.
template <Playable Game>
void keep_legal_part(Record record, test::MemoryArchive& archive) {
    const Result<typename Game::Options> options = Game::decode_options(record.options);
    if (!options) {
        check_refusal(options.error());
        return;
    }
    check(agree(options, Game::decode_options(Game::encode(*options))), "options read back");
    Game game(*options, record.seed);
    const std::vector<std::string> legal = play_legal(game, record.moves);
    check(static_cast<bool>(replay<Game>(record)) == (legal == record.moves),
          "a record replays just if all of its moves are legal");
    record.moves = legal;
    const Summary summary = game.summary();
    archive.games.push_back({record, summary});
    archive.given_totals.push_back({.kind = record.kind,
                                    .category = summary.category,
                                    .games = 1,
                                    .results = summary.results,
                                    .sums = summary.sums,
                                    .peaks = summary.peaks});
}

void browse(Archive& archive, const Fields& fields, std::string_view keys) {
    SamePreferences preferences(fields);
    Machine machine(archive, preferences);
    for (const char typed : keys.substr(0, 16)) {
        // Control characters stand for the named keys, from 0 for Enter.
        const int named = static_cast<int>(kit::Key::enter) + typed;
        const bool is_named = typed >= 0 && named < static_cast<int>(kit::Key::any_character);
        machine.handle(kit::key(is_named ? named : typed & 0x7f));
        machine.work();
        machine.wait(5000);
        machine.draw();
    }
}

void check_saved_data(std::string_view input) {
    std::vector<std::string_view> lines = split_lines(input);
    lines.resize(4);
    const Record record = record_of(lines);
    test::MemoryArchive archive;
    for_games_of(record.kind, [&]<Playable Game>() { keep_legal_part<Game>(record, archive); });
    check_saved_games(archive);
    if (archive.games.empty()) {
        archive.games.push_back({record, {}});
    }
    browse(archive, record.options, lines[3]);
}

}  // namespace
}  // namespace arcade::fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    arcade::fuzz::check_saved_data(arcade::fuzz::text_of(data, size));
    return 0;
}
