#include "tests/support/typist.hpp"

#include <sstream>

namespace arcade::test {
namespace {

class Keyboard final : public std::streambuf {
public:
    Keyboard(const Answers& answers, std::ostream& screen) : answers_(answers), screen_(screen) {}

    [[nodiscard]] const std::vector<std::size_t>& offsets() const { return offsets_; }

protected:
    int_type underflow() override {
        const std::size_t next = offsets_.size();
        if (next <= answers_.size()) {
            offsets_.push_back(static_cast<std::size_t>(screen_.tellp()));
        }
        if (next >= answers_.size()) {
            return traits_type::eof();
        }
        line_ = answers_[next] + '\n';
        screen_ << line_;
        setg(line_.data(), line_.data(), line_.data() + line_.size());
        return traits_type::to_int_type(line_.front());
    }

private:
    const Answers& answers_;
    std::ostream& screen_;
    std::string line_;
    std::vector<std::size_t> offsets_;
};

}  // namespace

std::string Conversation::prompt(std::size_t answer) const {
    const std::string before = text.substr(0, answer_offsets.at(answer));
    return before.substr(before.rfind('\n') + 1);
}

Conversation talk(const Dialogue& dialogue, const Answers& answers, lines::ConsoleOptions options) {
    std::ostringstream screen;
    Keyboard keyboard(answers, screen);
    std::istream in(&keyboard);
    options.input_descriptor = -1;
    lines::Console console(in, screen, std::move(options));
    const lines::Ending ending = lines::converse([&] { dialogue(console); });
    return {screen.str(), keyboard.offsets(), ending};
}

}  // namespace arcade::test
