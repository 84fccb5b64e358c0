#include "worlds/scripts/rehearsal/rehearsal.hpp"

#include "runtime/base/overloaded.hpp"
#include "runtime/tick/hasher.hpp"
#include "worlds/commands/displays.hpp"
#include "worlds/commands/host.hpp"
#include "worlds/commands/plugins/plugin_desk.hpp"
#include "worlds/format/text_codec.hpp"
#include "worlds/generation/generator.hpp"
#include "worlds/model/world_name.hpp"
#include "worlds/scripts/rehearsal/stage.hpp"
#include "worlds/shared/scoreboard/scoreboard.hpp"
#include "worlds/shared/shared_state.hpp"
#include "worlds/store/view.hpp"
#include "worlds/store/world_log.hpp"
#include "worlds/tick/world_image.hpp"

namespace orrery::scripts {
namespace {

namespace requests = commands::requests;
using commands::Answer;

constexpr WorldId first_world{1};
constexpr int longest_wait_ticks = 2000;
constexpr int settling_ticks = 40;

struct Actor {
  std::string name;
  WorldId world = first_world;
  EntityId entity{};
  bool online = false;
  bool travelling = false;
  std::optional<PlayerRecord> record;
  std::vector<std::string> heard;
};

Uuid uuid_for(const std::string& name) {
  return {Hasher::of(name), Hasher::of(name, 1)};
}

}  // namespace

/// Does the directory's work.
class Rehearsal::Host final : public commands::CommandHost {
 public:
  Host(Rehearsal& owner, PluginFolder plugins) : folder(std::move(plugins)), owner_(owner) {
    Reloaded loaded = reload(nullptr, folder);
    owner_.failures = std::move(loaded.errors);
    shared_ = std::make_shared<const SharedState>(SharedState{.plugins = loaded.plugins});
    add_world("overworld", "flat", default_group);
  }

  void tick() {
    ++cycle_;
    for (const auto& [id, asked] : std::exchange(requests_, {})) {
      std::visit([&](const auto& each) { start(id, each); }, asked);
    }
    std::map<WorldId, TickOutputs> ticked;
    for (auto& [id, stage] : stages) {
      const TickInputs inputs = stage.take_inputs(cycle_, shared_);
      const TickOutputs& outputs = ticked[id] = stage.tick(inputs);
      if (owner_.on_tick) {
        owner_.on_tick(inputs, outputs, stage.world());
      }
      attend_to_players(stage, outputs);
    }
    for (const auto& [id, outputs] : ticked) {
      take_outputs(id, outputs);
    }
    for (auto& [id, answer] : std::exchange(answers_, {})) {
      --unanswered_;
      runner.answer(id, std::move(answer));
    }
  }

  bool is_quiet() const {
    return unanswered_ == 0 && std::ranges::none_of(actors, [](const auto& each) { return each.second.travelling; });
  }

  Actor& online_actor(const std::string& name) {
    const auto found = actors.find(uuid_for(name));
    return found != actors.end() && found->second.online ? found->second
                                                         : throw std::runtime_error(name + " has not joined");
  }

  const SharedState& shared() const override { return *shared_; }
  Scoreboard& scoreboard() override { return scoreboard_; }
  std::uint64_t cycle() const override { return cycle_; }
  commands::Tempo& tempo() override { return tempo_; }
  commands::TickTimes tick_times(WorldId /*world*/) const override { return {}; }
  std::vector<std::string> describe_pace(std::optional<WorldId> /*world*/) const override { return {}; }
  std::vector<std::string> describe_lag(std::optional<WorldId> /*world*/) const override { return {}; }
  std::int64_t unix_time_s() const override { return 0; }
  int max_players() const override { return first_entity_wire_id; }
  bool awake(WorldId /*world*/) const override { return true; }
  std::vector<WorldId> worlds_with_quarantine() const override { return {}; }
  bool faults_enabled() const override { return false; }
  Result<PluginFolder> read_plugins() const override { return folder; }
  void tell(Uuid player, Text message) override { actors[player].heard.push_back(plain_text(message)); }
  void log(const Text& message) override { owner_.log.push_back(plain_text(message)); }
  void stop_server(NodeId /*node*/) override {}

  std::vector<commands::OnlinePlayer> players() const override {
    std::vector<commands::OnlinePlayer> all;
    for (const auto& [uuid, actor] : actors) {
      if (actor.online) {
        all.push_back({uuid, actor.name, actor.world});
      }
    }
    return all;
  }

  std::vector<const WorldInfo*> worlds() const override {
    std::vector<const WorldInfo*> all;
    all.reserve(stages.size());
    for (const auto& [id, stage] : stages) {
      all.push_back(&stage.info());
    }
    return all;
  }

  const WorldInfo* find_world(std::string_view name) const override {
    const auto found =
        std::ranges::find_if(stages, [name](const auto& each) { return each.second.info().name == name; });
    return found != stages.end() ? &found->second.info() : nullptr;
  }

  const WorldInfo* find_world(WorldId world) const override {
    return stages.contains(world) ? &stages.at(world).info() : nullptr;
  }

