#include <fmt/format.h>
#include <gtest/gtest.h>

#include <deque>
#include <utility>

#include "packing.hpp"
#include "reading.hpp"

namespace make24 {
namespace {

TableOptions with_columns(ColumnNames columns) {
  return {.need = Need::answers, .columns = std::move(columns)};
}

TEST(NestedKeys, AreFoundAtAnyDepthAndTheShallowestWins) {
  for (
      const char* row :
      {R"({"reward_model": {"ground_truth": {"numbers": [4, 6], "target": 10}}, "response": "x"})",
       R"({"nums": [4, 6], "a": {"cards": [1, 1], "target": 10, "b": {"target": 5}}, "answer": "x", "c": {"answer": "y"}})",
       R"({"input": {"numbers": "4 6", "target": 10}, "result": {"output": "x"}})",
       R"({"label": "{\"numbers\": [4, 6], \"target\": 10}", "response": "x"})",
       R"({"a": {"nums": [4, 6], "target": 10}, "b": {"nums": [4, 6], "target": 10}, "response": "x"})",
       R"({"doc": {"n1": 4, "n2": 6, "target": 10}, "turns": [{"response": "x"}]})",
       R"({"cards": "4 6 = 10", "answer": "x", "expression": "y", "run": {"target": "cuda"}})",
       R"({"cards": "4 6 = 10", "answer": "x", "examples": [{"cards": [1, 1], "target": 2}]})"}) {
    EXPECT_ROWS("4 6 = 10 > x", row, answers) << row;
  }
  EXPECT_ROWS("7: 4 6 > x", R"({"cards": "4 6", "answer": "x", "meta": {"id": 7}})", answers);
  EXPECT_ROWS("4 6 / !2 Both “a.nums” and “b.nums”…",
              R"({"a": {"nums": [4, 6]}, "b": {"nums": [4, 6]}})"
              "\n"
              R"({"a": {"nums": [4, 6]}, "b": {"nums": [3, 8]}})");
  EXPECT_ROWS("!1 There is no column of cards…--rows.",
              R"({"data": [{"cards": [4, 6]}, {"cards": [3, 8]}]})");
}

TEST(Titles, ASolutionBesideAnUnknownOutputMayBeTheKey) {
  EXPECT_ROWS("4 6 > x", R"({"cards": "4 6", "solution": "x"})", answers);
  for (const char* key : {"prediction", "model_output", "model_answer"}) {
    EXPECT_ROWS("!1 Both “solution” and…--answer-column.",
                fmt::format(R"({{"cards": "4 6", "solution": "x", "{}": "y"}})", key), answers);
  }
}

TEST(Titles, OneIsEnoughForAHeader) {
  EXPECT_ROWS("2 4 3", ",nums\n0,2 4 3");
  EXPECT_ROWS("!! Line 2: No column is titled as the target…", "nums,\n25 4 3,103");
}

TEST(Titles, ThatTurnOutToBeBadRowsKeepTheirOrder) {
  EXPECT_ROWS("!1 … / !2 …", "words\n1 2 ? 4");
  EXPECT_ROWS("!2 … / 4 6", "words\n1 2 ? 4\n4 6");
}

TEST(Logs, ACommentInAnotherEncodingDisturbsNoRow) {
  EXPECT_ROWS("4 6 / 3 8", "{\"cards\": [4, 6]}\n# caf\xE9\n{\"cards\": [3, 8]}");
}

TEST(NestedKeys, AResponseCannotNameItsOwnTarget) {
  EXPECT_ROWS(R"(4 6 > {"target": 10})", R"({"cards": "4 6", "response": "{\"target\": 10}"})",
              answers);
}

TEST(NestedKeys, CanBeChosenByPath) {
  const std::string row =
      R"({"input": "Make 10.", "gts": {"numbers": [4, 6]}, "truth": [[4, 6], 10], "a.b": "dotted",)"
      R"( "runs": [{"said": "x"}, {"said": "y"}]})";
  EXPECT_ROWS("4 6 = 10 > y", row, with_columns({"gts.numbers", "truth.1", "runs.1.said"}));
  EXPECT_ROWS("4 6 = 10 >> x >> y", row, with_columns({"truth.0", "truth[1]", "runs.said"}));
  EXPECT_ROWS("6 4 > dotted", row, with_columns({"truth.0.1,truth.0.0", "", "a.b"}));
  EXPECT_ROWS("!1 There is no column “gts.cards”…", row, with_columns({"gts.cards"}));
}

