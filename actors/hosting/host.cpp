#include "actors/hosting/host.hpp"

#include "actors/hosting/errands.hpp"
#include "actors/plugins/start_plugins.hpp"
#include "runtime/base/overloaded.hpp"
#include "worlds/shared/shared_state.hpp"

namespace orrery::actors {

void Host::answer(NodeId seat_node, std::uint64_t session, const to_node::Summons& summons) {
  end_session();
  reception.read_gateway();
  uplink.open(seat_node, session, summons);
  uplink.send(to_seat::Hello{duty_, tenants.call_roll(), reception.introduce()});
  for (auto& [world, tenant] : tenants.all()) {
    tenants.pass_on_reports(tenant);
  }
}

void Host::take(ToNode& message) {
  std::visit(Overloaded{
                 [](const to_node::Summons& /*summons*/) {},
                 [&](to_node::Shared& shared) {
                   compare_plugins(shared.replica->plugins.get());
                   turns.take(std::move(shared));
                   if (!uplink.is_accepted()) {
                     uplink.note_accepted();
                     reception.catch_up();
                   }
                 },
                 [&](const to_node::Beat& beat) { turns.take(beat); },
                 [&](const to_node::Wake& wake) { tenants.take(wake); },
                 [&](to_node::Inputs& batch) { tenants.take(std::move(batch)); },
                 [&](const to_node::End& end) { tenants.take(end); },
                 [&](const to_node::Prepare& prepare) { moves.take(prepare); },
                 [&](const to_node::Switch& order) { moves.take(order); },
                 [&](const to_node::Errand& errand) { run_errand(staff_, uplink, tenants, errand); },
                 [&](to_node::Orders& orders) { reception.take(std::move(orders)); },
                 [&](to_node::Answered& answered) { reception.take(std::move(answered)); },
                 [&](const to_node::Drain& drain) { set_duty(drain.drains ? Duty::draining : Duty::serving); },
                 [&](const to_node::Stop& /*stop*/) { staff_.stop_requested(); },
                 [&](const to_node::Adjourn& /*adjourn*/) { end_session(); },
             },
             message);
}

void Host::end_session() {
  if (uplink.is_open()) {
    uplink.close();
    reception.session_ended();
    tenants.session_ended();
  }
}

void Host::drop_worlds() {
  while (!tenants.all().empty()) {
    tenants.remove(tenants.all().begin()->first);
  }
}

void Host::set_duty(Duty duty) {
  if (duty_ == Duty::stopping) {
    return;
  }
  duty_ = duty;
  uplink.send(to_seat::DutyChanged{duty});
  if (duty == Duty::stopping) {
    turns.note_stopping();
  }
}

void Host::compare_plugins(const PluginSet* running) {
  static const PluginSet none;
  const PluginSet& set = running != nullptr ? *running : none;
  if (staff_.node() != NodeId::alone && std::exchange(plugin_edition_, set.edition) != set.edition) {
    warn_of_other_plugins(staff_.settings.plugins, set);
  }
}

void Host::world_crashed(const std::shared_ptr<const WorldCrew>& crew, const std::string& reason) {
  const WorldId world = crew->info->id;
  if (Tenant* tenant = tenants.find(world); tenant != nullptr && tenant->crew == crew) {
    tenant->leaving.reset();
    turns.act_on_report_of(world);
    ++tenant->restarts;
    tenants.lose(*tenant, "World " + tenant->info->name + " crashed, and restarts from its last save: " + reason);
  }
}

void Host::saving_failed(const std::string& error) {
  uplink.send(to_seat::SavingFails{error});
  for (const auto& [world, tenant] : tenants.all()) {
    if (tenant.stage == Tenant::Stage::settling) {
      uplink.send(to_seat::Stuck{world, "cannot restart until saving works again"});
    }
  }
}

}  // namespace orrery::actors
