#include "base/catalogue.hpp"

#include "base/errors.hpp"
#include "base/strings.hpp"

namespace fruitdrop {
namespace {

std::string_view part_of_catalogue(std::string_view bytes, std::size_t start, std::size_t length) {
    if (start > bytes.size() || length > bytes.size() - start) throw InputError("the catalogue is cut short");
    return bytes.substr(start, length);
}

std::size_t number_in_catalogue(std::string_view bytes, std::size_t start) {
    std::size_t number = 0;
    for (unsigned shift = 0; const char byte : part_of_catalogue(bytes, start, 4)) {
        number |= std::size_t{static_cast<unsigned char>(byte)} << shift;
        shift += 8;
    }
    return number;
}

/// A table gives the length and the start of each text. Null characters separate a text's plural forms.
std::vector<std::string_view> forms_in_table(std::string_view bytes, std::size_t table, std::size_t index) {
    const std::size_t entry = table + 8 * index;
    return split(
        part_of_catalogue(bytes, number_in_catalogue(bytes, entry + 4), number_in_catalogue(bytes, entry)),
        std::string_view("\0", 1));
}

}  // namespace

Catalogue::Catalogue(std::string_view bytes) {
    constexpr std::size_t kSignature = 0x950412de;
    if (number_in_catalogue(bytes, 0) != kSignature) throw InputError("this is not a catalogue");
    const std::size_t count = number_in_catalogue(bytes, 8);
    const std::size_t originals = number_in_catalogue(bytes, 12);
    const std::size_t translations = number_in_catalogue(bytes, 16);
    for (std::size_t index = 0; index < count; ++index) {
        const std::string_view text = forms_in_table(bytes, originals, index).front();
        const std::vector<std::string_view> forms = forms_in_table(bytes, translations, index);
        // The entry for the empty text is the file's header.
        if (!text.empty()) forms_by_text_[std::string(text)].assign(forms.begin(), forms.end());
    }
}

std::optional<std::string_view> Catalogue::find(std::string_view text, std::size_t form) const {
    const auto found = forms_by_text_.find(text);
    if (found == forms_by_text_.end() || form >= found->second.size()) return std::nullopt;
    return found->second[form];
}

}  // namespace fruitdrop
