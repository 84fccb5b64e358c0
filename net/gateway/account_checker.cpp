#include "net/gateway/account_checker.hpp"

#include <limits>
#include <map>
#include <mutex>
#include <new>
#include <thread>

#include <curl/curl.h>
#include <fmt/core.h>

#include "net/gateway/account_answer.hpp"
#include "net/gateway/limits.hpp"

namespace orrery::net {
namespace {

template <class Handle>
Handle* allocated(Handle* handle) {
  if (handle == nullptr) {
    throw std::bad_alloc();
  }
  return handle;
}

struct Question {
  std::string name;
  std::string session_hash;
};

/// One request, which runs for as long as this lives.
class Transfer {
 public:
  Transfer(CURLM* multi, ConnectionId connection, std::string name)
      : multi_(multi), connection_(connection), name_(std::move(name)) {}
  Transfer(const Transfer&) = delete;
  Transfer& operator=(const Transfer&) = delete;
  ~Transfer() { curl_multi_remove_handle(multi_, handle()); }

  void start(const std::string& service_url, const std::string& session_hash, long timeout_ms) {
    const std::string url = fmt::format("{}/session/minecraft/hasJoined?username={}&serverId={}", service_url,
                                        escaped(name_), escaped(session_hash));
    curl_easy_setopt(handle(), CURLOPT_URL, url.c_str());
    curl_easy_setopt(handle(), CURLOPT_PROTOCOLS_STR, "http,https");
    curl_easy_setopt(handle(), CURLOPT_NOPROXY, "localhost,127.0.0.1,::1");
    curl_easy_setopt(handle(), CURLOPT_USERAGENT, "Orrery");
    curl_easy_setopt(handle(), CURLOPT_NOSIGNAL, 1L);
    curl_easy_setopt(handle(), CURLOPT_TIMEOUT_MS, timeout_ms);
    curl_easy_setopt(handle(), CURLOPT_WRITEFUNCTION, &Transfer::collect);
    curl_easy_setopt(handle(), CURLOPT_WRITEDATA, &body_);
    curl_multi_add_handle(multi_, handle());
  }

  AccountAnswer answer(CURLcode outcome) const {
    if (outcome != CURLE_OK) {
      return account_service_down(outcome == CURLE_WRITE_ERROR ? "its answer is too long"
                                                               : curl_easy_strerror(outcome));
    }
    long status = 0;
    curl_easy_getinfo(handle(), CURLINFO_RESPONSE_CODE, &status);
    return read_account_answer(name_, status, body_);
  }

  CURL* handle() const { return handle_.get(); }
  ConnectionId connection() const { return connection_; }

 private:
  static std::size_t collect(char* bytes, std::size_t /*one*/, std::size_t size, void* target) {
    auto& body = *static_cast<std::string*>(target);
    if (body.size() + size > limits::account_answer_bytes) {
      return 0;
    }
    body.append(bytes, size);
    return size;
  }

  std::string escaped(const std::string& parameter) const {
    const std::unique_ptr<char, decltype(&curl_free)> text(
        allocated(curl_easy_escape(handle(), parameter.c_str(), static_cast<int>(parameter.size()))), curl_free);
    return text.get();
  }

  std::unique_ptr<CURL, decltype(&curl_easy_cleanup)> handle_{allocated(curl_easy_init()), curl_easy_cleanup};
  CURLM* multi_;
  ConnectionId connection_;
  std::string name_;
  std::string body_;
};

CURLM* start_curl() {
  static const CURLcode started = curl_global_init(CURL_GLOBAL_DEFAULT);
  return allocated(started == CURLE_OK ? curl_multi_init() : nullptr);
}

}  // namespace

class AccountChecker::Worker {
 public:
  Worker(std::string service_url, long timeout_ms, Answered answered)
      : service_url_(std::move(service_url)), timeout_ms_(timeout_ms), answered_(std::move(answered)) {
    service_url_.erase(service_url_.find_last_not_of('/') + 1);
    thread_ = std::jthread([this](const std::stop_token& stop) { run(stop); });
  }

  void check(ConnectionId connection, Question question) {
    const std::scoped_lock lock(mutex_);
    waiting_.emplace(connection, std::move(question));
    curl_multi_wakeup(multi_.get());
  }

  void cancel(ConnectionId connection) {
    const std::scoped_lock lock(mutex_);
    waiting_.erase(connection);
  }

 private:
  void run(const std::stop_token& stop) {
    const std::stop_callback wake(stop, [this] { curl_multi_wakeup(multi_.get()); });
    while (!stop.stop_requested()) {
      int running = 0;
      curl_multi_perform(multi_.get(), &running);
      answer_finished();
      start_waiting();
      // Returns early for a transfer's own timers, and at once for one that has just been added.
      curl_multi_poll(multi_.get(), nullptr, 0, std::numeric_limits<int>::max(), nullptr);
    }
  }

  void start_waiting() {
    const std::scoped_lock lock(mutex_);
    while (!waiting_.empty() && running_.size() < limits::account_checks) {
      const auto oldest = waiting_.extract(waiting_.begin());
      auto transfer = std::make_unique<Transfer>(multi_.get(), oldest.key(), oldest.mapped().name);
      transfer->start(service_url_, oldest.mapped().session_hash, timeout_ms_);
      running_.emplace(transfer->handle(), std::move(transfer));
    }
  }

  void answer_finished() {
    int left = 0;
    while (const CURLMsg* message = curl_multi_info_read(multi_.get(), &left)) {
      const auto finished = running_.extract(message->easy_handle);
      answered_(finished.mapped()->connection(), finished.mapped()->answer(message->data.result));
    }
  }

  std::string service_url_;
  long timeout_ms_;
  Answered answered_;
  std::unique_ptr<CURLM, decltype(&curl_multi_cleanup)> multi_{start_curl(), curl_multi_cleanup};
  std::map<CURL*, std::unique_ptr<Transfer>> running_;
  std::mutex mutex_;
  std::map<ConnectionId, Question> waiting_;
  /// Last, so that it is joined before the rest is destroyed.
  std::jthread thread_;
};

AccountChecker::AccountChecker(std::string service_url, long timeout_ms, Answered answered)
    : worker_(std::make_unique<Worker>(std::move(service_url), timeout_ms, std::move(answered))) {}

AccountChecker::~AccountChecker() = default;

void AccountChecker::check(ConnectionId connection, std::string name, std::string session_hash) {
  worker_->check(connection, {std::move(name), std::move(session_hash)});
}

void AccountChecker::cancel(ConnectionId connection) {
  worker_->cancel(connection);
}

}  // namespace orrery::net
