// What guests share besides their games: the solver, and the host's link.

#include <string>
#include <utility>
#include <vector>

#include <fcntl.h>
#include <gmock/gmock.h>

#include "app/host/guest/search_queue.hpp"
#include "tests/e2e/harness/console.hpp"
#include "tests/hosting/play/fixture.hpp"

namespace arcade::test {
namespace {

using Sharing = PlayTest;
using testing::HasSubstr;
using testing::Not;

/// As a guest's search holds it. Nothing if one already does.
Descriptor hold(const std::string& path, int byte) {
    Descriptor file(open(path.c_str(), O_RDWR | O_CLOEXEC));
    const struct flock lock{.l_type = F_WRLCK, .l_start = byte, .l_len = 1};
    return fcntl(file.get(), F_OFD_SETLK, &lock) == 0 ? std::move(file) : Descriptor();
}

TEST_F(Sharing, AnalysisWaitsForAPlaceWhileAMatchGoesOn) {
    Process cy(in_words("cy"));
    cy.send("m\nanalysis\n");
    cy.wait_for("Analysis? ");
    const std::string queue = host.data_folder() + "/host/search-queue";
    std::vector<Descriptor> places(app::searches_at_once);
    for (int place = 0; place < app::searches_at_once; ++place) {
        places[place] = hold(queue, place);
    }
    cy.send("open 445326117765\n");
    cy.wait_until([&] { return !hold(queue, app::searches_at_once); }, "the search to queue");

    auto [ada, bo] = MatchInWords(host);
    ada.reply("Your move? ", "d");
    bo.wait_for("ada played D");
    cy.read_available();
    EXPECT_THAT(cy.out().substr(cy.out().find("Analysis? ")), Not(HasSubstr("to move")));
    places.pop_back();
    cy.wait_for("O to move.");
}

TEST_F(Sharing, TheAnalysisBoardClosesWhenARatedMatchBeginsInAnotherWindow) {
    Process board(in_words("ada"));
    board.send("m\nanalysis\n");
    board.wait_for("Analysis? ");
    auto [ada, bo] = MatchInWords(host, "5+3");
    ada.wait_for("Your move? ");
    board.send("hint d\n");
    board.wait_for("closed during your rated match with bo.");
}

/// A terminal that hears nothing, and so answers nothing, except while it is waited on.
class StallingTerminal {
public:
    explicit StallingTerminal(Launch launch) : client_(with_term(std::move(launch))) {}

    void wait_for(std::string_view text) {
        client_.wait_until(
            [&] {
                display_.feed(client_.out().substr(std::exchange(fed_, client_.out().size())));
                client_.send(display_.take_answers());
                return display_.shows(text);
            },
            text);
    }

    [[nodiscard]] std::size_t bytes() const { return fed_; }

private:
    static Launch with_term(Launch launch) {
        launch.environment["TERM"] = "xterm-256color";
        return launch;
    }

    Process client_;
    Display display_{80, 24};
    std::size_t fed_ = 0;
};

TEST_F(Sharing, AStalledLinkIsSentFewerFramesAndThenTheLatest) {
    auto [ada, bo] = MatchInWords(host);
    ada.wait_for("Your move? ");
    StallingTerminal stalled(full_screen("cy", "watch ada"));
    stalled.wait_for("ada to move");
    // By now the first frame's request has come too, and has been answered.
    ada.send("say good luck\n");
    stalled.wait_for("good luck");
    Console prompt(full_screen("cy", "watch ada"));
    prompt.wait_for("good luck");
    const std::size_t stalled_before = stalled.bytes();
    const std::size_t prompt_before = prompt.output().size();

    for (int move = 0; move < 7; ++move) {
        (move % 2 == 0 ? ada : bo).send(move % 2 == 0 ? "d\n" : "a\n");
        (move % 2 == 0 ? bo : ada).wait_for(move < 6 ? "Your move? " : "ada wins!");
        // The drop is left to fall, or there would be few frames to drop.
        prompt.pass_time(400);
    }
    prompt.wait_for("ada wins!");
    stalled.wait_for("ada wins!");
    EXPECT_LT(stalled.bytes() - stalled_before, (prompt.output().size() - prompt_before) * 3 / 4);
}

}  // namespace
}  // namespace arcade::test