  RequestId request(commands::Request request) override {
    ++unanswered_;
    return requests_.emplace_back(RequestId{++last_request_}, std::move(request)).first;
  }

  void broadcast(Text message) override {
    for (const commands::OnlinePlayer& player : players()) {
      tell(player.uuid, message);
    }
  }

  void show(const std::vector<Uuid>& players, const Display& display) override {
    if (const auto* title = std::get_if<displays::Title>(&display.value)) {
      std::ranges::for_each(players, [&](Uuid player) { tell(player, title->text); });
    }
  }

  void kick(Uuid player, Text reason) override {
    tell(player, std::move(reason));
    stages.at(actors[player].world).send(inputs::Logout{player});
  }

  PluginFolder folder;
  std::map<WorldId, Stage> stages;
  std::map<Uuid, Actor> actors;
  commands::CommandRunner runner{*this};

 private:
  Answer add_world(const std::string& name, const std::string& generator, const std::string& group,
                   const Stage* original = nullptr) {
    if (find_world(name) != nullptr || check_world_name(name) || !dimension_type_of(generator)) {
      return {
          literal(find_world(name) != nullptr ? "A world named " + name + " already exists" : "Bad name or generator")};
    }
    const WorldId id{++last_world_};
    stages.try_emplace(id, WorldInfo{id, name, generator, std::string(*dimension_type_of(generator)), 0, group},
                       original);
    return {};
  }

  void start(RequestId id, const requests::RunTask& task) {
    const auto stage = stages.find(task.player ? actors[*task.player].world : task.world);
    if (stage == stages.end() || (task.player && !actors[*task.player].online)) {
      answers_.push_back({id, {literal("That world or player has gone")}});
    } else {
      stage->second.send(Order{id, task.player, task.task});
    }
  }

  void start(RequestId id, const requests::WriteShared& write) {
    SharedState next = *shared_;
    answers_.push_back({id, {.changed = apply(next, *write.write)}});
    shared_ = std::make_shared<const SharedState>(std::move(next));
  }

  void start(RequestId id, const requests::CreateWorld& create) {
    answers_.emplace_back(
        id, add_world(create.name, create.generator.value_or("flat"), create.group.value_or(default_group)));
  }

  void start(RequestId id, const requests::CloneWorld& clone) {
    const Stage& original = stages.at(clone.original);
    answers_.emplace_back(
        id, add_world(clone.name, original.info().generator, clone.group.value_or(original.info().group), &original));
  }

  void start(RequestId id, const requests::DeleteWorld& deletion) {
    if (deletion.world == first_world || !stages.contains(deletion.world)) {
      answers_.push_back({id, {literal("That world cannot be deleted")}});
    } else {
      deletions_.emplace(deletion.world, id);
      stages.at(deletion.world).send(inputs::Evacuate{first_world});
    }
  }

  void start(RequestId id, const requests::CheckWorld& /*check*/) { answers_.emplace_back(id, Answer{}); }

  void start(RequestId id, const auto& /*other*/) { answers_.push_back({id, {literal("That needs a real server")}}); }

  /// As their clients would.
  void attend_to_players(Stage& stage, const TickOutputs& outputs) {
    const View& view = stage.world().view();
    for (auto& [uuid, actor] : actors) {
      if (const auto* sync = view.find<ClientSync>(view.entity_with(uuid))) {
        actor.entity = view.entity_with(uuid);
        actor.travelling = !sync->teleport_confirmed;
        if (actor.travelling) {
          stage.send(inputs::Acted{uuid, actions::ConfirmTeleport{sync->teleport_id}});
          stage.send(inputs::Acted{uuid, actions::Loaded{}});
        }
      }
      for (const Event& event : outputs.sealed->log.lane<Event>()) {
        const auto* told = std::get_if<events::Told>(&event);
        if (told != nullptr && actor.world == stage.info().id && told->player == actor.entity) {
          tell(uuid, told->message);
        }
      }
    }
  }

  void carry(const std::shared_ptr<const Parcel>& parcel) {
    const bool refused = !stages.contains(parcel->destination.world);
    const WorldId to = refused ? parcel->sender : parcel->destination.world;
    const auto session = parcel->traveller.player ? std::optional(Session{}) : std::nullopt;
    if (session) {
      Actor& actor = actors[parcel->traveller.identity->uuid];
      actor.world = to;
      actor.travelling = true;
    }
    stages.at(to).send(refused ? Input(inputs::ParcelRefused{{parcel->destination.world, parcel->sequence}, session})
                               : inputs::ParcelArrived{parcel, session});
  }