TEST(Responses, AreFoundInConversationsAndReplies) {
  for (
      const std::string response :
      {R"("messages": [{"role": "assistant", "content": "a"}, {"role": "assistant", "content": "x"}, {"role": "user", "content": "b"}])",
       R"("completion": [{"role": "assistant", "content": [{"type": "thinking", "thinking": "a"}, {"type": "text", "text": "x"}]}])",
       R"("conversations": [{"from": "human", "value": "a"}, {"from": "gpt", "value": "x"}])",
       R"("response": {"role": "assistant", "content": "x"})",
       R"("messages": [{"role": "user", "content": "a"}], "output": "x")"}) {
    EXPECT_ROWS("4 6 > x", R"({"cards": "4 6", )" + response + "}", answers) << response;
  }
  EXPECT_ROWS("4 6 > ", R"({"cards": "4 6", "messages": [{"role": "user", "content": "4*6"}]})",
              answers);
  EXPECT_ROWS("!1 The answer must be text…", R"({"cards": "4 6", "completion": [17, 3]})", answers);
}

TEST(Responses, AListIsSamplesUnlessItIsJoined) {
  for (
      const std::string samples :
      {R"("response": ["x", "y"])", R"("resps": [["x", "y"]], "responses": [["x"], ["y"]])",
       R"("response": {"body": {"choices": [{"message": {"role": "assistant", "content": "x"}}, {"text": "y"}]}})",
       R"("completions": [[{"role": "assistant", "content": "x"}], [{"role": "assistant", "content": "y"}]])",
       R"("tries": [{"answer": "x"}, {"answer": "y"}])"}) {
    EXPECT_ROWS("4 6 >> x >> y", R"({"cards": "4 6", )" + samples + "}", answers) << samples;
  }
  const TableOptions joining{.need = Need::answers, .join_lists = true};
  EXPECT_ROWS("4 6 > x\ny", R"({"cards": "4 6", "answer": ["x", "y"]})", joining);
  EXPECT_ROWS("4 6 >> x\ny >> z", R"({"cards": "4 6", "answer": [["x", "y"], ["z"]]})", joining);
  EXPECT_ROWS("4 6 >> x >>  / 3 8 > ",
              R"([{"cards": "4 6", "answer": ["x", null]}, {"cards": "3 8", "answer": []}])",
              answers);
}

TEST(Checking, TakesAHundredNumbersAndNegativeTargets) {
  std::string cards = "1";
  for (int card = 1; card < 100; ++card) cards += " 1";
  EXPECT_ROWS(cards + " = -17 > x / !3 …",
              "cards,target,answer\n" + cards + ",-17,x\n1 " + cards + ",1,x", as_check);
  EXPECT_ROWS("4 6 = -2 > x", R"({"nums": [4, 6], "target": -2, "answer": "x"})", as_check);
  EXPECT_ROWS("!1 The target…", R"({"nums": [4, 6], "target": -2000000000})");
}

TEST(Gzip, IsReadLikeTheFileInside) {
  EXPECT_ROWS("4 6 / 3 8", gzipped("cards,x\n4 6,a\n3 8,b"));
  EXPECT_ROWS("4 6 / 3 8",
              gzipped("4 6\n3") + gzipped("") + std::string(3, '\0') + gzipped(" 8\n") + '\0');
  EXPECT_ROWS("4 6 / 3 8",
              gzipped("4 6" + std::string(3 * ByteStream::chunk_bytes - 7, '\n') + "3 8\n"));
  EXPECT_ROWS("!! …read_parquet…", gzipped("PAR1\x15\x04"));
}

TEST(Gzip, DamageKeepsTheRowsBeforeIt) {
  const std::string packed = gzipped("4 6\n3 8\n2 12\n1 1");
  EXPECT_ROWS("4 6 / 3 8 / 2 12!! The gzip file is cut short.",
              packed.substr(0, packed.size() - 1));
  EXPECT_ROWS("4 6 / 3 8 / 2 12!! The gzip file is damaged.", packed + "junk");
}

/// A pipe whose writer waits for each reply before it sends the next line.
class Conversation final : public ByteStream {
 public:
  explicit Conversation(std::deque<std::string>& lines) : lines_(lines) {}

  std::expected<bool, TableFailure> read_into(std::string& bytes) override {
    if (lines_.empty()) return false;
    bytes += lines_.front() + '\n';
    lines_.pop_front();
    return true;
  }
  bool ready() const override { return false; }

 private:
  std::deque<std::string>& lines_;
};

