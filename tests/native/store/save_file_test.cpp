#include "native/store/save_file.hpp"

#include <gtest/gtest.h>
#include <sys/resource.h>

#include <csignal>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <string>

#include "platform/file.hpp"

namespace make24 {
namespace {

namespace fs = std::filesystem;

class Disk : public testing::Test {
 protected:
  void SetUp() override {
    std::string pattern = fs::temp_directory_path() / "make24-XXXXXX";
    folder = mkdtemp(pattern.data());
  }
  void TearDown() override { fs::remove_all(folder); }

  std::string read(const std::string& name) const {
    std::ifstream file(folder / name);
    return {std::istreambuf_iterator(file), {}};
  }
  fs::perms permissions(const std::string& name) const {
    return fs::status(folder / name).permissions();
  }

  fs::path folder;
};

TEST_F(Disk, AFileKeepsItsPermissionsAndNoDraftIsLeft) {
  ASSERT_TRUE(save_file(folder / "marks", "first"));
  fs::permissions(folder / "marks", fs::perms::owner_read | fs::perms::owner_write);
  ASSERT_TRUE(save_file(folder / "marks", "second"));
  EXPECT_EQ(read("marks"), "second");
  EXPECT_EQ(permissions("marks"), fs::perms::owner_read | fs::perms::owner_write);
  EXPECT_EQ(std::distance(fs::directory_iterator(folder), {}), 1);
}

TEST_F(Disk, AFailedWriteLeavesTheEarlierFileAndNothingElse) {
  ASSERT_TRUE(save_file(folder / "marks", "old"));
  rlimit before{};
  getrlimit(RLIMIT_FSIZE, &before);
  const rlimit tiny{10, before.rlim_max};
  std::signal(SIGXFSZ, SIG_IGN);
  setrlimit(RLIMIT_FSIZE, &tiny);
  const auto saved = save_file(folder / "marks", std::string(100, 'x'));
  setrlimit(RLIMIT_FSIZE, &before);

  ASSERT_FALSE(saved);
  EXPECT_TRUE(saved.error().english().ends_with("File too large."));
  EXPECT_EQ(read("marks"), "old");
  EXPECT_EQ(std::distance(fs::directory_iterator(folder), {}), 1);
}

TEST_F(Disk, LinksAreFollowedWhetherOrNotTheFileIsThere) {
  fs::create_directory(folder / "inner");
  fs::create_symlink("inner/second", folder / "first");
  fs::create_symlink("../real", folder / "inner/second");
  for (const char* content : {"made", "replaced"}) {
    ASSERT_TRUE(save_file(folder / "first", content));
    EXPECT_EQ(read("real"), content);
    EXPECT_TRUE(fs::is_symlink(folder / "first"));
    EXPECT_TRUE(fs::is_symlink(folder / "inner/second"));
  }
}

TEST_F(Disk, AFailureNamesTheFileAndTheCause) {
  const auto cause = [](const std::string& path) { return save_file(path, "x").error().english(); };
  EXPECT_TRUE(cause(folder / "nowhere/file").ends_with("file”: No such file or directory."));
  EXPECT_TRUE(cause(folder).ends_with("Is a directory."));
  EXPECT_EQ(cause("/dev/full"), "Cannot write “/dev/full”: No space left on device.");
  fs::create_symlink("loop", folder / "loop");
  EXPECT_TRUE(cause(folder / "loop").contains("symbolic links"));
}

TEST_F(Disk, OnlyNewFoldersBecomePrivate) {
  fs::permissions(folder, fs::perms::all);
  ASSERT_FALSE(platform::make_private_folder(folder / "share/make24/"));
  EXPECT_EQ(permissions("share"), fs::perms::owner_all);
  EXPECT_EQ(permissions("share/make24"), fs::perms::owner_all);
  EXPECT_EQ(permissions("."), fs::perms::all);
  EXPECT_FALSE(platform::make_private_folder(folder / "share/make24"));

  ASSERT_TRUE(save_file(folder / "file", ""));
  EXPECT_EQ(platform::make_private_folder(folder / "file/make24"), std::errc::not_a_directory);
}

}  // namespace
}  // namespace make24