  void take_report(WorldId world, const Report& report) {
    std::visit(
        Overloaded{
            [&](const reports::PluginAsked& asked) { runner.plugins().take(world, asked); },
            [&](const reports::OrderDone& done) { answers_.push_back({done.request, {.result = done.result}}); },
            [&](const reports::OrderFailed& failed) { answers_.push_back({failed.request, {literal(failed.reason)}}); },
            [&](const reports::OrderMissed& missed) {
              requests_.emplace_back(missed.order.request,
                                     requests::RunTask{world, missed.order.player, missed.order.task});
            },
            [&](const reports::ParcelSent& sent) { carry(sent.parcel); },
            [&](const reports::ParcelsSaved& saved) {
              if (stages.contains(saved.sender)) {
                stages.at(saved.sender).send(inputs::ParcelsAcknowledged{{world, saved.sequence}});
              }
            },
            [&](const reports::Chatted& chat) {
              broadcast(literal("<" + actors[chat.player].name + "> " + chat.message));
            },
            [&](const reports::Announced& announced) { broadcast(announced.message); },
            [&](const reports::Kicked& kicked) { kick(kicked.player, kicked.reason); },
            [&](const reports::PlayerLoggedOut& left) {
              Actor& actor = actors[left.player->identity->uuid];
              actor.record = {Owner::storage, world, left.player->player->epoch, *left.player};
              actor.online = actor.travelling = false;
            },
            [](const auto& /*other*/) {},
        },
        report);
  }

  void take_outputs(WorldId world, const TickOutputs& outputs) {
    for (const orrery::Failure& failure : outputs.failures) {
      owner_.failures.push_back(describe_failure(stages.at(world).info().name, outputs.figures.tick, failure));
    }
    for (const Report& report : outputs.reports) {
      take_report(world, report);
    }
    if (outputs.tombstone) {
      stages.erase(world);
      while (const auto deletion = deletions_.extract(world)) {
        answers_.emplace_back(deletion.mapped(), Answer{});
      }
    }
  }

  Rehearsal& owner_;
  std::shared_ptr<const SharedState> shared_;
  Scoreboard scoreboard_;
  commands::Tempo tempo_;
  std::uint64_t cycle_ = 0;
  std::uint32_t last_world_ = 0;
  std::uint64_t last_request_ = 0;
  std::size_t unanswered_ = 0;
  std::vector<std::pair<RequestId, commands::Request>> requests_;
  std::vector<std::pair<RequestId, Answer>> answers_;
  std::multimap<WorldId, RequestId> deletions_;
};

Rehearsal::Rehearsal(PluginFolder folder) : host_(std::make_unique<Host>(*this, std::move(folder))) {}

Rehearsal::~Rehearsal() = default;

void Rehearsal::tick(int count) {
  for (; count > 0; --count) {
    host_->tick();
  }
}

void Rehearsal::tick_until(const std::function<bool()>& done) {
  int ticks = 0;
  for (tick(); !done(); tick()) {
    if (++ticks == longest_wait_ticks) {
      throw std::runtime_error("the server did not get there in " + std::to_string(ticks) + " ticks");
    }
  }
  for (ticks = 0; ticks < settling_ticks && !host_->is_quiet(); ++ticks) {
    tick();
  }
}

void Rehearsal::join(const std::string& player) {
  Actor& actor = host_->actors[uuid_for(player)];
  if (std::exchange(actor.online, true)) {
    throw std::runtime_error(player + " has joined already");
  }
  actor.name = player;
  actor.travelling = true;
  actor.world = host_->stages.contains(actor.world) ? actor.world : first_world;
  host_->stages.at(actor.world).send(inputs::Login{uuid_for(player), player, {}, actor.record});
  tick_until([&actor] { return !actor.travelling; });
}

void Rehearsal::quit(const std::string& player) {
  const Actor& actor = host_->online_actor(player);
  host_->stages.at(actor.world).send(inputs::Logout{uuid_for(player)});
  tick_until([&actor] { return !actor.online; });
}

commands::Reply Rehearsal::run(const std::string& line, const std::string& player) {
  CommandSource source{.world = first_world, .placement = {spawn_of(*host_->find_world(first_world)).corner()}};
  if (!player.empty()) {
    const View& view = world_of(player).view();
    source = {uuid_for(player), view.info().id, placement_of(view.get<Body>(entity_of(player)))};
  }
  const auto reply = std::make_shared<std::optional<commands::Reply>>();
  host_->runner.run(source, line, [reply](commands::Reply given) { *reply = std::move(given); });
  tick_until([&reply] { return reply->has_value(); });
  return **reply;
}

void Rehearsal::act(const std::string& player, Action action) {
  host_->stages.at(host_->online_actor(player).world).send(inputs::Acted{uuid_for(player), std::move(action)});
  tick_until([] { return true; });
}

World& Rehearsal::world(const std::string& name) {
  const WorldInfo* info = host_->find_world(name);
  return info != nullptr ? host_->stages.at(info->id).world()
                         : throw std::runtime_error("there is no world named " + name);
}

World& Rehearsal::world_of(const std::string& player) {
  return host_->stages.at(host_->online_actor(player).world).world();
}

EntityId Rehearsal::entity_of(const std::string& player) {
  return world_of(player).view().entity_with(uuid_for(player));
}

std::vector<std::string>& Rehearsal::heard_by(const std::string& player) {
  return host_->actors[uuid_for(player)].heard;
}

void Rehearsal::migrate(const std::string& world, const std::function<WorldImage(WorldImage)>& carry) {
  const World& before = this->world(world);
  host_->stages.at(before.view().info().id).restart_from(carry(before.image()));
}

PluginFolder& Rehearsal::folder() {
  return host_->folder;
}

}  // namespace orrery::scripts
