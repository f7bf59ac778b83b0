#include <gtest/gtest.h>
#include <sys/resource.h>
#include <unistd.h>

#include <csignal>
#include <filesystem>
#include <fstream>

#include "reading.hpp"
#include "tables/csv_line.hpp"
#include "tables/save_file.hpp"

namespace make24 {
namespace {

namespace fs = std::filesystem;

std::string cell(std::string_view text) {
  std::string out;
  CsvLine(out).add(text);
  return out;
}

TEST(CsvLine, WritesARowForExcel) {
  std::string out = csv_header({"姓名", "x"});
  CsvLine(out).add("a,\"b\"").add(-1).add(2.5).add(true).skip(1).add("\x1B\n").end();
  EXPECT_EQ(out, "\uFEFF姓名,x\r\n\"a,\"\"b\"\"\",-1,2.5,true,,\\u001b \r\n");
}

TEST(CsvLine, GuardsWhatASpreadsheetWouldConvertAndOurReaderUndoesIt) {
  for (const std::string text :
       {"=1+1", "+4*6", "-4+28", "@SUM(A1)", "＝1", "8/3", "1-2-3", "6:4", "1 1/2", "(5)", "007",
        "1e5", "50%", "March 3", "3月8日", "123456789012", "'=1"}) {
    EXPECT_EQ(cell(text), "'" + text);
    EXPECT_EQ(rows_of("name,cards,answer\n" + cell(text) + ",4 6,x", a_class), text + ": 4 6 > x");
  }
  EXPECT_EQ(cell("\t=1"), "' =1");
  EXPECT_EQ(cell("a;=1"), "\"a;'=1\"");
}

TEST(CsvLine, LeavesOtherTextAlone) {
  for (const char* text : {"", "甲", "May", "'t Hart", "24", "3 3 8 8", "8/(3-8/3)", "1+2+3+4",
                           "4*6", "(8-2)/(3-1)"}) {
    EXPECT_EQ(cell(text), text);
  }
}

class SaveFile : public testing::Test {
 protected:
  SaveFile() { fs::create_directory(folder); }
  ~SaveFile() override { fs::remove_all(folder); }

  std::string content() const {
    std::string line;
    std::getline(std::ifstream(path), line);
    return line;
  }

  fs::path folder = fs::temp_directory_path() / fmt::format("make24-save-{}", getpid());
  fs::path path = folder / "marks.csv";
};

TEST_F(SaveFile, ReplacesThroughALinkAndKeepsPermissions) {
  const auto mode = fs::perms::owner_read | fs::perms::owner_write | fs::perms::group_write;
  ASSERT_TRUE(save_file(path, "old"));
  fs::permissions(path, mode);
  fs::create_symlink(path, folder / "link");
  ASSERT_TRUE(save_file(folder / "link", "new"));
  EXPECT_EQ(content(), "new");
  EXPECT_EQ(fs::status(path).permissions(), mode);
}

TEST_F(SaveFile, AFailedWriteLeavesTheEarlierFileAndNothingElse) {
  ASSERT_TRUE(save_file(path, "old"));
  rlimit before{};
  getrlimit(RLIMIT_FSIZE, &before);
  const rlimit tiny{10, before.rlim_max};
  std::signal(SIGXFSZ, SIG_IGN);
  setrlimit(RLIMIT_FSIZE, &tiny);
  const auto saved = save_file(path, std::string(100, 'x'));
  setrlimit(RLIMIT_FSIZE, &before);

  ASSERT_FALSE(saved);
  EXPECT_PRED2(fits, saved.error().english, "Cannot write “…marks.csv”: File too large.");
  EXPECT_EQ(content(), "old");
  EXPECT_EQ(std::distance(fs::directory_iterator(folder), {}), 1);
  EXPECT_FALSE(save_file(folder / "missing" / "marks.csv", ""));
  EXPECT_FALSE(save_file(folder, ""));
}

}  // namespace
}  // namespace make24
