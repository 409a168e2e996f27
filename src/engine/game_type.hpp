// One of the games that can be played: its options, and how it is dealt, read, advised and commanded.
#pragma once

#include "base/date.hpp"
#include "engine/advisor.hpp"
#include "engine/command.hpp"
#include "engine/levels.hpp"
#include "engine/marks.hpp"
#include "engine/measure.hpp"
#include "engine/medal.hpp"
#include "engine/puzzle_file.hpp"

namespace fruitdrop {

struct Deeds;

struct FileToSave {
    /// The date and a number follow the prefix in the file's name.
    std::string prefix;
    std::string ending;
    std::string text;
};

struct GameFacts {
    /// The title is in English, and is translated when it is shown.
    const char* title = "";
    Measure measure = Measure::Points;
    /// A dropped file with one of these endings opens in this game.
    std::vector<std::string> endings{};
    /// Whether text that was pasted or dropped can only be meant for this game.
    bool (*recognises)(std::string_view text) = nullptr;
    /// Whether a line is one of the game's codes, which a link can carry.
    bool (*is_code)(std::string_view line) = nullptr;
    /// Whether a PNG or JPEG can be given in place of a game.
    bool takes_pictures = false;
    /// Undo is turned off for a game that runs in real time or as one long run.
    bool has_undo = true;
    bool has_daily_puzzle = false;
    /// Lists the game's commands that need no window.
    std::vector<Command> (*commands)() = nullptr;
    std::unique_ptr<Advisor> (*make_advisor)(const Wake&) = fruitdrop::make_advisor<Advisor>;
    /// Lists the game's medals, each with the player's count toward it. A tool such as a designer has none.
    std::vector<Medal> (*medals)(const Deeds&) = nullptr;

    [[nodiscard]] bool is_tool() const { return medals == nullptr; }
};

/// A GameType never changes after it is made, so any thread may use it.
class GameType {
public:
    GameType(std::string type_name, std::vector<Option> type_options, GameFacts type_facts)
        : name(std::move(type_name)), options(std::move(type_options)), facts(std::move(type_facts)) {}
    virtual ~GameType() = default;

    const std::string name;
    const std::vector<Option> options;
    const GameFacts facts;

    /// Deals a new game. An option that `variant` leaves out takes its usual value.
    [[nodiscard]] virtual std::unique_ptr<Game> deal(const Variant& variant, std::uint64_t seed) const = 0;
    /// Reads a game's file. Throws an InputError that names the line and the cause.
    [[nodiscard]] virtual std::unique_ptr<Game> read(std::string_view text,
                                                     const OpenOptions& wanted) const = 0;

    /// Deals a new game with the same options as `game`.
    [[nodiscard]] virtual std::unique_ptr<Game> deal_like(const Game& game, std::uint64_t seed) const;
    /// Whether the variant and the seed that a game claims really do deal its board.
    [[nodiscard]] bool is_dealt(const Game& game) const;
    /// Adjusts the other options to suit the one that the player has just changed.
    virtual void adjust(Variant& /*variant*/, const Option& /*changed*/) const {}
    [[nodiscard]] virtual bool can_deal(const Variant& /*variant*/) const { return true; }

    [[nodiscard]] virtual std::span<const Chapter> chapters() const { return {}; }
    /// `id` must be that of a level in one of the chapters.
    [[nodiscard]] virtual const Level& level(int id) const { throw std::out_of_range(std::to_string(id)); }
    /// Only a game whose files can give goals needs to override the next three calls.
    [[nodiscard]] virtual std::string level_code(const Game& /*game*/, const LevelInfo& /*level*/) const {
        return "";
    }
    [[nodiscard]] virtual std::unique_ptr<Game> daily_puzzle(Date /*date*/) const { return nullptr; }
    /// Returns the date of a recent puzzle of the day, if `game` is one.
    [[nodiscard]] virtual std::optional<Date> puzzle_date(const Game& /*game*/, Date /*today*/) const {
        return std::nullopt;
    }

    [[nodiscard]] virtual std::span<const Preset> presets() const { return {}; }
    /// Returns the shortest text from which someone else can open the game.
    [[nodiscard]] virtual std::string text_to_share(const Game& game, const store::AttemptInfo& info) const {
        return with_marks(game.text(), info);
    }
    [[nodiscard]] virtual FileToSave file_to_save(const Game& game, const store::AttemptInfo& info) const {
        return {name == store::kFruitDrop ? "" : name + "-", ".txt", with_marks(game.text(), info)};
    }
    /// Returns the line for `export --json`. If it is empty, the keys of the puzzle file are printed.
    [[nodiscard]] virtual std::string json(const Game& /*game*/) const { return ""; }

    /// Describes the command that opens the window on this game. The caller supplies its `run`.
    [[nodiscard]] virtual Command window_command() const;
    /// Returns the game that the window command asks for, or null to go on with the one in progress.
    [[nodiscard]] virtual std::unique_ptr<Game> game_for(const Arguments& arguments) const;
};

}  // namespace fruitdrop
