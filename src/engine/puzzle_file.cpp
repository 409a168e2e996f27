#include "engine/puzzle_file.hpp"

#include <algorithm>
#include <set>

#include "base/errors.hpp"
#include "base/file_kinds.hpp"
#include "base/join.hpp"
#include "base/strings.hpp"
#include "base/values.hpp"

namespace fruitdrop {
namespace {

constexpr std::string_view kFirstKey = "puzzle:";

Variant read_short_variant(std::string_view text) {
    if (text.size() > kLongestVariant)
        throw InputError(tr("longer than the limit of {} characters", kLongestVariant));
    // It is printed in tables of scores, so it must hold no control character.
    return read_variant(cut_short(join(words(text), " "), kLongestVariant));
}

}  // namespace

std::shared_ptr<const SourceFile> OpenOptions::source(std::string_view text,
                                                      const std::string& usual_name) const {
    if (is_listed) return nullptr;
    const bool has_name = !file_name.empty() && file_name != "-" && !file_name.starts_with('.');
    return std::make_shared<SourceFile>(SourceFile{has_name ? file_name : usual_name, std::string(text)});
}

std::optional<std::string> puzzle_named_in(std::string_view text) {
    const std::vector<Line> lines = content_lines(text);
    const std::string first = lines.empty() ? "" : to_lower(lines.front().text);
    if (!first.starts_with(kFirstKey)) return std::nullopt;
    const std::string_view name = trim(std::string_view(first).substr(kFirstKey.size()));
    // "Puzzle: 12" or "Puzzle: .52..7" is a title or a label in some other file.
    const auto is_in_name = [](char c) { return is_letter(c) || c == '-'; };
    if (lines.size() > 1 && !has_any(lines[1].text, ":")) return std::nullopt;
    if (name.empty() || !std::ranges::all_of(name, is_in_name)) return std::nullopt;
    return std::string(name);
}

PuzzleFile read_puzzle_file(std::string_view text, const std::string& name) {
    if (puzzle_named_in(text) != name) {
        refuse_foreign(text);
        throw InputError(tr("the first line must be {}", "puzzle: " + name));
    }
    PuzzleFile file;
    std::set<std::string> seen;
    // A long line may have been wrapped by whatever carried it.
    Line* unfinished = nullptr;
    for (const Line& line : content_lines(text)) {
        const std::size_t colon = line.text.find(':');
        if (colon == std::string::npos && unfinished != nullptr) {
            unfinished->text += " " + line.text;
            continue;
        }
        const std::string key = to_lower(trim(line.text.substr(0, colon)));
        const Line value{line.number, std::string(trim(line.text.substr(colon + 1)))};
        if (!seen.insert(key).second) throw InputError(line.number, tr("{} comes twice", in_quotes(key)));
        unfinished = nullptr;
        if (key == "puzzle") {
            file.puzzle = to_lower(value.text);
        } else if (key == "variant") {
            file.origin.variant = on_line(line.number, [&] { return read_short_variant(value.text); });
        } else if (key == "seed") {
            file.origin.seed = on_line(line.number, [&] { return read_seed(value.text); });
        } else if (key == "start") {
            unfinished = &(file.start = value);
        } else if (key == "moves") {
            unfinished = &(file.moves = value);
        } else if (key == "redo") {
            unfinished = &(file.undone = value);
        } else {
            throw InputError(line.number, tr("{} is not one of {}", in_quotes(key),
                                             "puzzle, variant, seed, start, moves, redo"));
        }
    }
    if (!seen.contains("start")) throw InputError(tr("there is no start: line"));
    return file;
}

void play_words(Game& game, const Line& moves) {
    for (const std::string_view word : words(moves.text)) {
        if (!game.play_word(to_lower(word)))
            throw InputError(moves.number,
                             tr("move {}, {}, is illegal", game.move_count() + 1, in_quotes(word)));
    }
}

std::string write_puzzle_file(const PuzzleFile& file) {
    std::string text;
    const auto add = [&](std::string_view key, const std::string& value) {
        if (!value.empty()) text += fmt::format("{}: {}\n", key, value);
    };
    add("puzzle", file.puzzle);
    add("variant", variant_text(file.origin.variant));
    add("seed", file.origin.seed ? std::to_string(*file.origin.seed) : "");
    add("start", file.start.text);
    add("moves", file.moves.text);
    add("redo", file.undone.text);
    return text;
}

}  // namespace fruitdrop
