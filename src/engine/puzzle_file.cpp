#include "engine/puzzle_file.hpp"

#include <algorithm>
#include <array>

#include "base/errors.hpp"
#include "base/file_kinds.hpp"
#include "base/join.hpp"
#include "base/keyed_text.hpp"
#include "base/strings.hpp"
#include "base/values.hpp"

namespace fruitdrop {
namespace {

constexpr std::string_view kFirstKey = "puzzle:";

/// A chat or a mail program may wrap a long line anywhere.
constexpr auto kAnyLine = [](std::string_view /*line*/) { return true; };
constexpr std::array kPuzzleKeys{KeyRule{"puzzle"},
                                 KeyRule{"variant"},
                                 KeyRule{"seed"},
                                 KeyRule{"start", 1, kAnyLine},
                                 KeyRule{"moves", 1, kAnyLine},
                                 KeyRule{"redo", 1, kAnyLine}};

Variant read_short_variant(std::string_view text) {
    if (text.size() > kLongestVariant)
        throw InputError(tr("longer than the limit of {} characters", kLongestVariant));
    // The variant is printed in tables of scores, so it must hold no control character.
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
    KeyedText keys(kPuzzleKeys);
    for (const Line& line : content_lines(text)) {
        if (!keys.take(line)) throw keys.unknown_key(line);
    }
    const Origin origin{keys.read("variant", read_short_variant).value_or(Variant{}),
                        keys.read("seed", read_seed)};
    if (!keys.has("start")) throw InputError(tr("there is no start: line"));
    return {name, origin, keys.joined("start"), keys.joined("moves"), keys.joined("redo")};
}

void play_words(Game& game, const Line& moves) {
    for (const std::string_view word : words(moves.text)) {
        if (!game.play_word(to_lower(word)))
            throw InputError(moves.number,
                             tr("move {}, {}, is illegal", game.move_count() + 1, in_quotes(word)));
    }
}

std::string write_puzzle_file(const PuzzleFile& file) {
    return keyed_line("puzzle", file.puzzle) + keyed_line("variant", variant_text(file.origin.variant)) +
           keyed_line("seed", file.origin.seed ? std::to_string(*file.origin.seed) : "") +
           keyed_line("start", file.start.text) + keyed_line("moves", file.moves.text) +
           keyed_line("redo", file.undone.text);
}

}  // namespace fruitdrop