TEST(Pipes, AnOddLineGetsItsErrorAndDisturbsNoOther) {
  const std::string good = R"({"cards": [4, 6], "answer": "4*6"})";
  for (const std::string odd :
       {"null", "INFO loading", "[INFO] ready, steady", "{", "{\"cards\": [4,", "[3,3,8,8]",
        "3 3 8 8", "\"open", "42", "}", "/usr/lib/x.py:12: warning",
        "2026-12-01 12:00:00 step 1, 2, 3, done", "{'cards': [4, 6]}"}) {
    std::deque<std::string> lines{odd, good, odd, good, good};
    RowReader table(std::make_unique<Conversation>(lines), answers);
    for (std::size_t line = 1; line <= 5; ++line) {
      // Only the first row tells that the line above it is no title.
      const Row* row = table.next();
      ASSERT_TRUE(row != nullptr && row->line == line && (line == 1 || lines.size() == 5 - line))
          << odd << ", line " << line;
      EXPECT_EQ(row->fault.empty(), line == 2 || line > 3) << odd << ", line " << line;
    }
  }
}

/// Gives a byte at a time, and is never ready.
class Drip final : public ByteStream {
 public:
  explicit Drip(std::string_view bytes) : unread_(bytes) {}

  std::expected<bool, TableFailure> read_into(std::string& bytes) override {
    if (unread_.empty()) return false;
    bytes += unread_.front();
    unread_.remove_prefix(1);
    return true;
  }
  bool ready() const override { return false; }

 private:
  std::string_view unread_;
};

TEST(Pipes, AreReadAsFilesAreHoweverSlowlyTheyDeliver) {
  for (const std::string file :
       {"Quiz\nMade on,2024 10 5\n\"my\nnote\",cards,answer\n,4 6,\"4*\n6\"\r\n,?,\n",
        "Title\n4 6\n3 8", "{\n \"cards\": \"4 6\", \"answer\": \"4×6\"\n}",
        "\uFEFF题目;答案\n4,6;4×6", "hello\n[[4, 6]]", "[\n[4, 6],\n{\"cards\": \"3 8\"}]"}) {
    for (const TableOptions& options : {TableOptions{}, answers})
      EXPECT_EQ(rows_of(std::make_unique<Drip>(file), options), rows_of(file, options)) << file;
  }
}

TEST(Logs, AListOfRowsIsFoundByItsPath) {
  const std::string run = R"({"model": "m]", "runs": [{"rows": []}, {"n": {"rows": 1},
      "rows": [{"cards": [4, 6], "tries": ["x", "y"]},
               {"cards": [3, 8], "tries": ["z"]}], "rest": [1, {}]}], "end": 0})";
  TableOptions options = with_columns({.answer = "tries.-1"});
  for (const char* path : {"runs.1.rows", "runs[-1].rows"}) {
    options.rows = path;
    EXPECT_ROWS("4 6 > y / 3 8 > z", run, options);
    EXPECT_ROWS("4 6 > y / 3 8 > z / 4 6 > y / 3 8 > z", fmt::format("{0}\n{0}", run), options);
  }
  EXPECT_ROWS("4 6 > y / 3 8 > z!! Line 3: The file ends inside the JSON.",
              run.substr(0, run.size() - 1), options);
  for (const char* path : {"runs.2.rows", "runs.-3.rows", "model", "nothing"}) {
    options.rows = path;
    EXPECT_ROWS("!! Line 1: There is no list at…", run, options) << path;
  }
}

TEST(Logs, AKeyBesideAResponseIsNotTakenForIt) {
  EXPECT_ROWS("4 6 = 10 > x",
              R"({"nums": [4, 6], "goal": 10, "solution": "key", "run": {"output": "x"}})",
              answers);
  EXPECT_ROWS("4 6 > x", R"({"nums": [4, 6], "solution": "x"})", answers);
}

TEST(Zip, OfOneTableIsReadLikeThatTable) {
  EXPECT_ROWS("4 6",
              zipped({{"export/hands.csv", "cards,x\n4 6,a"}, {"__MACOSX/._hands.csv", "?"}}));
  EXPECT_ROWS("!! This zip file is neither…", zipped({{"a.csv", "4 6"}, {"b.csv", "3 8"}}));
}

TEST(Pipes, AnOddLineBetweenIndentedObjectsIsOneBadRow) {
  EXPECT_ROWS("4 6 / !4 … / 3 8",
              "{\n \"cards\": \"4 6\"\n}\nsaid \"hi {, twice\n{\n \"cards\": \"3 8\"\n}");
}

}  // namespace
}  // namespace make24
