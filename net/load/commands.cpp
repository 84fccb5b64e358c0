#include "net/load/commands.hpp"

#include <boost/algorithm/string/trim.hpp>
#include <fmt/core.h>

namespace orrery::net::load {
namespace {

constexpr char may_fail_mark = '-';
constexpr Nanoseconds longest_command = 120 * second;

}  // namespace

std::string bare_command(const std::string& line) {
  return line.substr(line.starts_with(may_fail_mark) ? 1 : 0);
}

std::shared_ptr<const Commands::Job> Commands::add(const Lines& lines, Turn turn) {
  auto job = std::make_shared<Job>(Job{{lines.begin(), lines.end()}});
  if (!job->is_done()) {
    waiting_.insert(turn == Turn::first ? waiting_.begin() + waiting_first_++ : waiting_.end(), job);
  }
  return job;
}

void Commands::advance() {
  for (Running& running : running_) {
    if (const auto reply = running.call->reply()) {
      finish_line(running, *reply);
    } else if (commons_.now - running.started_at > longest_command) {
      finish_line(running, {false, fmt::format("no reply in {} s", longest_command / second)});
    }
  }
  running_.remove_if([](const Running& running) { return running.job->is_done(); });
  while (!waiting_.empty() && running_.size() < runner_->capacity()) {
    start_line(running_.emplace_back(Running{.job = waiting_.front()}));
    waiting_.pop_front();
    waiting_first_ -= waiting_first_ > 0 ? 1 : 0;
  }
}

void Commands::start_line(Running& running) {
  running.call = runner_->start(bare_command(running.job->lines.front()));
  running.started_at = commons_.now;
}

void Commands::finish_line(Running& running, const Operator::Reply& reply) {
  commons_.tally.add(Count::commands);
  commons_.tally.add(Latency::command, commons_.now - running.started_at);
  auto& lines = running.job->lines;
  if (reply.succeeded || lines.front().starts_with(may_fail_mark)) {
    lines.pop_front();
  } else {
    commons_.tally.add(Count::commands_failed);
    failures_.add(
        fmt::format("\"{}\": {}", lines.front(), boost::trim_copy(reply.text.substr(0, reply.text.find('\n')))));
    lines.clear();
  }
  if (!lines.empty()) {
    start_line(running);
  }
}

}  // namespace orrery::net::load
