#include "games/fruitdrop/formats/game_source.hpp"

#include <algorithm>

#include "base/errors.hpp"
#include "base/fields.hpp"
#include "base/file_kinds.hpp"
#include "base/files.hpp"
#include "base/keyed_text.hpp"
#include "base/strings.hpp"
#include "engine/marks.hpp"
#include "games/fruitdrop/formats/challenge_code.hpp"
#include "games/fruitdrop/formats/level_code.hpp"
#include "games/fruitdrop/formats/long_code.hpp"
#include "games/fruitdrop/formats/share_code.hpp"
#include "games/fruitdrop/formats/tatham.hpp"
#include "games/fruitdrop/rules/moves.hpp"

namespace fruitdrop {
namespace {

FruitGame deal_with(const DealOptions& options, const Overrides& overrides) {
    Position start = deal(options);
    start.supply = {overrides.seed.value_or(options.seed), overrides.kinds.value_or(options.kinds)};
    return {overrides.rules.value_or(options.rules), overrides.style.value_or(options.style), start};
}

/// Whether the line has a key that no other game's file has.
bool has_telling_key(const Line& line) {
    return key_of(line.text) == "rules" || key_of(line.text) == "goal";
}

/// Returns the text to search for a code. Comments count only in a file that has nothing else, and a level's
/// name never does.
std::string message_of(std::span<const Line> lines) {
    const bool is_game_file = std::ranges::any_of(lines, has_telling_key);
    std::string comments;
    std::string rest;
    for (const Line& line : lines) {
        if (!is_game_file || key_of(line.text) != "name")
            (trim(line.text).starts_with('#') ? comments : rest) += line.text + "\n";
    }
    return trim(rest).empty() ? comments : rest;
}

bool mentions_long_code(std::string_view text) {
    return mentions_code(text, kChallengePrefix) || mentions_code(text, kLevelPrefix);
}

/// Applies flags to a challenge. Under other rules its moves prove nothing, so it becomes an ordinary game.
FruitGame challenge_with(const FruitGame& sent, const Overrides& overrides) {
    FruitGame changed = deal_with(sent.dealt_by().value(), overrides);
    if (changed == sent.restarted()) return sent;
    for (const Cell move : sent.moves()) play_moves(changed, cell_name(move));
    return changed;
}

/// Lists the share codes in a text that is in lower case.
std::vector<std::string> share_codes_in(const std::string& text) {
    std::vector<std::string> codes;
    for (std::size_t start = text.find("fd1-"); start != std::string::npos;) {
        const std::size_t end = text.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-", start);
        codes.push_back(text.substr(start, end - start));
        start = text.find("fd1-", end);
    }
    return codes;
}

/// Finds the share code that a message is about: quoted, in a sentence, or as the comment that `deal` prints.
std::optional<std::string> share_code_in_message(std::span<const Line> lines) {
    const std::string message = to_lower(message_of(lines));
    const std::vector<std::string> codes = share_codes_in(message);
    // A code that stands alone is read whole, or a slip after a space in it could go unnoticed.
    if (codes.empty() || (codes.size() == 1 && looks_like_share_code(message))) return std::nullopt;

    const auto has_text = [](const Line& line) { return !trim(line.text).empty(); };
    const auto is_of_a_file = [](const Line& line) {
        const std::string_view text = trim(line.text);
        return has_telling_key(line) || (!text.empty() && is_digit(text.front()));
    };
    // One line is always a message, but several may be a faulty game file or a list of games.
    const bool is_in_doubt = std::ranges::count_if(lines, has_text) > 1 &&
                             (std::ranges::any_of(lines, is_of_a_file) ||
                              std::ranges::count(codes, codes.front()) < std::ssize(codes));
    return is_in_doubt ? std::nullopt : std::optional(codes.front());
}

/// Reads Tatham game IDs, allowing for a long one that a mail or chat program has wrapped.
std::vector<FruitGame> read_id_lines(std::span<const Line> lines, const Overrides& overrides, Boards wanted) {
    std::vector<Line> ids;
    for (const Line& line : lines) {
        if (ids.empty() || looks_like_tatham_id(line.text)) ids.push_back({line.number, ""});
        ids.back().text += line.text + " ";
    }
    if (wanted == Boards::One && ids.size() > 1)
        throw InputError(ids[1].number, tr("a second game ID; give one at a time"));
    std::vector<FruitGame> games;
    games.reserve(ids.size());
    for (const Line& id : ids)
        games.push_back(on_line(id.number, [&] { return read_tatham_id(id.text, overrides); }));
    return games;
}

/// Fifteen's IDs are like those of Same Game that leave out the kinds, but their cells go past 3.
bool is_same_game_id(std::string_view text) {
    const std::string id = to_lower(without_link(text));
    return looks_like_tatham_id(id) && (has_any(id, "c#") || !has_any(id.substr(id.find(':')), "456789"));
}

std::vector<FruitGame> read_any_form(std::span<const Line> lines, const Overrides& overrides, Boards wanted) {
    std::vector<Line> content;
    std::ranges::copy_if(lines, std::back_inserter(content),
                         [](const Line& line) { return !trim(bare_text(line.text)).empty(); });
    const std::string first = content.empty() ? "" : content.front().text;
    if (looks_like_tatham_save(first)) return {read_tatham_save(content, overrides)};
    if (looks_like_tatham_id(first)) return read_id_lines(content, overrides, wanted);
    if (content.size() == 1 && looks_like_share_code(first))
        return {deal_with(read_share_code(first), overrides)};
    return read_game_file(lines, overrides, wanted);
}

std::vector<FruitGame> read_code_or_other(std::span<const Line> lines, const Overrides& overrides,
                                          Boards wanted) {
    const std::string message = to_lower(message_of(lines));
    if (const std::optional<FruitGame> level = find_level_code(message))
        return read_game_file(read_lines(level->text()), overrides, wanted);
    if (const std::optional<FruitGame> sent = find_challenge(message))
        return {challenge_with(*sent, overrides)};
    try {
        return read_any_form(lines, overrides, wanted);
    } catch (const InputError&) {
        if (const auto code = share_code_in_message(lines))
            return {deal_with(read_share_code(*code), overrides)};
        // A group within a share code may start as a longer code does.
        const std::string_view before = std::string_view(message).substr(0, message.find("fd1-"));
        if (mentions_code(before, kLevelPrefix))
            throw InputError(
                tr("the level code is cut short, too long or has a slip in it; copy all of it again"));
        if (!mentions_code(before, kChallengePrefix)) throw;
        throw InputError(tr("the challenge code is cut short or has a slip in it; copy all of it again"));
    }
}

std::vector<FruitGame> read_games(std::string_view bytes, const Overrides& overrides, Boards wanted) {
    check_file_size(bytes.size());
    // A fault in a link to the game is a fault in its code, and not that of a link to another site.
    const std::string linked = without_link(bytes);
    if (looks_like_share_code(linked)) bytes = linked;
    std::vector<FruitGame> games = with_format_diagnosis(
        bytes, [&] { return read_code_or_other(read_lines(bytes), overrides, wanted); });
    const store::AttemptInfo marks = marks_in(bytes);
    for (FruitGame& game : games) game.set_marks(marks);
    return games;
}

}  // namespace

SourceText text_of_source(const std::string& source) {
    if (source == "-")
        return {tr("standard input"),
                with_error_context(tr("standard input"), [] { return read_stream(stdin); })};
    // A game ID can be too long to be a path at all.
    std::error_code not_a_path;
    if (!std::filesystem::exists(source, not_a_path)) {
        if (looks_like_share_code(without_link(source)) || looks_like_tatham_id(source) ||
            (has_any(source, " \n") && mentions_long_code(source)))
            return {in_quotes(source), source};
        with_error_context(in_quotes(source), [&] { refuse_foreign(source); });
    }
    return {source, with_error_context(source, [&] { return read_file(source); })};
}

FruitGame read_game(std::string_view bytes, const Overrides& overrides) {
    return std::move(read_games(bytes, overrides, Boards::One).front());
}

bool looks_like_fruit_drop(std::string_view bytes) {
    const std::vector<Line> lines = read_lines(bytes);
    return mentions_long_code(message_of(lines)) || share_code_in_message(lines) ||
           std::ranges::any_of(lines, [](const Line& line) {
               return has_telling_key(line) || looks_like_share_code(line.text) ||
                      is_same_game_id(line.text) || looks_like_tatham_save(line.text);
           });
}

FruitGame load_game(const std::string& source, const Overrides& overrides) {
    return with_source_text(source, [&](std::string_view text) { return read_game(text, overrides); });
}

std::vector<FruitGame> load_each_game(const std::string& source, const Overrides& overrides) {
    return with_source_text(source,
                            [&](std::string_view text) { return read_games(text, overrides, Boards::Each); });
}

}  // namespace fruitdrop
