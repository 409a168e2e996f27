#include "engine/game_type.hpp"

#include <algorithm>

namespace fruitdrop {

std::unique_ptr<Game> GameType::deal_like(const Game& game, std::uint64_t seed) const {
    return deal(game.origin().variant, seed);
}

bool GameType::is_dealt(const Game& game) const {
    const auto& [variant, seed, dealt_here, source] = game.origin();
    if (dealt_here) return true;
    // In a game with nothing but switches, a deal that names none has them all off, and not as usual.
    Variant named = variant;
    if (named.empty() && !options.empty() && options.front().is_switch)
        named = {options.front().values.front()};
    return seed && canonical_variant(named, options) == variant &&
           deal(named, *seed)->board_key() == game.board_key();
}

Command GameType::window_command() const {
    Command command{name, tr("Open the window on {}", tr(facts.title)), file_operand()};
    command.operand.required = false;
    if (!options.empty()) command.flags.push_back(seed_flag());
    for (const Option& option : options) command.flags.push_back(option_flag(option));
    return command;
}

std::unique_ptr<Game> GameType::game_for(const Arguments& arguments) const {
    OpenOptions wanted{arguments.variant(options), arguments.seed()};
    if (const std::optional<std::string> path = arguments.file(options)) {
        wanted.file_name = std::filesystem::path(*path).filename().string();
        return with_input(*path, [&](std::FILE* file) { return read(read_stream(file), wanted); });
    }
    const bool asks_for_deal =
        arguments.has("--seed") || !std::ranges::all_of(wanted.variant, &std::string::empty);
    return asks_for_deal ? deal(wanted.variant, wanted.seed) : nullptr;
}

}  // namespace fruitdrop
