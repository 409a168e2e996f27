#include <iostream>
#include <sstream>

#include "base/asset_files.hpp"
#include "base/language.hpp"
#include "base/platform.hpp"
#include "cli/cli.hpp"

int main(int argc, char** argv) try {
    fruitdrop::set_up_process();
    fruitdrop::use_system_language(fruitdrop::asset_folder() / "locale");
    std::ostringstream errors;
    const int status = fruitdrop::cli::run(fruitdrop::command_line(argc, argv), std::cout, errors);
    if (!errors.view().empty()) fruitdrop::report_error(errors.str());
    return status;
} catch (const std::exception& error) {
    fruitdrop::report_error(std::string("fruitdrop: ") + error.what() + '\n');
    return fruitdrop::cli::kFailed;
}
