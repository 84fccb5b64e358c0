#include "net/load/report/report.hpp"

#include <boost/json/parse.hpp>
#include <gtest/gtest.h>

#include "net/load/commands.hpp"

namespace orrery::net::load {
namespace {

Report report_of(const Tally& tally, std::vector<Threshold> thresholds = {}) {
  Report report;
  report.spans.fill(Figures(tally));
  report.judge(std::move(thresholds));
  return report;
}

TEST(LoadReport, PercentilesAreWithinAPercent) {
  Tally early;
  Tally late;
  for (int time_ms = 1; time_ms <= 1000; ++time_ms) {
    (time_ms % 3 == 0 ? early : late).add(Latency::chat, time_ms * millisecond);
  }
  early.merge(late);
  const Figures figures(early);
  EXPECT_NEAR(*figures["chat_ms.p50"], 500, 5);
  EXPECT_NEAR(*figures["chat_ms.p99"], 990, 10);
  EXPECT_EQ(figures["chat_ms.max"], 1000);
  EXPECT_EQ(figures["chat_ms.count"], 1000);
  EXPECT_FALSE(figures["ping_ms.p50"]);
}

TEST(LoadReport, RatesGoByTheClockWhenTheToolFallsBehind) {
  Tally tally{.length = 2 * second, .tool_ticks = 20, .client_ticks = 3 * 20, .pair_ticks = 6 * 20};
  tally.add(Count::moves, 120);
  const Report report = report_of(tally);
  EXPECT_EQ(report[Span::hold]["clients"], 3);
  EXPECT_EQ(report[Span::hold]["moves_per_pair_per_s"], 10);
  EXPECT_NE(report.warnings.at(0).find("got 10 of 20 ticks"), std::string::npos);
  tally.tool_ticks = 40;
  EXPECT_TRUE(report_of(tally).warnings.empty());
}

TEST(LoadReport, FailsOnADisconnectUnlessAllowedAndOnWhatWasNotMeasured) {
  Tally tally;
  EXPECT_TRUE(report_of(tally).passed());
  EXPECT_FALSE(report_of(tally, {{.figure = "chat_ms.p99", .limit = 100}}).passed());
  tally.add(Count::disconnects);
  EXPECT_FALSE(report_of(tally).passed());
  EXPECT_TRUE(report_of(tally, {{.figure = "disconnects", .limit = 1}}).passed());
  EXPECT_FALSE(report_of(tally, {{Span::hold, "disconnects", Threshold::Comparison::below, 1}}).passed());
}

TEST(LoadReport, TheServersWordsStayText) {
  Report report = report_of({});
  for (int number = 0; number < 100; ++number) {
    report.disconnects.add(("<script>\"\x1b[2J\xff" + std::to_string(number)).append(5000, 'a'));
  }
  EXPECT_EQ(as_html(report).find("<script"), std::string::npos);
  EXPECT_EQ(as_text(report).find('\x1b'), std::string::npos);
  const auto reasons = boost::json::parse(as_json(report)).at("disconnects").as_array();
  EXPECT_EQ(reasons.size(), 21U);
  EXPECT_EQ(reasons.at(0).at("count"), 80);
  EXPECT_TRUE(reasons.at(1).at("reason").as_string().starts_with(R"(<script>"\x1b[2J\xff0)"));
}

/// Takes two at a time, and fails any that starts with "bad".
struct FakeOperator final : Operator {
  struct Done final : Call {
    explicit Done(bool outcome) : succeeded(outcome) {}
    std::optional<Reply> reply() override { return Reply{succeeded, "no\nmore"}; }
    bool succeeded;
  };

  std::size_t capacity() const override { return 2; }
  std::unique_ptr<Call> start(const std::string& command) override {
    started.push_back(command);
    return std::make_unique<Done>(!command.starts_with("bad"));
  }

  Lines started;
};

TEST(LoadCommands, RunInOrderAndStopAtAFailureThatIsNotAllowed) {
  Commons commons;
  FakeOperator runner;
  Commands commands(&runner, commons);
  commands.add({"-bad one", "bad two", "never"});
  commands.add({"later"});
  commands.add({"urgent"}, Commands::Turn::first);
  commands.add({"urgent too"}, Commands::Turn::first);
  while (!commands.is_idle()) {
    commands.advance();
  }
  EXPECT_EQ(runner.started, (Lines{"urgent", "urgent too", "bad one", "later", "bad two"}));
  EXPECT_EQ(commons.tally[Count::commands_failed], 1U);
  EXPECT_EQ(commands.failures().all().begin()->first, "\"bad two\": no");
}

}  // namespace
}  // namespace orrery::net::load
