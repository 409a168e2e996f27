#include "store/salvage.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <list>

#include "base/join.hpp"
#include "store/page_file.hpp"

namespace fruitdrop::store {
namespace {

struct Column {
    std::string name;
    bool is_text = false;
    bool is_kept = true;
};

std::vector<Column> columns_of(Database& database, const std::string& table) {
    return database.list(
        [](Row& row) {
            return Column{row.text(), row.flag()};
        },
        "SELECT name, type = 'TEXT' FROM pragma_table_info(?)", table);
}

/// Returns the columns that a CREATE TABLE defines, or none if it is too damaged to run.
std::vector<Column> columns_defined_by(const std::string& definition, const std::string& table) {
    try {
        Database scratch = Database::in_memory();
        scratch.run(definition);
        return columns_of(scratch, table);
    } catch (const DatabaseError&) {
        return {};
    }
}

/// Puts rows that have the given columns into one table of the new database.
class Copier {
public:
    Copier(Database& database, const std::string& table, std::vector<Column> columns)
        : columns_(std::move(columns)) {
        const std::vector<Column> present = columns_of(database, table);
        std::vector<std::string> names;
        for (Column& column : columns_) {
            column.is_kept = std::ranges::count(present, column.name, &Column::name) > 0;
            if (!column.is_kept) continue;
            names.push_back(column.name);
            inserts_.push_back(database.prepare(
                fmt::format("INSERT OR IGNORE INTO {} ({}) VALUES ({})", table, join(names, ", "),
                            join(std::vector<std::string>(names.size(), "?"), ", "))));
        }
    }

    /// Inserts the row, and returns false if it is of another shape or is there already.
    bool copy(const Record& row) {
        if (row.size() > columns_.size()) return false;
        Record kept;
        for (std::size_t i = 0; i < row.size(); ++i) {
            const bool is_null = std::holds_alternative<std::monostate>(row[i]);
            if (!is_null && std::holds_alternative<std::string>(row[i]) != columns_[i].is_text) return false;
            if (columns_[i].is_kept) kept.push_back(row[i]);
        }
        return !kept.empty() && inserts_[kept.size() - 1].run(kept) > 0;
    }

private:
    std::vector<Column> columns_;
    /// There is a statement for each length of row, since a row lacks the columns added after it was written.
    std::vector<Row> inserts_;
};

/// Visits the rows of each page under `root` that is still in `unread`, and takes the page out of that.
void read_tree(PageFile& file, std::set<PageNumber>& unread, PageNumber root,
               const std::function<void(const Record&)>& visit) {
    for (std::vector waiting{root}; !waiting.empty();) {
        const PageNumber number = waiting.back();
        waiting.pop_back();
        if (unread.erase(number) == 0) continue;
        const Page page = file.read(number);
        std::ranges::for_each(page.rows, visit);
        waiting.insert(waiting.end(), page.children.rbegin(), page.children.rend());
    }
}

using Copiers = std::map<std::string, std::list<Copier>>;

/// Returns the name of each tree by its root, and gives each table a copier for its old columns.
std::map<PageNumber, std::string> read_schema(Database& database, PageFile& file,
                                              std::set<PageNumber>& unread, Copiers& tables) {
    std::map<PageNumber, std::string> roots;
    read_tree(file, unread, 1, [&](const Record& entry) {
        if (entry.size() != 5) return;
        const auto* name = std::get_if<std::string>(&entry[1]);
        const auto* root = std::get_if<std::int64_t>(&entry[3]);
        const auto* definition = std::get_if<std::string>(&entry[4]);
        if (name == nullptr || root == nullptr) return;
        // The rows of a table whose name is garbled are known by their shape.
        if (entry[0] == Value("table") && !tables.contains(*name)) return;
        roots[static_cast<PageNumber>(*root)] = *name;
        if (definition != nullptr && tables.contains(*name))
            tables.at(*name).emplace_front(database, *name, columns_defined_by(*definition, *name));
    });
    return roots;
}

}  // namespace

Salvaged salvage(Database& database, const std::filesystem::path& damaged) {
    // The last copier of a table has its present columns, for when the old definition is lost or garbled.
    Copiers tables;
    for (const std::string& name :
         database.list(&Row::text, "SELECT name FROM sqlite_schema WHERE type = 'table'"))
        tables[name].emplace_back(database, name, columns_of(database, name));

    PageFile file(damaged);
    std::set<PageNumber> unread = file.pages_in_use();
    const std::map<PageNumber, std::string> roots = read_schema(database, file, unread, tables);

    Salvaged salvaged;
    const auto copy = [&](const std::string& table, const Record& row) {
        const bool copied =
            tables.contains(table) &&
            std::ranges::any_of(tables.at(table), [&](Copier& copier) { return copier.copy(row); });
        if (copied) ++(table == "results" ? salvaged.results : salvaged.others);
        return copied;
    };
    // A page that no tree leads to any more is known by the shape of its rows.
    const auto copy_stray = [&](const Record& row) {
        for (const auto& table : tables) {
            if (copy(table.first, row)) return;
        }
    };
    database.transaction([&] {
        for (const auto& root : roots)
            read_tree(file, unread, root.first, [&](const Record& row) { copy(root.second, row); });
        while (!unread.empty()) read_tree(file, unread, *unread.begin(), copy_stray);
    });
    return salvaged;
}

}  // namespace fruitdrop::store
