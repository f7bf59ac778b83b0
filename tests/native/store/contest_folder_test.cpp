#include "native/store/contest_folder.hpp"

#include <gtest/gtest.h>

#include "support/sandbox.hpp"

namespace make24 {
namespace {

TEST(ContestFolder, OneProgramAtATimeHasAContest) {
  const Sandbox sandbox;
  ContestFolder first(sandbox.path("contests"));
  ContestFolder second(sandbox.path("contests"));
  first.append("1-2", "heading");
  first.append("1-2", "event");
  EXPECT_EQ(second.list().at(0).last_line, "event");
  EXPECT_FALSE(second.take("1-2"));
  EXPECT_FALSE(second.erase("1-2").empty());
  first.put_back("1-2");
  EXPECT_EQ(second.take("1-2"), "heading\nevent\n");
}

TEST(ContestFolder, HalfALineIsDropped) {
  const Sandbox sandbox;
  sandbox.write("1.jsonl", "heading\neve");
  ContestFolder folder(sandbox.path());
  EXPECT_EQ(folder.take("1"), "heading\n");
  folder.append("1", "next");
  EXPECT_EQ(sandbox.read("1.jsonl"), "heading\nnext\n");
}

TEST(ContestFolder, LinesWaitUntilTheyCanBeWritten) {
  const Sandbox sandbox;
  sandbox.write("contests", "a file in the folder's way");
  ContestFolder folder(sandbox.path("contests"));
  folder.append("1", "heading");
  folder.put_back("1");
  EXPECT_EQ(folder.take("1"), "heading\n");
  folder.append("1", "finish");
  folder.put_back("1");
  EXPECT_FALSE(folder.save().empty());
  remove(sandbox.path("contests"));
  EXPECT_TRUE(folder.save().empty());
  EXPECT_EQ(ContestFolder(sandbox.path("contests")).take("1"), "heading\nfinish\n");
}

TEST(ContestFolder, LinesThatWaitAreWrittenAtTheEnd) {
  const Sandbox sandbox;
  sandbox.write("contests", "a file in the folder's way");
  {
    ContestFolder folder(sandbox.path("contests"));
    folder.append("1", "heading");
    remove(sandbox.path("contests"));
  }
  EXPECT_EQ(sandbox.read("contests/1.jsonl"), "heading\n");
}

TEST(ContestFolder, AnIdLeadsNowhereElse) {
  const Sandbox sandbox;
  sandbox.write("other.jsonl", "secret\n");
  create_directory(sandbox.path("contests"));
  ContestFolder folder(sandbox.path("contests"));
  EXPECT_FALSE(folder.take("../other"));
  EXPECT_FALSE(folder.erase("../other").empty());
}

}  // namespace
}  // namespace make24
