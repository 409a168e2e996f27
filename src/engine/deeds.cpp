#include "engine/deeds.hpp"

#include <algorithm>

#include "engine/variant.hpp"
#include "store/queries.hpp"
#include "store/store.hpp"

namespace fruitdrop {

store::Tally Deeds::in_all(const std::string& game, const TableTest& test) const {
    store::Tally sum;
    for (const auto& [table, tally] : tallies) {
        if (table.game == game && !table.own && (!test || test(table))) sum.add(tally);
    }
    return sum;
}

store::Tally Deeds::unaided(const std::string& game, const TableTest& test) const {
    return in_all(game, [&](const store::Table& table) { return !table.assisted && (!test || test(table)); });
}

Deeds::TableTest having(const std::string& value) {
    return [value](const store::Table& table) {
        return std::ranges::count(read_variant(table.rules), value) > 0;
    };
}

Deeds read_deeds(store::Database& database) {
    return {store::tallies(database), store::daily_results(database, store::kFruitDrop),
            store::solved_levels(database)};
}

void DeedsReader::ask(store::Store& store, const Wake& wake) {
    mailbox_ = std::make_shared<Mailbox>();
    store.add_chore([mailbox = mailbox_, wake](store::Database& database) {
        mailbox->deeds = read_deeds(database);
        mailbox->is_full = true;
        wake();
        return false;
    });
}

std::optional<Deeds> DeedsReader::take() {
    if (!mailbox_ || !mailbox_->is_full) return std::nullopt;
    return std::move(std::exchange(mailbox_, nullptr)->deeds);
}

}  // namespace fruitdrop
