#include "ui/kit/stack.hpp"

#include <algorithm>

#include "ui/kit/chrome.hpp"
#include "ui/kit/help.hpp"
#include "ui/kit/keyboard_layout.hpp"

namespace arcade::kit {
namespace {

/// With the header and the footer. Only a tall board needs more.
constexpr Size smallest_size{Screen::compact_size.width, Screen::compact_size.height + 2};

}  // namespace

Millis paced(Millis time, Pace pace) {
    if (pace == Pace::slow) {
        return time * 3 / 5;
    }
    return pace == Pace::fast ? time * 2 : time;
}

Stack::Stack(ScreenPtr first, const Settings& settings, Size size)
    : settings_(settings), size_(size) {
    screens_.push_back(std::move(first));
}

void Stack::apply(Transition transition) {
    const std::size_t depth = screens_.size();
    for (; transition.pops > 0 && screens_.size() > 1; --transition.pops) {
        screens_.pop_back();
    }
    if (transition.pushed) {
        screens_.push_back(std::move(transition.pushed));
    } else if (screens_.size() < depth) {
        top().uncover();
    }
    if (!transition.notice.empty()) {
        notice_ = {std::move(transition.notice), real_time_, transition.notice_is_brief};
    } else if (transition.ends_notice) {
        notice_ = {};
    }
    if (!transition.clipboard.empty()) {
        clipboard_ = std::move(transition.clipboard);
    }
    finished_ = finished_ || transition.quits;
}

void Stack::handle(const Input& input, Millis time, Arrival arrival) {
    run_clock(time);
    if (finished_) {
        return;
    }
    const Key* pressed = std::get_if<Key>(&input);
    if (!size_.holds(needed_size())) {
        press_while_too_small(pressed != nullptr ? *pressed : Key::space);
    } else if (pressed != nullptr) {
        press(*pressed, time, arrival);
    } else {
        top().paste(std::get<Paste>(input).text);
    }
    update();
}

void Stack::advance(Millis time) {
    run_clock(time);
    update();
}

std::optional<Rect> Stack::animate(Millis time) {
    // The part's edge could cut a wide character of a message in two.
    const bool is_bare = notice_.text.empty() && pinned_line_.text.empty() &&
                         now_ >= top().celebration_end() && size_.holds(needed_size());
    run_clock(time);
    return is_bare && now_ < top().animation_end() ? top().moving_part(body()) : std::nullopt;
}

std::optional<Millis> Stack::next_tick() const {
    std::optional<Millis> next = notice_end();
    if (notice_pieces().size() > 1) {
        next = real_time_ + notice_piece_time - (real_time_ - notice_.start) % notice_piece_time;
    }
    for (const ScreenPtr& screen : screens_) {
        if (const std::optional<Millis> delay = screen->next_tick_in()) {
            next = earliest(next, real_time_ + *delay);
        }
    }
    return next;
}

std::optional<Millis> Stack::next_change() const {
    if (!animating()) {
        return std::nullopt;
    }
    const Millis still = now_ < top().animation_end() ? top().next_change(now_) - now_ : 0;
    // Rounded up, or the frame would come just too soon to show the change.
    const Millis rate = paced(1000, settings_.pace);
    return real_time_ + (still * 1000 + rate - 1) / rate;
}

void Stack::run_clock(Millis time) {
    now_ += paced(time, settings_.pace) - paced(real_time_, settings_.pace);
    real_time_ = time;
    if (const std::optional<Millis> end = notice_end(); end && time >= *end) {
        notice_ = {};
    }
}

void Stack::update() {
    for (bool again = true; again;) {
        for (const ScreenPtr& screen : screens_) {
            screen->resize(body().size());
            screen->tick(real_time_);
        }
        Transition transition = top().update(now_);
        again = transition.pushed != nullptr || (transition.pops > 0 && screens_.size() > 1);
        apply(std::move(transition));
        if (settings_.pace == Pace::none && animating()) {
            now_ = motion_end();
            again = true;
        }
    }
}

/// A player who cannot see the game must not move in it by accident.
void Stack::press_while_too_small(Key pressed) {
    const bool is_q = unshifted(latin_letter_at(pressed).value_or(pressed)) == key(U'q');
    if (size_.holds(smallest_size) && (is_q || pressed == Key::escape)) {
        apply(Transition::home());
    } else if (is_q) {
        apply(Transition::quit());
    }
}

void Stack::press(Key pressed, Millis time, Arrival arrival) {
    const auto [last, is_first] = last_pressed_.try_emplace(unshifted(pressed), time);
    const Millis gap = time - std::exchange(last->second, time);
    const bool repeats = !is_first && arrival != Arrival::deliberate &&
                         gap < (arrival == Arrival::bunched ? longest_stall : repeat_gap);
    const bool interrupts = now_ < top().animation_end();
    std::vector<Binding> table = bindings();
    key_map_.note(table, pressed);
    const Binding* binding = find_binding(table, key_map_.meant(table, pressed));
    if (interrupts && (binding == nullptr || !binding->guarded)) {
        now_ = top().animation_end();
        update();
        table = bindings();
        binding = find_binding(table, key_map_.meant(table, pressed));
    }
    if (binding != nullptr && binding->guarded && (repeats || interrupts)) {
        return;
    }
    now_ = std::max(now_, screens_[base()]->celebration_end());
    notice_ = {std::string(binding == nullptr ? KeyMap::advice(table, pressed) : ""), real_time_};
    if (binding != nullptr) {
        apply(binding->act(key_map_.meant(table, pressed)));
    }
}

bool Stack::would_stake(Key pressed) const {
    const std::vector<Binding> table = bindings();
    const Binding* binding = find_binding(table, key_map_.meant(table, pressed));
    return binding != nullptr && binding->guarded && now_ >= top().animation_end();
}

bool Stack::arrow_plays(Key pressed) const {
    return (pressed == Key::up || pressed == Key::down) && arrows_play(bindings());
}

Millis Stack::motion_end() const {
    return std::max(top().animation_end(), screens_[base()]->celebration_end());
}

Rect Stack::notice_place() const {
    constexpr int narrowest = 20;
    const Rect room = screens_[base()]->room_for_notices(body());
    // A game's popup may stand in that room.
    if (room.width < narrowest || (top().is_popup() && room != body())) {
        return {};
    }
    const int rows = message_rows(notice_.text, room.width);
    return rows <= room.height ? room.bottom_rows(rows) : Rect{};
}

std::vector<std::string> Stack::notice_pieces() const {
    if (notice_.text.empty() || !size_.holds(needed_size()) || !notice_place().empty()) {
        return {notice_.text};
    }
    return message_pieces(notice_.text, size_.width);
}

std::optional<Millis> Stack::notice_end() const {
    if (const auto pieces = std::ssize(notice_pieces()); pieces > 1) {
        return notice_.start + pieces * notice_piece_time;
    }
    return notice_.is_brief ? std::optional(notice_.start + brief_notice_time) : std::nullopt;
}

void Stack::draw_notice(Canvas& canvas) const {
    if (notice_.text.empty()) {
        return;
    }
    const std::vector<std::string> pieces = notice_pieces();
    const Millis turn = (real_time_ - notice_.start) / notice_piece_time;
    const Rect place = notice_place();
    draw_message(canvas, place.empty() ? canvas.bounds().bottom_rows(1) : place,
                 pieces[std::min<Millis>(turn, std::ssize(pieces) - 1)], "notice");
}

std::size_t Stack::base() const {
    std::size_t index = screens_.size() - 1;
    while (index > 0 && screens_[index]->is_popup()) {
        --index;
    }
    return index;
}

Size Stack::needed_size() const {
    const Size body = screens_[base()]->minimum_size();
    return {body.width, body.height + 2};
}

Rect Stack::body() const {
    const int spare_rows = std::max(0, size_.height - needed_size().height);
    return Rect{0, 0, size_.width, size_.height}.inset(0, 1).below(
        std::min(message_rows(pinned_line_.text, size_.width), spare_rows));
}

std::vector<Binding> Stack::bindings() const {
    std::vector<Binding> table = top().bindings(now_);
    const Screen& subject = *screens_[base()];
    // In a box that takes text, a question mark is typed.
    if (subject.help_page().empty() ||
        (top().is_popup() && find_binding(table, key('?')) != nullptr)) {
        return table;
    }
    Binding help{{key('?')}, "?", "help", "Show this help", [this, &subject](Key) {
                     return Transition::push(help_screen(subject.help_page(), bindings()));
                 }};
    // The way out stays last.
    const bool ends_with_escape =
        !table.empty() && std::ranges::count(table.back().keys, Key::escape) > 0;
    table.insert(table.end() - (ends_with_escape ? 1 : 0), std::move(help));
    return table;
}

void Stack::draw(Canvas& canvas) const {
    canvas.clear();
    canvas.fill(canvas.bounds(), "page");
    if (!canvas.size().holds(needed_size())) {
        draw_too_small(canvas, needed_size(),
                       canvas.size().holds(smallest_size) ? "Esc" : "Q or Ctrl+C");
        return;
    }
    const Rect between_bars = canvas.bounds().inset(0, 1);
    const int spare_rows = canvas.size().height - needed_size().height;
    const int pinned_line_rows = message_rows(pinned_line_.text, between_bars.width);
    const Rect body = this->body();
    for (std::size_t index = base(); index < screens_.size(); ++index) {
        const Canvas::Clip clip(canvas, body);
        screens_[index]->draw(canvas, body, now_);
    }
    if (canvas.shows(canvas.bounds().top_rows(1))) {
        draw_header(canvas, screens_[base()]->header(now_));
    }
    if (canvas.shows(canvas.bounds().bottom_rows(1))) {
        draw_footer(canvas, bindings());
    }
    // With no row to spare, news covers the keys and not the game. A warning lasts, so it covers
    // the header instead.
    const Rect bar = canvas.bounds().row(pinned_line_.is_warning ? 0 : canvas.size().height - 1);
    if (pinned_line_rows > 0) {
        draw_message(canvas, spare_rows == 0 ? bar : between_bars.top_rows(body.y - between_bars.y),
                     pinned_line_.text, pinned_line_.is_warning ? "warning" : "notice");
    }
    draw_notice(canvas);
}

}  // namespace arcade::kit
