// The road through a place, in the units of its painting. docs/developer/levels.md describes its file.
#pragma once

#include <string_view>
#include <vector>

#include "ui/geometry.hpp"

namespace fruitdrop {

/// A position on the road is its distance from the road's start.
class Road {
public:
    /// Throws an InputError that names the line, if `text` is not a road.
    explicit Road(std::string_view text);

    [[nodiscard]] double length() const { return distances_.back(); }
    [[nodiscard]] ui::Point at(double distance) const;
    /// Returns the position of one of `count` levels. If the road marks another number of stops, the levels
    /// are spread evenly from its first stop to its last.
    [[nodiscard]] double stop(std::size_t level, std::size_t count) const;
    /// Lists where rescued hedgehogs put their feet, in the order in which they come.
    [[nodiscard]] const std::vector<ui::Point>& seats() const { return seats_; }

private:
    void add_stretch(std::string_view line);
    void add_seats(std::string_view line);

    std::vector<ui::Point> points_;
    std::vector<double> distances_;
    std::vector<double> stops_;
    std::vector<ui::Point> seats_;
};

}  // namespace fruitdrop
