#include "engine/profile.hpp"

#include <utility>

#include "base/translate.hpp"
#include "store/queries.hpp"

namespace fruitdrop {
namespace {

std::string describe(const store::Problem& problem) {
    switch (problem.type) {
        case store::Problem::Type::Damaged:
            return tr("Your saved data was damaged. It is kept as {}", problem.detail) + ". " +
                   tr("Recovered: {} and {}.", tr_count("{} result", "{} results", problem.salvaged.results),
                      tr_count("{} other record", "{} other records", problem.salvaged.others));
        case store::Problem::Type::Lost:
            return tr("Your saved data was missing, and has been brought back from the backup {}",
                      problem.detail);
        case store::Problem::Type::Newer:
            return tr(
                "Your saved data is from a newer release. It is left alone, and this play is not saved.");
        default: return cannot_save(problem.detail);
    }
}

}  // namespace

std::string cannot_save(std::string_view cause) {
    return tr("Cannot save ({}). You can play on.", cause);
}

Profile::Profile(std::optional<std::filesystem::path> folder, std::function<Date()> today)
    : folder_(std::move(folder)),
      today_(std::move(today)),
      store_(folder_),
      settings_(from_stored(store_.read(store::load_settings))),
      stored_settings_(settings_) {}

Profile::~Profile() {
    save_settings();
    store_.flush();
    if (!store_.has_unsaved()) moves_in_flight_.clear();
}

void Profile::save_settings() {
    if (settings_ != stored_settings_) {
        // Only the settings that this window changed are written, so that another window's changes stay.
        StoredSettings before = to_stored(std::exchange(stored_settings_, settings_));
        for (const auto& [key, value] : to_stored(settings_)) {
            if (value != before[key]) store_.write("setting " + key, store::save_setting, key, value);
        }
    }
    store_.commit();
}

std::vector<std::string> Profile::take_notices() {
    for (const store::Problem& problem : store_.take_problems()) {
        notices_.push_back(describe(problem));
        if (problem.type != store::Problem::Type::Damaged && problem.type != store::Problem::Type::Lost)
            continue;
        // The new file may lack settings that this window has changed.
        stored_settings_ = {};
        save_settings();
    }
    if (!store_.is_writing() && !store_.has_unsaved()) moves_in_flight_.clear();
    return std::exchange(notices_, {});
}

}  // namespace fruitdrop
