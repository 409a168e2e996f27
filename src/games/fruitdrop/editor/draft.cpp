#include "games/fruitdrop/editor/draft.hpp"

#include "games/fruitdrop/formats/game_source.hpp"
#include "games/fruitdrop/generator/outline.hpp"
#include "pieces/settle.hpp"

namespace fruitdrop {
namespace {

std::optional<CodeDigits> digits_in(std::string_view letters) {
    CodeDigits digits;
    for (const char letter : letters) {
        const std::optional<unsigned> digit = digit_of_letter(letter);
        if (!digit) return std::nullopt;
        digits.push_back(*digit);
    }
    return digits;
}

/// Lists the cells in reading order, for which `is_wanted` holds.
template <typename Test>
Group cells_where(const FruitPosition& position, Test is_wanted) {
    Group cells;
    for (int y = position.board.height(); y-- > 0;) {
        for (int x = 0; x < position.board.width(); ++x) {
            if (std::invoke(is_wanted, position.at({x, y}))) cells.push_back({x, y});
        }
    }
    return cells;
}

}  // namespace

LevelParts DraftRules::deal(const Variant& /*variant*/, std::uint64_t /*seed*/) {
    return {{all_rules().front(), all_styles().front()}, FruitPosition({Board({6, 6})})};
}

Opened<LevelParts> DraftRules::open(std::string_view text, const OpenOptions& /*wanted*/) {
    const FruitGame game = read_game(text);
    return {{}, draft_from(game, game.level_info())};
}

std::optional<LevelParts> DraftRules::after(const LevelParts& position, const Move& move) try {
    CodeDigits digits = digits_of(position);
    if (move.from > digits.size() || move.length > digits.size() - move.from) return std::nullopt;
    const auto from = digits.begin() + static_cast<std::ptrdiff_t>(move.from);
    digits.insert(digits.erase(from, from + static_cast<std::ptrdiff_t>(move.length)), move.digits.begin(),
                  move.digits.end());
    LevelParts next = read_level_parts(digits);
    if (next == position || next.rules.style != all_styles().front()) return std::nullopt;
    return next;
} catch (const InputError&) {
    return std::nullopt;
}

LevelParts DraftRules::read_start(std::string_view text) {
    LevelParts start = read_level_parts(digits_in(replace_all(text, " ", "")).value_or(CodeDigits()));
    if (start.rules.style != all_styles().front())
        throw InputError(tr("pieces need the standard style, not {}", start.rules.style.name));
    return start;
}

std::string DraftRules::write_move(const Move& move) {
    return fmt::format("{}.{}.{}", move.from, move.length, letters_of(move.digits));
}

std::optional<DraftRules::Move> DraftRules::read_move(std::string_view word) {
    const std::vector<std::string_view> fields = split(word, ".");
    if (fields.size() != 3) return std::nullopt;
    const auto from = to_number<std::size_t>(fields[0]);
    const auto length = to_number<std::size_t>(fields[1]);
    const auto digits = digits_in(fields[2]);
    return from && length && digits ? std::optional(Move{*from, *length, *digits}) : std::nullopt;
}

DraftRules::Move edit_between(const LevelParts& before, const LevelParts& after) {
    CodeDigits old_digits = digits_of(before);
    CodeDigits digits = digits_of(after);
    for (; !old_digits.empty() && !digits.empty() && old_digits.back() == digits.back(); digits.pop_back())
        old_digits.pop_back();
    const auto differs = std::ranges::mismatch(digits, old_digits).in1;
    const auto from = static_cast<std::size_t>(differs - digits.begin());
    return {from, old_digits.size() - from, {differs, digits.end()}};
}

LevelParts draft_from(const FruitGame& game, const LevelInfo& level) {
    LevelParts draft = parts_of(game, level);
    draft.rules.style = all_styles().front();
    draft.board.supply = {};
    return draft;
}

FruitPosition board_at_rest(const LevelParts& draft) {
    FruitPosition board = draft.board;
    settle(board, draft.rules.rules.closing_side, nullptr);
    return board;
}

bool has_a_point(const Goal& goal, const FruitRules& rules, const FruitPosition& start) {
    if (goal.names_a_kind() && start.board.counts().at(static_cast<std::size_t>(goal.amount)) == 0)
        return false;
    return !track(goal, {}, {start, outcome(start, rules.rules, rules.style)}).is_met();
}

FruitGame level_of_draft(const LevelParts& draft) {
    LevelParts level = draft;
    level.board = board_at_rest(draft);
    std::erase_if(level.goals,
                  [&](const Goal& goal) { return !has_a_point(goal, level.rules, level.board); });
    return level_from(level);
}

LevelParts resized(LevelParts draft, Size size) {
    FruitPosition board({Board(size)});
    board.group_for_pod = draft.board.group_for_pod;
    for (const Cell cell : cells_where(board, &Thing::is_empty)) board.put(draft.board.at(cell));
    draft.board = std::move(board);
    return draft;
}

bool has_empty_cell(const LevelParts& draft) {
    return !cells_where(draft.board, &Thing::is_empty).empty();
}

LevelParts filled(LevelParts draft, std::uint64_t seed) {
    constexpr std::size_t kFewestKinds = 4;
    constexpr int kClumps = 40;
    Outline outline{.game = level_from(draft),
                    .open_cells = cells_where(draft.board, &Thing::is_empty),
                    .clumps = kClumps};
    if (outline.open_cells.empty())
        outline.open_cells =
            cells_where(draft.board, [](const Thing& thing) { return thing.kind != kEmpty; });
    // The kinds that have been painted are used first.
    const KindCounts counts = draft.board.board.counts();
    for (const bool is_there : {true, false}) {
        for (Kind kind = 1; kind <= kMostKinds; ++kind) {
            if ((counts.at(kind) > 0) == is_there && (is_there || outline.kinds.size() < kFewestKinds))
                outline.kinds.push_back(kind);
        }
    }
    Random random(seed);
    draft.board = refilled(draft.board, outline, 100, random).start();
    return draft;
}

}  // namespace fruitdrop
