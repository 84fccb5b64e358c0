#include "tests/worlds/dragon/the_end.hpp"

#include "worlds/blocks/queries.hpp"
#include "worlds/entities/death.hpp"
#include "worlds/entities/relocate.hpp"
#include "worlds/environment/game_rules.hpp"

namespace orrery::testing {

TheEnd::TheEnd() {
  enter();
  edit([&](Tx& tx) {
    set_game_rule(tx, GameRule::spawn_mobs, 0);
    set_game_rule(tx, GameRule::random_tick_speed, 0);
    tx.set(alex(), Abilities{GameMode::creative});
  });
  EXPECT_TRUE(soon([&] { return view().row<DragonFight>({}) != nullptr && dragon() != EntityId::none; }));
  put(alex(), {12.5, 63, 0.5});
}

void TheEnd::enter() {
  host_ = std::make_unique<HostedWorld>(storage_, world_info(1, "end"));
  host_->answer(GroupWorlds{.overworld = WorldId{2}, .end = WorldId{1}});
  host_->log_in("Alex");
  EXPECT_TRUE(soon([&] { return alex() != EntityId::none; }));
  perform(actions::ConfirmTeleport{view().get<ClientSync>(alex()).teleport_id});
  perform(actions::Loaded{});
}

void TheEnd::restart() {
  host_->send(inputs::Logout{uuid_of("Alex")});
  tick(2);
  enter();
}

void TheEnd::perform(const Action& action) {
  host_->send(inputs::Acted{uuid_of("Alex"), action});
  tick();
}

void TheEnd::tick(int count) {
  for (int index = 0; index < count; ++index) {
    const TickOutputs outputs = host_->tick();
    for (const Failure& failure : outputs.failures) {
      ADD_FAILURE() << failure.unit << " threw: " << failure.what;
    }
    for (const Event& event : outputs.sealed->log.lane<Event>()) {
      credits_shown += std::holds_alternative<events::WonGame>(event) ? 1 : 0;
    }
  }
}

bool TheEnd::soon(const std::function<bool()>& holds, int most_ticks) {
  for (; most_ticks > 0 && !holds(); --most_ticks) {
    tick();
  }
  return holds();
}

void TheEnd::put(EntityId entity, Vec3 position) {
  edit([&](Tx& tx) {
    teleport_within(tx, entity, {position});
    if (const auto* sync = tx.find<ClientSync>(entity)) {
      host_->send(inputs::Acted{uuid_of("Alex"), actions::ConfirmTeleport{sync->teleport_id}});
    }
  });
}

void TheEnd::expose_alex() {
  edit([&](Tx& tx) {
    tx.set(alex(), Abilities{GameMode::survival});
    tx.set(alex(), Health{.points = 1000});
  });
}

void TheEnd::set_dragon(Vec3 position, const Dragon& state) {
  put(dragon(), position);
  edit([&](Tx& tx) { tx.set(dragon(), state); });
}

void TheEnd::win() {
  edit([&](Tx& tx) { kill(tx, dragon()); });
  ASSERT_TRUE(soon([&] { return fight().stage == FightStage::won; }));
}

std::vector<EntityId> TheEnd::all(EntityKind kind) const {
  return view().entities_in(Box{{-2000, -99, -2000}, {2000, 300, 2000}}, kind);
}

Block TheEnd::block(BlockPos at) const {
  return data::block_of(state_at(view(), at));
}

}  // namespace orrery::testing
