#include "engine/daily.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "engine/game_type.hpp"

namespace fruitdrop {

Date date_of_digits(int digits) {
    return std::chrono::year(digits / 10'000) / (digits / 100 % 100) / (digits % 100);
}

Date read_date(std::string_view text) {
    constexpr int kLastDate = 99'991'231;
    const int digits = to_number<int>(replace_all(text, "-", "")).value_or(0);
    const Date date = date_of_digits(digits);
    if (digits <= kLastDate && date.ok() && date.year() > std::chrono::year(0) && date_text(date) == text)
        return date;
    throw InputError(tr("{} is not a date; write it as YYYY-MM-DD", in_quotes(text)));
}

Date days_after(Date date, int days) {
    return std::chrono::sys_days(date) + std::chrono::days(days);
}

std::uint64_t daily_seed(Date date) {
    return to_number<std::uint64_t>(replace_all(date_text(date), "-", "")).value_or(0);
}

Variant daily_variant(const GameType& type, const Variant& played) {
    Variant variant = with_defaults(played, type.options);
    for (std::size_t index = 0; const Option& option : type.options) {
        if (!option.chooses_daily())
            variant[index] = option.daily_values.empty() ? option.usual : option.daily_values.front();
        ++index;
    }
    return canonical_variant(variant, type.options);
}

std::string daily_board_date(const GameType& type, const Game& game, Date today) {
    constexpr Date kFirstDay = std::chrono::year(2000) / 1 / 1;
    const std::uint64_t seed = game.origin().seed.value_or(0);
    if (seed < daily_seed(kFirstDay) || seed > daily_seed(days_after(today, 1))) return "";
    const Date date = date_of_digits(static_cast<int>(seed));
    const bool is_daily = date.ok() && game.level_info().goals.empty() &&
                          game.origin().variant == daily_variant(type, game.origin().variant) &&
                          type.is_dealt(game);
    return is_daily ? date_text(date) : "";
}

int streak(const store::DailyResults& days, Date today) {
    const auto counts = [&](int days_ago) {
        const auto day = days.find(date_text(days_after(today, -days_ago)));
        return day != days.end() && day->second.on_the_day;
    };
    int earlier = 0;
    while (counts(earlier + 1)) ++earlier;
    return earlier + (counts(0) ? 1 : 0);
}

int longest_streak(const store::DailyResults& days) {
    int longest = 0;
    int length = 0;
    std::string expected;
    for (const auto& [date, result] : days) {
        if (!result.on_the_day) continue;
        length = date == expected ? length + 1 : 1;
        longest = std::max(longest, length);
        expected =
            date_text(days_after(date_of_digits(to_number<int>(replace_all(date, "-", "")).value_or(0)), 1));
    }
    return longest;
}

}  // namespace fruitdrop
