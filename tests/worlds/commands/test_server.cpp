#include "tests/worlds/commands/test_server.hpp"

#include <gtest/gtest.h>

#include "runtime/base/overloaded.hpp"
#include "worlds/data/blocks.hpp"
#include "worlds/format/text_codec.hpp"
#include "worlds/generation/generator.hpp"
#include "worlds/model/world_name.hpp"
#include "worlds/store/world_log.hpp"

namespace orrery::testing {

using namespace commands;

TestServer::TestServer() {
  create({"overworld"});
  create({"the_nether", "nether"});
}

void TestServer::join(const std::string& name, int level) {
  const Uuid uuid = wake(WorldId{1}).log_in(name, static_cast<int>(players_.size()) + 1);
  players_.push_back({uuid, name, WorldId{1}, "192.0.2." + std::to_string(players_.size() + 1)});
  if (level > 0) {
    apply(shared_, {writes::AddOperator{{name, uuid}, level}});
  }
  for (travelling_.insert(uuid); !travelling_.empty();) {
    tick();
  }
}

void TestServer::tick() {
  ++cycle_;
  for (const auto& [id, request] : std::exchange(requests_, {})) {
    dispatch(id, request);
  }
  std::map<WorldId, std::vector<Report>> reports;
  for (auto& [id, world] : awake_) {
    const TickOutputs outputs = world.tick();
    for (const auto& failure : outputs.failures) {
      ADD_FAILURE() << failure.unit << " threw: " << failure.what;
    }
    most_blocks_in_a_tick = std::max(most_blocks_in_a_tick, outputs.sealed->log.lane<BlockChange>().size());
    reports[id] = outputs.reports;
  }
  for (const auto& [world, own] : reports) {
    for (const Report& report : own) {
      take(world, report);
    }
  }
  if (travelling_.empty()) {
    for (auto& [id, answer] : std::exchange(answers_, {})) {
      runner_.answer(id, std::move(answer));
    }
  }
}

void TestServer::dispatch(RequestId id, const Request& request) {
  const auto answer = [&](Answer given) { answers_.emplace_back(id, std::move(given)); };
  const auto run_task = [&](const requests::RunTask& task) {
    if (task.player ? online(*task.player) == nullptr : !catalog_.contains(task.world)) {
      answer({literal("Gone")});
    } else {
      wake(task.player ? online(*task.player)->world : task.world).send(Order{id, task.player, task.task});
    }
  };
  std::visit(Overloaded{run_task,
                        [&](const requests::WriteShared& write) { answer({.changed = apply(shared_, *write.write)}); },
                        [&](const requests::CreateWorld& creation) { answer(create(creation)); },
                        [&](const requests::DeleteWorld& deletion) {
                          catalog_.erase(deletion.world);
                          awake_.erase(deletion.world);
                          answer({});
                        },
                        [&](const requests::CheckWorld& /*check*/) { answer({}); },
                        [&](const auto& /*other*/) { answer({literal("not supported here")}); },
                        [&](const requests::Flush& /*flush*/) {
                          if (disk_stalled) {
                            requests_.emplace_back(id, request);
                          } else {
                            answer({});
                          }
                        }},
             request);
}

void TestServer::take(WorldId world, const Report& report) {
  if (const auto* done = std::get_if<reports::OrderDone>(&report)) {
    answers_.emplace_back(done->request, Answer{.result = done->result});
  } else if (const auto* chain = std::get_if<reports::ChainFired>(&report)) {
    chains_.run(world, *chain);
  } else if (const auto* entered = std::get_if<reports::PlayerEntered>(&report)) {
    travelling_.erase(entered->player);
  } else if (const auto* sent = std::get_if<reports::ParcelSent>(&report)) {
    inputs::ParcelArrived arrived{sent->parcel};
    if (OnlinePlayer* player = online(sent->parcel->traveller.identity->uuid)) {
      player->world = sent->parcel->destination.world;
      travelling_.insert(player->uuid);
      arrived.session = Session{ConnectionId{1}, 1};
    }
    wake(sent->parcel->destination.world).send(std::move(arrived));
  }
}

void TestServer::start(const std::string& line, const std::string& sender) {
  CommandSource source{.world = WorldId{1}, .placement = {{0, -60, 0}}};
  if (!sender.empty()) {
    const Body body = *player(sender).body;
    source = {uuid_of(sender), online(uuid_of(sender))->world, {body.position, body.rotation}};
  }
  start(line, source);
}

void TestServer::start(const std::string& line, const CommandSource& source) {
  ++started_;
  runner_.run(source, line, [this](Reply reply) { replies.push_back(std::move(reply)); });
}

int TestServer::finish() {
  int ticks = 0;
  for (; replies.size() < started_; ++ticks) {
    if (ticks > 2000) {
      throw std::runtime_error("a command was never answered");
    }
    tick();
  }
  return ticks;
}

std::string TestServer::run(const std::string& line, const std::string& sender) {
  start(line, sender);
  finish();
  std::string text;
  for (const Text& reply_line : replies.back().lines) {
    text += (text.empty() ? "" : "\n") + plain_text(reply_line);
  }
  return replies.back().succeeded ? text : "! " + text;
}

void TestServer::prepare(std::initializer_list<std::string> lines) {
  for (const std::string& line : lines) {
    const std::string reply = run(line);
    ASSERT_FALSE(reply.starts_with('!')) << line << ": " << reply;
  }
}

const View& TestServer::view(std::string_view world) {
  return awake_.at(find_world(world)->id).world().view();
}

std::string TestServer::block(BlockPos at, std::string_view world) {
  return data::state_text(view(world).block(at).value());
}

std::string TestServer::world_of(const std::string& player) const {
  for (const OnlinePlayer& candidate : players_) {
    if (candidate.name == player) {
      return catalog_.at(candidate.world).name;
    }
  }
  return "";
}

EntityData TestServer::player(const std::string& name) {
  const View& world = view(world_of(name));
  return world.data_of(world.entity_with(uuid_of(name)));
}

std::vector<const WorldInfo*> TestServer::worlds() const {
  std::vector<const WorldInfo*> infos;
  infos.reserve(catalog_.size());
  for (const auto& [id, info] : catalog_) {
    infos.push_back(&info);
  }
  return infos;
}

const WorldInfo* TestServer::find_world(std::string_view name) const {
  const auto found =
      std::find_if(catalog_.begin(), catalog_.end(), [&](const auto& entry) { return entry.second.name == name; });
  return found != catalog_.end() ? &found->second : nullptr;
}

const WorldInfo* TestServer::find_world(WorldId world) const {
  return catalog_.contains(world) ? &catalog_.at(world) : nullptr;
}

RequestId TestServer::request(Request request) {
  return requests_.emplace_back(RequestId{++requests}, std::move(request)).first;
}

void TestServer::tell(Uuid player, Text message) {
  told[player].push_back(plain_text(message));
}

void TestServer::broadcast(Text message) {
  broadcasts.push_back(plain_text(message));
}

void TestServer::show(const std::vector<Uuid>& players, const Display& display) {
  for (const Uuid player : players) {
    shown[player].push_back(display);
  }
}

void TestServer::log(const Text& message) {
  logged.push_back(plain_text(message));
}

void TestServer::kick(Uuid player, Text reason) {
  kicked[player] = plain_text(reason);
}

OnlinePlayer* TestServer::online(Uuid uuid) {
  const auto found =
      std::find_if(players_.begin(), players_.end(), [&](const OnlinePlayer& player) { return player.uuid == uuid; });
  return found != players_.end() ? &*found : nullptr;
}

HostedWorld& TestServer::wake(WorldId world) {
  return awake_.try_emplace(world, storage_, catalog_.at(world)).first->second;
}

Answer TestServer::create(const requests::CreateWorld& request) {
  const std::string generator = request.generator.value_or("flat");
  if (const auto error = check_world_name(request.name)) {
    return {literal(error->message)};
  }
  if (!dimension_type_of(generator) || find_world(request.name) != nullptr) {
    return {literal("Refused")};
  }
  WorldInfo info = world_info(++worlds_created_, generator, request.name.starts_with("lobby") ? "lobby" : "main");
  info.name = request.name;
  info.seed = request.seed.value_or(0);
  catalog_[info.id] = info;
  return {};
}

}  // namespace orrery::testing
