#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "ui/control/setting.hpp"
#include "ui/kit/amount_entry.hpp"
#include "ui/kit/screen.hpp"

namespace arcade::kit {

/// One row of a form. It is a button if it has `press`, and otherwise a value.
struct Field {
    std::string label;
    std::string value;
    /// Shown under the form while the row is selected.
    std::string explanation;
    /// ← gives -1, and → gives 1.
    std::function<void(int)> step;
    std::vector<Key> typing_keys;
    std::function<void(Key)> type;
    std::function<void(std::string_view)> paste;
    std::function<Transition()> press;
};

[[nodiscard]] Field field_of(const control::Setting& setting);
[[nodiscard]] std::vector<Field> fields_of(const control::Settings& settings);

[[nodiscard]] Field button_field(std::string label, std::string explanation,
                                 std::function<Transition()> press);

/// A sum to start a game with, stepped by $25 or typed.
[[nodiscard]] Field pool_field(std::string label, AmountEntry& entry, std::string explanation);

/// A line of text of at most `longest` letters, which outlives the field.
[[nodiscard]] Field text_field(std::string label, std::string& text, std::size_t longest,
                               std::string explanation);

/// A screen of values and buttons, with a preview beside them where there is room. It opens on its
/// first button. On a value's row, Enter presses the next button below.
class Form : public Screen {
public:
    void draw(Canvas& canvas, Rect area, Millis now) const final;
    std::vector<Binding> bindings(Millis now) final;
    void paste(std::string_view text) final;

    /// Takes the fields afresh. An override that changes them calls this afterwards.
    Transition update(Millis now) override;

protected:
    /// The rows as they are now. The last is a button.
    virtual std::vector<Field> fields(Millis now) = 0;

    /// The area is at least 30x14.
    virtual void draw_preview(Canvas& canvas, Rect area, Millis now) const = 0;

    /// A line that stays under the rows at every size, such as what the choices add up to.
    [[nodiscard]] virtual std::string footnote() const { return {}; }

    [[nodiscard]] int selected_row() const { return selected_; }

private:
    [[nodiscard]] int next_button(int from) const;
    void draw_fields(Canvas& canvas, Rect area) const;
    void add_value_bindings(std::vector<Binding>& table) const;

    std::vector<Field> fields_;
    int selected_ = -1;
};

}  // namespace arcade::kit
