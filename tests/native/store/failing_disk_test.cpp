#include <gtest/gtest.h>
#include <sqlite3.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <functional>

#include "native/store/file_store.hpp"
#include "play/household/household_transfer.hpp"
#include "support/environment.hpp"
#include "support/records.hpp"

namespace make24 {
namespace {

/// While it lives, SQLite's writes stop working after so many, or the process dies in mid-write.
class FailingDisk {
 public:
  enum class Fault : std::uint8_t { full_once, full_for_good, death };
  static constexpr int exit_of_the_dead = 24;

  FailingDisk(Fault fault, int good_writes) {
    state() = {fault, good_writes};
    for (const char* call : {"pwrite", "pwrite64"}) {
      vfs_->xSetSystemCall(vfs_, call, reinterpret_cast<sqlite3_syscall_ptr>(write_or_fail));
    }
  }
  FailingDisk(const FailingDisk&) = delete;
  FailingDisk& operator=(const FailingDisk&) = delete;
  ~FailingDisk() { vfs_->xSetSystemCall(vfs_, nullptr, nullptr); }

  static bool has_failed() { return state().good_writes < 0; }

 private:
  struct State {
    Fault fault = Fault::death;
    int good_writes = 0;
  };

  static State& state() {
    static State shared;
    return shared;
  }

  static ssize_t write_or_fail(int file, const void* bytes, std::size_t size, off_t place) {
    const int left = state().good_writes--;
    if (left > 0 || (left < 0 && state().fault == Fault::full_once)) {
      return pwrite(file, bytes, size, place);
    }
    if (state().fault == Fault::death && pwrite(file, bytes, size / 2, place) >= 0) {
      _exit(exit_of_the_dead);
    }
    errno = ENOSPC;
    return -1;
  }

  sqlite3_vfs* vfs_ = sqlite3_vfs_find(nullptr);
};

using Fault = FailingDisk::Fault;

/// A home with the released history, in which 甲 has two rounds of five.
class ReleasedHome : public Sandbox {
 public:
  ReleasedHome() {
    for (const char* name : {"history.db", "settings.json"}) write(name, frozen("v1", name));
  }

  Household open() const {
    return Household(environment_in(*this, std::make_shared<FileStore>(path(), path())));
  }

  std::size_t rounds() const {
    Household home = open();
    std::size_t count = 0;
    for (const std::string& name : home.players()) count += home.history().rounds(name)->size();
    EXPECT_EQ(home.take_warnings().size(), 0U);
    EXPECT_FALSE(exists(path("history.damaged-1.db")));
    return count;
  }
};

/// Calls `attempt` with 0, 1, 2… good writes, until it gets by with them.
void fail_each_write(const std::function<bool(int)>& attempt) {
  int good_writes = 0;
  for (; !testing::Test::HasFailure(); ++good_writes) {
    SCOPED_TRACE(good_writes);
    if (!attempt(good_writes)) break;
  }
  EXPECT_GT(good_writes, 5) << "the disk did not fail";
}

TEST(FailingDisk, AMigrationThatIsKilledAtAnyWriteLosesNothing) {
  const auto whole =
      Household(environment_in(Sandbox(), frozen_store("v1"))).history().rounds("甲");
  fail_each_write([&](int good_writes) {
    const ReleasedHome home;
    const pid_t child = fork();
    if (child == 0) {
      const FailingDisk disk(Fault::death, good_writes);
      home.open().players();
      _exit(0);
    }
    int status = 0;
    waitpid(child, &status, 0);
    EXPECT_EQ(home.rounds(), 5U);
    EXPECT_EQ(home.open().history().rounds("甲"), whole);
    return WEXITSTATUS(status) == FailingDisk::exit_of_the_dead;
  });
}

TEST(FailingDisk, AReleasedHistoryIsReadEvenWhereItCannotBeMigrated) {
  const ReleasedHome home;
  const FailingDisk disk(Fault::full_for_good, 0);
  EXPECT_EQ(home.rounds(), 5U);
  EXPECT_TRUE(home.read("history.db") == frozen("v1", "history.db"));
}

TEST(FailingDisk, ARoundIsSavedOnceWhicheverWriteFails) {
  for (const Fault fault : {Fault::full_once, Fault::full_for_good}) {
    fail_each_write([&](int good_writes) {
      const ReleasedHome home;
      Household game = home.open();
      {
        const FailingDisk disk(fault, good_writes);
        const bool saved = game.store({{played(Ending::won)}});
        EXPECT_EQ(game.take_warnings().empty(), saved);
      }
      EXPECT_TRUE(game.store({}));
      EXPECT_EQ(home.rounds(), 6U);
      return FailingDisk::has_failed();
    });
  }
}

TEST(FailingDisk, AnImportHappensWhollyOrNotAtAll) {
  const Sandbox elsewhere;
  Household other(environment_in(elsewhere));
  other.store({{played(Ending::won)}});
  other.add_player("丙");
  other.store({{played(Ending::won), played(Ending::left)}});
  const std::string file = export_all(other).value();

  fail_each_write([&](int good_writes) {
    const ReleasedHome home;
    bool imported = false;
    {
      const FailingDisk disk(Fault::full_for_good, good_writes);
      Household game = home.open();
      imported = import_file(game, file, {{"", ""}}).has_value();
    }
    EXPECT_EQ(home.rounds(), imported ? 8U : 5U);
    return FailingDisk::has_failed();
  });
}

TEST(FailingDisk, AnExportHasTheRoundsThatCouldNotBeSaved) {
  const ReleasedHome home;
  Household game = home.open();
  const FailingDisk disk(Fault::full_for_good, 0);
  EXPECT_FALSE(game.store({{played(Ending::won)}}));
  Household rescued(environment_in(home));
  EXPECT_EQ(import_file(rescued, export_all(game).value())->new_rounds, 6);
  EXPECT_EQ(import_file(rescued, export_all(game).value())->new_rounds, 0);
}

}  // namespace
}  // namespace make24
