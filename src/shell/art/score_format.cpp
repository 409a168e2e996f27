#include "shell/art/score_format.hpp"

#include <fmt/format.h>

#include <chrono>
#include <tuple>

namespace fruitdrop {

std::string size_text(Size size) {
    return fmt::format("{} × {}", size.width, size.height);
}

std::string duration_text(std::int64_t milliseconds) {
    const std::chrono::hh_mm_ss time{std::chrono::milliseconds(milliseconds)};
    const auto [hours, minutes, seconds] =
        std::tuple(time.hours().count(), time.minutes().count(), time.seconds().count());
    return hours > 0 ? fmt::format("{}:{:02}:{:02}", hours, minutes, seconds)
                     : fmt::format("{}:{:02}", minutes, seconds);
}

std::string figure_text(Measure measure, int figure) {
    return measure == Measure::Seconds ? duration_text(std::int64_t{1000} * figure) : std::to_string(figure);
}

}  // namespace fruitdrop
