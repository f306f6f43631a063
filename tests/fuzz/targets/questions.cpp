// The input is a byte of options, and then a file of positions or of hands.

#include <sstream>
#include <vector>

#include "app/input/hand_format.hpp"
#include "app/input/position_format.hpp"
#include "app/input/question_reader.hpp"
#include "tests/fuzz/check.hpp"

namespace arcade::fuzz {
namespace {

/// Each question's text, or its refusal.
std::vector<std::string> read_questions(const std::string& file, int options) {
    const auto is_set = [&](int bit) { return (options >> bit & 1) != 0; };
    const connect::LineFormat line{
        .shape = is_set(0) ? connect::Shape{3, 2, 4} : connect::Shape{},
        .with_score = is_set(1),
        .from = is_set(2) ? connect::CountFrom::zero : connect::CountFrom::one};
    app::PositionFormat positions(line, is_set(2));
    app::HandFormat hands;
    app::QuestionFormat& format = is_set(3) ? static_cast<app::QuestionFormat&>(hands) : positions;
    std::istringstream in(file);
    app::QuestionReader reader(in, is_set(4), format,
                               is_set(5) ? std::optional<std::string>("x..y") : std::nullopt);
    std::vector<std::string> texts;
    std::int64_t last_line = 0;
    while (std::optional<app::Question> question = reader.next()) {
        check(question->line_number > last_line, "a line has one question at most, in order");
        last_line = question->line_number;
        if (question->text) {
            format.check(*question);
        }
        const auto read =
            question->text ? parse_position_line(*question->text, line) : question->text.error();
        if (read) {
            check(!read->board.over(), "a finished game is refused");
            check(read->expected_score.has_value() == line.with_score,
                  "a score comes when asked for");
        } else {
            check_refusal(read.error());
        }
        texts.push_back(question->text ? *question->text : question->text.error().message);
    }
    return texts;
}

void check_questions(const std::string& file, int options) {
    const std::vector<std::string> texts = read_questions(file, options);
    if (file.find_first_of(std::string_view("\r\0\xEF\xFE\xFF", 5)) != std::string::npos) {
        return;
    }
    std::string windows = "\uFEFF";
    for (const char byte : file) {
        windows += byte == '\n' ? std::string("\r\n") : std::string(1, byte);
    }
    check(read_questions(windows, options) == texts, "a mark and CR LF make no difference");
}

}  // namespace
}  // namespace arcade::fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    std::string_view input = arcade::fuzz::text_of(data, size);
    const int options = arcade::fuzz::take_byte(input);
    arcade::fuzz::check_questions(std::string(input), options);
    return 0;
}
