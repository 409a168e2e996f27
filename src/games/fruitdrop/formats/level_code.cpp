#include "games/fruitdrop/formats/level_code.hpp"

#include "engine/measure.hpp"
#include "games/fruitdrop/formats/long_code.hpp"
#include "games/fruitdrop/rules/game_file.hpp"
#include "games/fruitdrop/rules/level_keys.hpp"

namespace fruitdrop {
namespace {

constexpr unsigned kBitsInDigit = 5;
constexpr unsigned kBitsInByte = 8;
/// A digit of a count holds four bits, lowest first, and has this flag if more follow.
constexpr unsigned kMoreFollow = 16;
/// A cell's digit is its kind, its kind plus this if it is iced, or twice this plus the number of its piece.
constexpr unsigned kKindsInCode = kMostKinds;
constexpr std::array kCodedPieces{Piece::Hedgehog, Piece::Rainbow, Piece::Crate, Piece::Pod, Piece::Ledge};

InputError no_level_in_code() {
    return InputError(tr("the level code is mistyped, or needs a newer release"));
}

void append_count(CodeDigits& digits, std::uint64_t count) {
    for (; count >= kMoreFollow; count /= kMoreFollow)
        digits.push_back(kMoreFollow + static_cast<unsigned>(count % kMoreFollow));
    digits.push_back(static_cast<unsigned>(count));
}

/// Regroups bits, most significant first. Bits that are left over make one more value only if `pads`.
CodeDigits regrouped(std::span<const unsigned> values, unsigned from, unsigned to, bool pads) {
    CodeDigits result;
    unsigned held = 0;
    unsigned count = 0;
    for (const unsigned value : values) {
        held = held << from | value;
        for (count += from; count >= to; held &= (1U << count) - 1) result.push_back(held >> (count -= to));
    }
    if (pads && count > 0) result.push_back(held << (to - count));
    return result;
}

unsigned digit_of_thing(const Thing& thing) {
    if (thing.piece == Piece::None) return thing.kind;
    if (thing.piece == Piece::Ice) return kKindsInCode + thing.kind;
    return 2 * kKindsInCode + 1 + index_in<Piece>(kCodedPieces, thing.piece);
}

Thing thing_of_digit(Cell cell, unsigned digit) {
    if (digit <= kKindsInCode) return {cell, static_cast<Kind>(digit)};
    if (digit <= 2 * kKindsInCode) return {cell, static_cast<Kind>(digit - kKindsInCode), Piece::Ice};
    return {cell, kEmpty, entry_at<Piece>(kCodedPieces, digit - 2 * kKindsInCode - 1)};
}

class PartsReader {
public:
    explicit PartsReader(std::span<const unsigned> digits) : reader_(digits) {}

    LevelParts read() {
        const FruitRules rules{entry_at(all_rules(), long_count()), entry_at(all_styles(), long_count())};
        const Size size{count(kShortestSide, kLongestSide), count(kShortestSide, kLongestSide)};
        LevelParts parts{rules, Position{Board(size)}};
        if (rules.style.refills) parts.board.supply = {long_count(), count(1, kMostKinds)};
        parts.board.group_for_pod = count(0, kLongestSide * kLongestSide);
        for (int goals = count(0, kMostStars); goals > 0; --goals) parts.goals.push_back(goal());
        for (int x = 0; x < size.width; ++x) {
            for (int y = 0; y < size.height; ++y)
                parts.board.put(thing_of_digit({x, y}, static_cast<unsigned>(reader_.number(1))));
        }
        for (const unsigned byte : regrouped(reader_.rest(), kBitsInDigit, kBitsInByte, /*pads=*/false))
            parts.name += static_cast<char>(byte);
        parts.name = tidy_name(parts.name);
        return parts;
    }

private:
    std::uint64_t long_count() {
        std::uint64_t value = 0;
        for (std::uint64_t place = 1;; place *= kMoreFollow) {
            const std::uint64_t digit = reader_.number(1);
            value += digit % kMoreFollow * place;
            if (digit < kMoreFollow) return value;
        }
    }

    int count(int least, int most) {
        const std::uint64_t value = long_count();
        if (std::cmp_less(value, least) || std::cmp_greater(value, most)) throw no_level_in_code();
        return static_cast<int>(value);
    }

    /// The goal is put through its text, which checks each number against the goal's type.
    Goal goal() {
        constexpr int kAny = std::numeric_limits<int>::max();
        Goal read{static_cast<Goal::Type>(count(0, static_cast<int>(Goal::Type::Thaw))), count(0, kAny)};
        if (const int moves = count(0, kAny); moves > 0) read.moves = moves;
        return read_goal(write_goal(read));
    }

    CodeReader reader_;
};

}  // namespace

LevelParts parts_of(const FruitGame& game, const LevelInfo& level) {
    LevelParts parts{game.rule_set(), game.start(), level.goals, level.name};
    // Without new columns, the seed and the number of kinds make no difference to the play.
    if (!game.style().refills) parts.board.supply = {};
    return parts;
}

FruitGame level_from(const LevelParts& parts) {
    FruitPosition start = parts.board;
    if (!parts.rules.style.refills) start.supply.kinds = std::max(1, start.board.highest_kind());
    FruitGame game(parts.rules.rules, parts.rules.style, start);
    game.set_level_info({.name = parts.name, .goals = parts.goals});
    return game;
}

CodeDigits digits_of(const LevelParts& parts) {
    const auto& [rules, board, goals, name] = parts;
    CodeDigits digits;
    const auto add = [&](auto... counts) { (append_count(digits, static_cast<std::uint64_t>(counts)), ...); };
    add(index_in(all_rules(), rules.rules), index_in(all_styles(), rules.style), board.board.width(),
        board.board.height());
    if (rules.style.refills) add(board.supply.seed, board.supply.kinds);
    add(board.group_for_pod, goals.size());
    for (const Goal& goal : goals) add(goal.type, goal.amount, goal.moves.value_or(0));
    for (int x = 0; x < board.board.width(); ++x) {
        for (int y = 0; y < board.board.height(); ++y) digits.push_back(digit_of_thing(board.at({x, y})));
    }
    CodeDigits bytes;
    for (const char byte : name) bytes.push_back(static_cast<unsigned char>(byte));
    std::ranges::copy(regrouped(bytes, kBitsInByte, kBitsInDigit, /*pads=*/true), std::back_inserter(digits));
    return digits;
}

LevelParts read_level_parts(std::span<const unsigned> digits) try {
    LevelParts parts = PartsReader(digits).read();
    // Each level has exactly one spelling, which also rules out a name that no file could hold.
    if (!std::ranges::equal(digits_of(parts), digits)) throw no_level_in_code();
    return parts;
} catch (const InputError&) {
    throw no_level_in_code();
}

std::string write_level_code(const FruitGame& game, const LevelInfo& level) {
    return write_long_code(kLevelPrefix, digits_of(parts_of(game, level)));
}

std::optional<FruitGame> find_level_code(std::string_view text) {
    const std::optional<CodeDigits> digits = find_long_code(text, kLevelPrefix);
    if (!digits) return std::nullopt;
    const FruitGame level = level_from(read_level_parts(*digits));
    // The game file's reader knows what a board and its goals must be, and this level will be stored as a
    // file.
    try {
        if (!level.goals().empty()) return read_game_file(read_lines(level.text()), {}, Boards::One).front();
    } catch (const InputError&) {
        throw no_level_in_code();
    }
    throw no_level_in_code();
}

}  // namespace fruitdrop
