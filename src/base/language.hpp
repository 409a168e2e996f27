// Chooses the language of tr(). Numbers keep their plain form in every language, which scripts depend on.
#pragma once

#include <array>
#include <filesystem>
#include <string_view>

namespace fruitdrop {

struct Language {
    std::string_view code;
    /// The name is in the language itself, so that a player finds it whichever language is on show.
    std::string_view name;
};

/// English is the language of the source. Each other has a catalogue in assets/translations.
inline constexpr std::array<Language, 3> kLanguages{
    {{"en", "English"}, {"de", "Deutsch"}, {"es", "Español"}}};

/// Says where the catalogues are, and makes tr() follow the system's language. Call it before any thread
/// starts.
void use_system_language(const std::filesystem::path& catalogues);

/// Makes tr() give the language of `code` on every thread. Any code that kLanguages lacks, such as the empty
/// one, stands for the system's language. Only one thread may call this.
void use_language(std::string_view code);

/// Returns the code of the language that was last chosen.
std::string_view language_in_use();

}  // namespace fruitdrop
