// The input is what a terminal sends. Bytes that UTF-8 never uses stand for other events.

#include "tests/fuzz/machine.hpp"
#include "tests/fuzz/saved_games.hpp"
#include "ui/terminal/decoder.hpp"

namespace arcade::fuzz {
namespace {

/// A frame is drawn after each.
enum class Event {
    /// The next byte is the time that passes, in steps of 16 ms.
    pause = 0xfc,
    /// A background task ends.
    work,
    /// The next byte chooses colours and glyphs.
    abilities,
    /// The next two bytes are the width and the height.
    resize,
};

class Player {
public:
    void play(std::string_view input) {
        while (!input.empty() && !machine_.finished()) {
            const int byte = take_byte(input);
            if (byte < static_cast<int>(Event::pause)) {
                send(std::string(1, static_cast<char>(byte)));
                machine_.wait(kit::Stack::repeat_gap);
            } else {
                happen(static_cast<Event>(byte), input);
                machine_.draw();
            }
        }
        machine_.draw();
        check_saved_games(archive_);
    }

private:
    void send(std::string_view bytes) {
        for (const kit::Input& input : decoder_.feed(bytes, machine_.time())) {
            if (!terminal::is_for_loop(input)) {
                handle(input);
            }
        }
    }

    void handle(const kit::Input& input) {
        const kit::Key* key = std::get_if<kit::Key>(&input);
        if (key != nullptr && is_character(*key)) {
            check(is_printable(character_of(*key)), "a typed character is printable");
        }
        machine_.handle(input);
    }

    void happen(Event event, std::string_view& input) {
        if (event == Event::pause) {
            machine_.wait(kit::Millis{16} * take_byte(input));
            send("");
        } else if (event == Event::work) {
            machine_.work();
        } else if (event == Event::abilities) {
            const int choice = take_byte(input);
            machine_.set_abilities(
                {static_cast<kit::Colours>(choice % 3), static_cast<kit::Glyphs>(choice / 3 % 3)});
        } else {
            machine_.resize({take_byte(input), take_byte(input) % 80});
        }
    }

    test::MemoryArchive archive_;
    Machine machine_{archive_, archive_};
    terminal::Decoder decoder_;
};

}  // namespace
}  // namespace arcade::fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    arcade::fuzz::Player().play(arcade::fuzz::text_of(data, size));
    return 0;
}
