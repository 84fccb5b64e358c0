#pragma once

#include <coroutine>
#include <exception>
#include <optional>
#include <utility>

#include "worlds/model/text.hpp"

namespace orrery::commands {

struct Done {};

/// Returned by a job, it also ends each job that awaits that one, up to the nearest `outcome()`.
struct Failure {
  Text reason;
};

inline Failure failure(std::string key, std::vector<Text> arguments = {}) {
  return {translate(std::move(key), std::move(arguments))};
}

namespace detail {

struct JobState {
  bool finished = false;
  std::optional<Text> failure;
  /// The job that awaits this one, and its state if it is to share a failure.
  std::coroutine_handle<> waiter = std::noop_coroutine();
  JobState* fails_too = nullptr;

  /// Returns what is to run next.
  std::coroutine_handle<> finish() noexcept {
    finished = true;
    if (!failure || fails_too == nullptr) {
      return waiter;
    }
    fails_too->failure = std::move(failure);
    return fails_too->finish();
  }
};

}  // namespace detail

/// A coroutine that starts at once and runs until it must wait for the host. Destroying it abandons it.
template <class T = Done>
class [[nodiscard]] Job {
 public:
  struct promise_type : detail::JobState {
    struct Finish : std::suspend_always {
      std::coroutine_handle<> await_suspend(std::coroutine_handle<promise_type> job) noexcept {
        return job.promise().finish();
      }
    };

    std::optional<T> value;

    Job get_return_object() { return Job(std::coroutine_handle<promise_type>::from_promise(*this)); }
    std::suspend_never initial_suspend() { return {}; }
    Finish final_suspend() noexcept { return {}; }
    void return_value(T result) { value = std::move(result); }
    void return_value(Failure result) { failure = std::move(result.reason); }
    /// A fault in one command must not take the other senders' commands with it.
    void unhandled_exception() {
      try {
        throw;
      } catch (const std::exception& error) {
        failure = translate("command.failed");
        failure->children = {literal(": "), literal(error.what())};
      }
    }
  };

  Job(Job&& other) noexcept : handle_(std::exchange(other.handle_, {})) {}
  ~Job() {
    if (handle_) {
      handle_.destroy();
    }
  }

  bool finished() const { return handle_.promise().finished; }
  const std::optional<Text>& failure() const { return handle_.promise().failure; }

  bool await_ready() const { return finished() && !failure(); }
  template <class Promise>
  std::coroutine_handle<> await_suspend(std::coroutine_handle<Promise> waiter) {
    handle_.promise().waiter = waiter;
    handle_.promise().fails_too = &waiter.promise();
    return finished() ? handle_.promise().finish() : std::noop_coroutine();
  }
  T await_resume() { return std::move(handle_.promise().value).value(); }

  /// Awaiting this gives the reason that the job failed, if it did, instead of sharing the failure.
  auto outcome() {
    struct Outcome {
      detail::JobState* job;
      bool await_ready() const { return job->finished; }
      void await_suspend(std::coroutine_handle<> waiter) { job->waiter = waiter; }
      std::optional<Text> await_resume() { return std::move(job->failure); }
    };
    return Outcome{&handle_.promise()};
  }

 private:
  explicit Job(std::coroutine_handle<promise_type> handle) : handle_(handle) {}

  std::coroutine_handle<promise_type> handle_;
};

}  // namespace orrery::commands
