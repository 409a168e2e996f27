#include "engine/daily.hpp"

#include <fmt/format.h>

#include <ctime>

#include "base/strings.hpp"

namespace fruitdrop {

Date local_today() {
    const std::time_t now = std::time(nullptr);
    std::tm local{};
    localtime_r(&now, &local);
    return std::chrono::year(local.tm_year + 1900) / (local.tm_mon + 1) / local.tm_mday;
}

std::string date_text(Date date) {
    return fmt::format("{:04}-{:02}-{:02}", int{date.year()}, unsigned{date.month()}, unsigned{date.day()});
}

Date days_after(Date date, int days) {
    return std::chrono::sys_days(date) + std::chrono::days(days);
}

std::uint64_t daily_seed(Date date) {
    return to_number<std::uint64_t>(replace_all(date_text(date), "-", "")).value_or(0);
}

int streak(const std::map<std::string, store::DailyResult>& days, Date today) {
    const auto counts = [&](int days_ago) {
        const auto day = days.find(date_text(days_after(today, -days_ago)));
        return day != days.end() && day->second.on_the_day;
    };
    int earlier = 0;
    while (counts(earlier + 1)) ++earlier;
    return earlier + (counts(0) ? 1 : 0);
}

}  // namespace fruitdrop
