#include <algorithm>
#include <limits>
#include <map>

#include "base/errors.hpp"
#include "base/strings.hpp"
#include "games/fruitdrop/formats/tatham.hpp"

namespace fruitdrop {
namespace {

struct Record {
    int line = 0;
    std::string key;
    std::string value;
};

Record read_record(const Line& line) {
    const std::string_view text = trim(line.text);
    const auto fields = split(text, ":");
    const auto length = fields.size() > 2 ? to_number<std::size_t>(fields[1]) : std::nullopt;
    if (!length) throw InputError(line.number, tr("not of the form KEY:length:value"));
    const std::string_view value = text.substr(fields[0].size() + fields[1].size() + 2);
    if (value.size() != *length) {
        throw InputError(line.number, tr("the value is {} long, not {}; the file may be cut short",
                                         value.size(), *length));
    }
    return {line.number, to_lower(trim(fields[0])), std::string(value)};
}

struct SaveFile {
    std::map<std::string, Record> header;
    std::vector<Record> history;

    explicit SaveFile(std::span<const Line> lines) {
        for (const Line& line : lines) {
            if (trim(line.text).empty()) continue;
            const Record record = read_record(line);
            if (record.key == "move" || record.key == "restart" || record.key == "solve") {
                history.push_back(record);
            } else {
                header[record.key] = record;
            }
        }
    }

    [[nodiscard]] const Record& at(const char* key) const {
        const auto found = header.find(to_lower(key));
        if (found == header.end()) throw InputError(tr("the save file has no {} line", key));
        return found->second;
    }

    /// Returns how many entries of the save's history have not been undone.
    [[nodiscard]] std::size_t entries_standing() const {
        const std::size_t states = history.size() + 1;
        if (header.contains("nstates") && to_number<std::size_t>(at("NSTATES").value) != states) {
            throw InputError(at("NSTATES").line,
                             tr("NSTATES should be {}; the file may be cut short", states));
        }
        const std::size_t position = to_number<std::size_t>(at("STATEPOS").value).value_or(0);
        if (position < 1 || position > states)
            throw InputError(at("STATEPOS").line, tr("STATEPOS must be from 1 to {}", states));
        return position - 1;
    }
};

/// Tatham's own loader trusts the cells, so a move is checked here to be exactly one group.
void play_group(FruitGame& game, const Record& move) {
    const Size size = game.board().size();
    Group cells;
    for (const std::string_view number : split(trim(move.value, "Mm"), ",")) {
        const int index =
            to_number<std::uint16_t>(number).value_or(std::numeric_limits<std::uint16_t>::max());
        cells.push_back({index % size.width, size.height - 1 - index / size.width});
    }
    Group group = find_group(game.board(), cells.front());
    std::ranges::sort(cells);
    std::ranges::sort(group);
    if (cells == group && game.play(cells.front())) return;
    throw InputError(move.line,
                     tr("move {}, {}, is not a whole group", game.moves().size() + 1, in_quotes(move.value)));
}

}  // namespace

bool looks_like_tatham_save(std::string_view first_line) {
    return to_lower(trim(first_line)).starts_with("savefile:");
}

FruitGame read_tatham_save(std::span<const Line> lines, const Overrides& overrides) {
    const SaveFile file(lines);
    const Record& name = file.at("GAME");
    if (to_lower(name.value) != "same game")
        throw InputError(name.line, tr("a save of {}, not of Same Game", in_quotes(name.value)));

    // PARAMS is for the next new game, and can differ from this game's.
    const Record& parameters = file.at(file.header.contains("cparams") ? "CPARAMS" : "PARAMS");
    const Record& grid = file.at("DESC");
    FruitGame game =
        on_line(grid.line, [&] { return read_tatham_id(parameters.value + ":" + grid.value, overrides); });

    // Tatham's history includes restarts. Only the moves between the restarts around STATEPOS are one game.
    const std::size_t standing = file.entries_standing();
    std::size_t first = 0;
    for (std::size_t step = 0; step < file.history.size(); ++step) {
        if (file.history[step].key != "restart") {
            play_group(game, file.history[step]);
        } else if (step < standing) {
            game = game.restarted();
            first = step + 1;
        } else {
            break;
        }
    }
    game.seek(standing - first);
    return game;
}

}  // namespace fruitdrop
