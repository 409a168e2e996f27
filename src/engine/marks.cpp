#include "engine/marks.hpp"

#include <algorithm>
#include <array>

#include "base/join.hpp"
#include "base/lines.hpp"
#include "base/strings.hpp"

namespace fruitdrop {
namespace {

constexpr std::string_view kMarksStart = "# marks:";
constexpr std::array kMarks{std::pair{"undo", &store::AttemptInfo::used_undo},
                            std::pair{"hint", &store::AttemptInfo::used_hint},
                            std::pair{"repeat", &store::AttemptInfo::played_before},
                            std::pair{"assisted", &store::AttemptInfo::assisted}};

}  // namespace

std::vector<std::string> mark_names(const store::AttemptInfo& info) {
    std::vector<std::string> names;
    for (const auto& [name, mark] : kMarks) {
        if (info.*mark) names.emplace_back(name);
    }
    return names;
}

std::string with_marks(const std::string& text, const store::AttemptInfo& info) {
    const std::vector<std::string> names = mark_names(info);
    return names.empty() ? text : text + std::string(kMarksStart) + " " + join(names, " ") + "\n";
}

store::AttemptInfo marks_in(std::string_view text) {
    store::AttemptInfo info;
    for (const Line& line : read_lines(text)) {
        const std::string comment = to_lower(trim(line.text, " \t\""));
        if (!comment.starts_with(kMarksStart)) continue;
        const std::vector<std::string_view> given = words(comment, " \t,;:\"");
        for (const auto& [name, mark] : kMarks) info.*mark |= std::ranges::count(given, name) > 0;
    }
    return info;
}

}  // namespace fruitdrop
