// The "key: value" lines that all of the game's own text files are made of.
#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/errors.hpp"
#include "base/lines.hpp"

namespace fruitdrop {

/// A key that a kind of file may have.
struct KeyRule {
    std::string_view name;
    /// How many times one file may give the key.
    std::size_t most_times = 1;
    /// For a long value that may be wrapped, this tells whether a line with no key continues it.
    bool (*is_continued_by)(std::string_view line) = nullptr;
};

/// The text before the line's first colon, in lower case. A line with no colon has an empty key.
std::string key_of(std::string_view line);

/// The line that gives `key` this value. An empty value is not written at all.
std::string keyed_line(std::string_view key, std::string_view value);

/// Collects the values of one file's keys.
class KeyedText {
public:
    /// `rules` must outlive the object.
    explicit KeyedText(std::span<const KeyRule> rules) : rules_(rules) {}

    /// Keeps the line if it has a known key or continues one, and returns whether it did. Throws an
    /// InputError for a key that comes too often.
    bool take(const Line& line);
    /// The refusal of a line that take() did not keep.
    [[nodiscard]] InputError unknown_key(const Line& line) const;

    [[nodiscard]] bool has(std::string_view key) const { return values_.contains(key); }
    /// Each value of the key, and each line that continues one.
    [[nodiscard]] std::span<const Line> values(std::string_view key) const;
    /// The key's values as one line, which is empty if the key is missing.
    [[nodiscard]] Line joined(std::string_view key) const;

    /// What `read_value` makes of the key's value, if the key is there. A refusal names the line.
    template <typename Read>
    [[nodiscard]] auto read(std::string_view key, Read read_value) const {
        const Line value = joined(key);
        const auto read_it = [&] { return read_value(value.text); };
        return has(key) ? std::optional(on_line(value.number, read_it)) : std::nullopt;
    }

private:
    std::span<const KeyRule> rules_;
    std::map<std::string_view, std::vector<Line>> values_;
    const KeyRule* last_key_ = nullptr;
};

}  // namespace fruitdrop
