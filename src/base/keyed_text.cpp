#include "base/keyed_text.hpp"

#include <algorithm>
#include <ranges>

#include "base/fields.hpp"
#include "base/join.hpp"

namespace fruitdrop {

std::string key_of(std::string_view line) {
    return has_any(line, ":") ? to_lower(trim(line.substr(0, line.find(':')), kPadding)) : "";
}

std::string keyed_line(std::string_view key, std::string_view value) {
    return value.empty() ? "" : fmt::format("{}: {}\n", key, value);
}

bool KeyedText::take(const Line& line) {
    std::string_view value = line.text;
    if (const auto rule = std::ranges::find(rules_, key_of(value), &KeyRule::name); rule != rules_.end()) {
        if (values(rule->name).size() >= rule->most_times)
            throw InputError(line.number, rule->most_times == 1
                                              ? tr("{} is given twice", in_quotes(rule->name))
                                              : tr("{} may be given {} times at most", in_quotes(rule->name),
                                                   rule->most_times));
        last_key_ = &*rule;
        value.remove_prefix(value.find(':') + 1);
    } else if (has_any(value, ":") || last_key_ == nullptr || last_key_->is_continued_by == nullptr ||
               !last_key_->is_continued_by(value)) {
        return false;
    }
    values_[last_key_->name].push_back({line.number, std::string(trim(value, kPadding))});
    return true;
}

InputError KeyedText::unknown_key(const Line& line) const {
    const std::string names = join(rules_ | std::views::transform(&KeyRule::name), ", ");
    const std::string key = has_any(line.text, ":") ? key_of(line.text) : line.text;
    return {line.number, tr("unknown key {}; choose from {}", in_quotes(key), names)};
}

std::span<const Line> KeyedText::values(std::string_view key) const {
    return has(key) ? values_.at(key) : std::span<const Line>();
}

Line KeyedText::joined(std::string_view key) const {
    Line whole{has(key) ? values(key).front().number : 0, ""};
    for (const Line& line : values(key)) whole.text += (whole.text.empty() ? "" : " ") + line.text;
    return whole;
}

}  // namespace fruitdrop
