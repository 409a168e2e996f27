#include "games/mahjong/layout_file.hpp"

#include <algorithm>
#include <span>

#include "base/errors.hpp"
#include "base/file_kinds.hpp"
#include "base/lines.hpp"
#include "base/strings.hpp"

namespace fruitdrop::mahjong {
namespace {

struct Extent {
    int width = 32;
    int height = 16;
    /// If the file gives no depth, there are as many layers as its rows make.
    std::optional<int> depth;
};

/// Takes the w, h and d lines off the front of `lines`.
Extent read_extent(std::span<const Line>& lines) {
    Extent extent;
    for (; !lines.empty() && has_any("whdWHD", lines.front().text.substr(0, 1)); lines = lines.subspan(1)) {
        const Line& line = lines.front();
        const char key = to_lower(line.text.front());
        const int most = key == 'd' ? kMostLayers : kLongestSide;
        const int value = to_number<int>(trim(line.text.substr(1))).value_or(0);
        if (value < 1 || value > most)
            throw InputError(line.number, tr("must be a number from {} to {}, not {}", 1, most,
                                             in_quotes(line.text.substr(1))));
        if (key == 'w') extent.width = value;
        if (key == 'h') extent.height = value;
        if (key == 'd') extent.depth = value;
    }
    return extent;
}

void read_row(const Line& line, const Extent& extent, int row, std::vector<Place>& places) {
    if (const std::size_t stray = line.text.find_first_not_of(".1234"); stray != std::string::npos)
        throw InputError(line.number, tr("a row has only dots and the digits 1 to 4, not {}",
                                         in_quotes(line.text.substr(stray))));
    if (std::ssize(line.text) != extent.width)
        throw InputError(line.number,
                         tr("this row has {} cells, and should have {}", line.text.size(), extent.width));
    if (const int layers = extent.depth.value_or(kMostLayers); row >= layers * extent.height)
        throw InputError(line.number, tr("more rows than {} layers hold", layers));

    // The 1s alone count, since some published layouts have their other digits swapped.
    for (int x = 0; x < extent.width; ++x) {
        if (line.text.begin()[x] != '1') continue;
        const Place place{x, row % extent.height, row / extent.height};
        if (place.x + 1 == extent.width || place.y + 1 == extent.height)
            throw InputError(line.number, tr("the tile in column {} hangs over the edge", x + 1));
        if (std::ranges::any_of(places,
                                [&](Place other) { return other.z == place.z && overlap(place, other); }))
            throw InputError(line.number, tr("the tile in column {} overlaps another", x + 1));
        if (places.size() == kMostTiles)
            throw InputError(line.number, tr("more than the limit of {} tiles", kMostTiles));
        places.push_back(place);
    }
}

Layout read_kmahjongg(std::string_view text) {
    const std::vector<Line> content = content_lines(text);
    const Line header = content.empty() ? Line{1, ""} : content.front();
    const std::string format = to_lower(trim(header.text, "kK"));
    if (format != "mahjongg-layout-v1.0" && format != "mahjongg-layout-v1.1")
        throw InputError(header.number, tr("the first line must be {}", "kmahjongg-layout-v1.0 / -v1.1"));
    std::span<const Line> rows = std::span(content).subspan(1);
    const Extent extent = read_extent(rows);

    std::vector<Place> places;
    for (int row = 0; const Line& line : rows) read_row(line, extent, row++, places);
    const int needed =
        extent.height *
        extent.depth.value_or(static_cast<int>((std::ssize(rows) + extent.height - 1) / extent.height));
    if (std::ssize(rows) < needed)
        throw InputError(content.back().number,
                         tr("the file ends after {} of its {} rows", rows.size(), needed));
    return Layout(std::move(places));
}

/// After the version and the name come five layers of 34 x 20 half tiles, with 1 at each tile's corner.
Layout read_kyodai(std::span<const Line> lines) {
    constexpr Extent kExtent{34, 20, 5};
    constexpr int kMarks = kExtent.width * kExtent.height * 5;
    std::vector<Place> places;
    int count = 0;
    for (const Line& line : lines.subspan(2)) {
        const std::string_view marks = trim(line.text);
        if (const std::size_t stray = marks.find_first_not_of("01"); stray != std::string_view::npos)
            throw InputError(line.number,
                             tr("a Kyodai layout has only 0 and 1, not {}", in_quotes(marks.substr(stray))));
        for (const char mark : marks) {
            const int row = count / kExtent.width;
            if (mark == '1')
                places.push_back({count % kExtent.width, row % kExtent.height, row / kExtent.height});
            ++count;
        }
        if (count >= kMarks) break;
    }
    if (count != kMarks) throw InputError(tr("a Kyodai layout has {} digits, not {}", kMarks, count));
    return Layout(std::move(places));
}

}  // namespace

bool looks_like_layout(std::string_view text) {
    const std::vector<Line> content = content_lines(text);
    const std::string header = content.empty() ? "" : to_lower(content.front().text);
    return header.find("mahjongg-layout-v") <= 1 || header.starts_with("kyodai ");
}

Layout read_layout(std::string_view text) {
    const std::vector<Line> lines = read_lines(text);
    const auto header =
        std::ranges::find_if(lines, [](const Line& line) { return !trim(line.text).empty(); });
    if (lines.end() - header > 1 && to_lower(trim(header->text)).starts_with("kyodai "))
        return read_kyodai({header, lines.end()});
    for (const auto& [mark, kind] : {std::pair{"\"mah\"", translatable("a Mah layout in JSON")},
                                     {"<mahjongg", translatable("a GNOME Mahjongg map in XML")}}) {
        if (text.find(mark) != std::string_view::npos && !looks_like_layout(text))
            throw InputError(tr("this is {}, which is not read here", tr(kind)));
    }
    return with_format_diagnosis(text, [&] { return read_kmahjongg(text); });
}

}  // namespace fruitdrop::mahjong
