#include "cli/cli.hpp"

#include <CLI/CLI.hpp>
#include <algorithm>
#include <ostream>

#include "cli/commands.hpp"

namespace fruitdrop::cli {
namespace {

class Parser {
public:
    explicit Parser(std::span<const GameEntry> games) : run_(resume_command(games).run) {
        app_.set_version_flag("--version", "fruitdrop " FRUITDROP_VERSION);
        app_.require_subcommand(0, 1);
        app_.allow_windows_style_options(false);
        // Falling through lets a command accept the program's own flags after its name.
        app_.fallthrough();
        for (const Flag& flag : resume_command(games).flags) add_flag(app_, flag);
        add_own_operand(resume_command(games).operand);

        for (const GameEntry& game : games) {
            const bool is_main = &game == &games.front();
            CLI::App& window = add_command(app_, window_command(games, game));
            if (game.type.facts.commands != nullptr) {
                for (const Command& command : game.type.facts.commands())
                    add_command(is_main ? app_ : window, command);
            }
            if (!is_main) continue;
            for (const Command& shared :
                 {export_command(games), scores_command(games), screenshot_command(games),
                  backup_command(games), restore_command(games)})
                add_command(app_, shared);
        }
    }

    void run(std::vector<std::string> words, std::ostream& out) {
        std::ranges::reverse(words);
        try {
            app_.parse(words);
        } catch (const CLI::Success& help_or_version) {
            app_.exit(help_or_version, out, out);
            return;
        } catch (const CLI::ParseError& error) {
            throw UsageError(error.what());
        }
        run_(arguments_, out);
    }

private:
    void add_own_operand(const Operand& operand) {
        const auto take = [this](const CLI::results_t& words) {
            // A surplus word after a command falls through to this operand, and has to be refused.
            if (!app_.get_subcommands().empty() || app_.remaining_size() > 0) {
                std::vector<std::string> unexpected = app_.remaining_for_passthrough(true);
                unexpected.push_back(words.front());
                throw CLI::ExtrasError(unexpected);
            }
            arguments_.operands = words;
            return true;
        };
        app_.add_option(operand.name, take, operand.help);
    }

    CLI::App& add_command(CLI::App& parent, const Command& command) {
        CLI::App& added = *parent.add_subcommand(command.name, command.help)->require_subcommand(0, 1);
        // A command within another is parsed later, and so takes its place.
        added.preparse_callback([this, run = command.run](std::size_t /*words_left*/) { run_ = run; });
        if (const Operand& operand = command.operand; !operand.name.empty()) {
            const auto take = [this](const CLI::results_t& words) {
                arguments_.operands = words;
                return true;
            };
            CLI::Option* option =
                added.add_option(operand.name, take, operand.help)->required(operand.required);
            if (operand.repeats) option->expected(1, -1)->allow_extra_args();
        }
        for (const Flag& flag : command.flags) add_flag(added, flag);
        return added;
    }

    void add_flag(CLI::App& command, const Flag& flag) {
        const auto take = [this, flag](const CLI::results_t& words) {
            const std::string name(split(flag.name, ",").back());
            try {
                if (flag.check) flag.check(words.back());
            } catch (const InputError& error) {
                throw CLI::ValidationError(name, error.what());
            }
            // A switch can be turned off again, as in --json=false.
            if (!flag.value_name.empty() || CLI::detail::to_flag_value(words.back()) > 0)
                arguments_.flags[name] = words.back();
            return true;
        };
        CLI::Option* option = command.add_option(flag.name, take, flag.help)
                                  ->required(flag.required)
                                  ->type_name(flag.value_name);
        if (flag.value_name.empty()) option->expected(0)->take_last();
        if (!flag.excludes.empty()) option->excludes(flag.excludes);
    }

    CLI::App app_{tr("Fruit Drop: pop groups of like fruit. With no command, it opens the window."),
                  "fruitdrop"};
    Arguments arguments_;
    std::function<void(const Arguments&, std::ostream&)> run_;
};

}  // namespace

ExitStatus run(std::vector<std::string> words, std::ostream& out, std::ostream& errors,
               std::span<const GameEntry> games) {
    try {
        Parser(games).run(std::move(words), out);
        if (!out.flush()) throw std::runtime_error(tr("could not write to standard output"));
        return kDone;
    } catch (const UsageError& error) {
        errors << "fruitdrop: " << error.what() << '\n' << tr("Run fruitdrop --help for usage.") << '\n';
        return kBadUsage;
    } catch (const std::exception& error) {
        errors << "fruitdrop: " << error.what() << '\n';
        return kFailed;
    }
}

}  // namespace fruitdrop::cli
