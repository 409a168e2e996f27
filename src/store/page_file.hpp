// An SQLite file read a page at a time, as https://www.sqlite.org/fileformat2.html lays it out. SQLite itself
// reaches a page only through those above it, so one bad page would hide many sound ones.
#pragma once

#include <filesystem>
#include <fstream>
#include <map>
#include <set>

#include "store/database.hpp"

namespace fruitdrop::store {

using PageNumber = std::uint32_t;

/// Holds what can be read of a page. A page that is damaged, or no part of a tree, is empty.
struct Page {
    std::vector<Record> rows;
    std::vector<PageNumber> children;
};

class PageFile {
public:
    /// Opens the file together with its write-ahead log, and changes neither.
    explicit PageFile(const std::filesystem::path& path);

    /// Lists every page but the free ones, which may still hold rows that were deleted.
    std::set<PageNumber> pages_in_use();
    Page read(PageNumber number);

private:
    void read_log(std::ifstream log);
    std::string bytes_of(PageNumber number);
    std::string read_payload(std::string_view cell, std::size_t size, bool has_row_ids);

    std::ifstream file_;
    std::size_t page_size_ = 4096;
    PageNumber last_ = 0;
    std::map<PageNumber, std::string> logged_;
};

}  // namespace fruitdrop::store
