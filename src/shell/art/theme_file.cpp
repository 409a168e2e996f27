#include "shell/art/theme_file.hpp"

#include <nlohmann/json.hpp>

#include "base/errors.hpp"
#include "base/file_kinds.hpp"
#include "base/files.hpp"
#include "base/lines.hpp"
#include "base/strings.hpp"

namespace fruitdrop {
namespace {

using Json = nlohmann::json;

Json parse(std::string_view bytes) {
    try {
        return Json::parse(to_text(bytes), nullptr, /*allow_exceptions=*/true, /*ignore_comments=*/true);
    } catch (const Json::exception& error) {
        refuse_binary(bytes);
        // The JSON library's message starts with an error code, after which come the line and the cause.
        const std::string_view message = error.what();
        throw InputError(cut_short(message.substr(message.find(' ') + 1), 200));
    }
}

std::uint32_t read_color(const Json& value) {
    const std::string text = value.is_string() ? to_lower(trim(value.get<std::string>())) : "";
    std::string digits = text.starts_with('#') ? text.substr(1) : text;
    if (digits.size() == 3) digits = {digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]};
    if (digits.size() != 6 || digits.find_first_not_of("0123456789abcdef") != std::string::npos) {
        throw InputError(tr("{} is not a colour such as #12847a",
                            in_quotes(value.is_string() ? text : value.type_name())));
    }
    return static_cast<std::uint32_t>(std::stoul(digits, nullptr, 16));
}

void read_colors(const Json& file, const char* key, Theme& theme, std::uint32_t KindLook::*color) {
    const auto list = file.find(key);
    if (list == file.end() || !list->is_array() || list->size() != theme.looks.size()) {
        throw InputError(tr("{} must list {} colours", in_quotes(key), kMostKinds));
    }
    for (std::size_t i = 0; i < theme.looks.size(); ++i) {
        theme.looks.at(i).*color = with_error_context(key, [&] { return read_color(list->at(i)); });
    }
}

}  // namespace

Theme read_theme_colors(std::string_view json) {
    const Json file = parse(json);
    Theme theme;
    read_colors(file, "tiles", theme, &KindLook::tile);
    read_colors(file, file.contains("juice") ? "juice" : "tiles", theme, &KindLook::juice);
    if (const auto name = file.find("name"); name != file.end() && name->is_string())
        theme.name = cut_short(name->get<std::string>(), 40);
    return theme;
}

Theme read_theme(const std::filesystem::path& folder) {
    Theme theme = with_error_context(
        "theme.json", [&] { return read_theme_colors(read_regular_file(folder / "theme.json")); });
    theme.id = folder.filename().string();
    if (theme.name.empty()) theme.name = theme.id;
    for (int kind = 1; KindLook & look : theme.looks) {
        const std::string name = std::to_string(kind++) + ".svg";
        look.svg = with_error_context(name, [&] { return read_regular_file(folder / name); });
    }
    const auto read_piece = [&](const std::string& name) {
        std::error_code absent;
        const std::filesystem::path file = folder / (name + ".svg");
        if (std::filesystem::exists(file, absent))
            theme.pieces[name] = with_error_context(name + ".svg", [&] { return read_regular_file(file); });
    };
    for (const PieceRule& rule : kPieceRules) read_piece(std::string(rule.name));
    read_piece(kHappyHedgehog);
    return theme;
}

}  // namespace fruitdrop
