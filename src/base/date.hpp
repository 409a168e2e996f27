// Calendar dates in the player's time zone.
#pragma once

#include <fmt/format.h>

#include <chrono>
#include <string>

#include "base/platform.hpp"

namespace fruitdrop {

using Date = std::chrono::year_month_day;

inline Date local_today() {
    const std::tm local = local_time(std::time(nullptr));
    return std::chrono::year(local.tm_year + 1900) / (local.tm_mon + 1) / local.tm_mday;
}

/// Writes the date as YYYY-MM-DD, which is the form that the database and the names of backups use.
inline std::string date_text(Date date) {
    return fmt::format("{:04}-{:02}-{:02}", int{date.year()}, unsigned{date.month()}, unsigned{date.day()});
}

}  // namespace fruitdrop
