#include "shell/art/road.hpp"

#include <array>

#include "base/keyed_text.hpp"
#include "base/strings.hpp"

namespace fruitdrop {
namespace {

constexpr std::size_t kMostRoadLines = 99;
constexpr std::array kRoadKeys{
    KeyRule{"stretch", kMostRoadLines, [](std::string_view /*line*/) { return true; }},
    KeyRule{"hedgehogs", kMostRoadLines}};

// A road is one of the game's own files, so its refusals are for developers and are not translated.

int read_road_number(std::string_view word) {
    const std::optional<int> number = to_number<int>(word);
    if (!number) throw InputError(in_quotes(word) + " is not a number");
    return *number;
}

ui::Point read_road_point(std::string_view word) {
    const std::vector<std::string_view> parts = split(trim(word, "*"), ",");
    if (parts.size() != 2) throw InputError(in_quotes(word) + " is not a point");
    return {read_road_number(parts[0]), read_road_number(parts[1])};
}

ui::Point point_between(ui::Point from, ui::Point to, double share) {
    return from + ui::Point{ui::nearest((to.x - from.x) * share), ui::nearest((to.y - from.y) * share)};
}

}  // namespace

Road::Road(std::string_view text) {
    KeyedText keys(kRoadKeys);
    for (const Line& line : content_lines(text)) {
        if (!keys.take(line)) throw keys.unknown_key(line);
    }
    for (const Line& line : keys.values("stretch")) on_line(line.number, [&] { add_stretch(line.text); });
    for (const Line& line : keys.values("hedgehogs")) on_line(line.number, [&] { add_seats(line.text); });
    if (stops_.size() < 2) throw InputError("a road needs at least two stops");
}

void Road::add_stretch(std::string_view line) {
    for (const std::string_view word : words(line)) {
        // A word of letters is the stretch's manner, which matters only to the script that draws it.
        if (has_letter(word)) continue;
        const ui::Point point = read_road_point(word);
        const ui::Point way = points_.empty() ? ui::Point{} : point - points_.back();
        distances_.push_back(points_.empty() ? 0 : length() + std::hypot(way.x, way.y));
        points_.push_back(point);
        if (word.ends_with('*')) stops_.push_back(length());
    }
}

void Road::add_seats(std::string_view line) {
    const std::vector<std::string_view> parts = words(line);
    if (parts.size() != 3) throw InputError("a row of hedgehogs is a count and two points");
    const int count = read_road_number(parts[0]);
    for (int seat = 0; seat < count; ++seat) {
        seats_.push_back(point_between(read_road_point(parts[1]), read_road_point(parts[2]),
                                       1.0 * seat / std::max(1, count - 1)));
    }
}

ui::Point Road::at(double distance) const {
    if (distance <= 0) return points_.front();
    if (distance >= length()) return points_.back();
    const auto next =
        static_cast<std::size_t>(std::ranges::upper_bound(distances_, distance) - distances_.begin());
    return point_between(points_[next - 1], points_[next],
                         (distance - distances_[next - 1]) / (distances_[next] - distances_[next - 1]));
}

double Road::stop(std::size_t level, std::size_t count) const {
    if (level + 1 >= count) return stops_.back();
    const double mark = static_cast<double>(level * (stops_.size() - 1)) / static_cast<double>(count - 1);
    const auto before = static_cast<std::size_t>(mark);
    return std::lerp(stops_[before], stops_[before + 1], mark - std::floor(mark));
}

}  // namespace fruitdrop
