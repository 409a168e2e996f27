// What the player chooses before a game is dealt.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace fruitdrop {

struct Option {
    /// The key is also the name of the option's command-line flag.
    std::string key;
    std::vector<std::string> values;
    std::string usual;
    /// Whether the option's flag also accepts the path of a file.
    bool or_file = false;
    /// A switch turns one extra rule on. Its first value is off, and a variant names the switch only when it
    /// is on. Switches come last among a game's options.
    bool is_switch = false;
    /// The values that have a daily board. Where none is listed, the daily board has the usual value.
    std::vector<std::string> daily_values{};

    /// Whether the option has several daily boards, one for each of `daily_values`, to choose among.
    [[nodiscard]] bool chooses_daily() const { return daily_values.size() > 1; }
    [[nodiscard]] std::size_t index_of(const std::string& value) const;
    /// Reads one of the values, in either letter case. Throws an InputError that names the choices.
    [[nodiscard]] std::string read(std::string_view text) const;
};

/// A value for each of a game's options, in their order. A board from a file may have values of its own.
using Variant = std::vector<std::string>;

/// A variant under a name, such as "easy".
struct Preset {
    std::string id;
    Variant variant;
    /// The description is in English, and is translated when it is shown.
    const char* meaning = "";
};

/// The limit on a variant in a file, in bytes.
inline constexpr std::size_t kLongestVariant = 64;

inline constexpr const char* kOwn = "own";

/// A file that holds more than one game's board, such as a layout or a collection.
struct SourceFile {
    std::string name;
    std::string text;
};

/// Where a board came from. A file can claim any variant and seed.
struct Origin {
    Variant variant;
    std::optional<std::uint64_t> seed{};
    /// Whether this program dealt the board, so that the variant and seed are known to be true.
    bool dealt_here = false;
    /// A copy of the source file is kept in the data folder once the player opens the game.
    std::shared_ptr<const SourceFile> source{};

    bool operator==(const Origin& other) const { return variant == other.variant && seed == other.seed; }
};

/// A seed has 30 bits, so that share codes stay short.
std::uint64_t fresh_seed();

/// Gives every option a value. One that is blank or unknown takes its usual value, and a switch that a
/// variant does not name is off. An empty variant asks for the usual values throughout.
Variant with_defaults(Variant variant, std::span<const Option> options);
/// Returns the variant that names a deal: every option's value, apart from the switches that are off.
Variant canonical_variant(Variant variant, std::span<const Option> options);

std::string variant_text(const Variant& variant);
Variant read_variant(std::string_view text);

/// Returns the name of a square size, such as "4x4".
std::string square_name(int side);
Option sides_option(int least, int most, int usual);
/// Returns the length of a side from a name that square_name() made.
int side_named(std::string_view name);

}  // namespace fruitdrop
