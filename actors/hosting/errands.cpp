#include "actors/hosting/errands.hpp"

#include "actors/directory/directory.hpp"
#include "actors/system/actor_system.hpp"
#include "actors/tracing/tracer.hpp"
#include "runtime/base/overloaded.hpp"

namespace orrery::actors {

void run_errand(Staff& staff, Uplink& uplink, Tenants& tenants, const to_node::Errand& errand) {
  const RequestId request = errand.request;
  const auto injected = [&](bool found) {
    uplink.send(to_seat::ErrandDone{
        request, !found,
        found ? "" : "No such actor is running; /api/actors on the telemetry port lists those that are"});
  };
  const Tracer::Done traced = [&staff, &uplink, request](const Result<std::string>& line) {
    to_seat::ErrandDone done{request, !line, line ? *line : line.error().message};
    in_directory(staff, [&uplink, done = std::move(done)] { uplink.send(done); })();
  };
  std::visit(Overloaded{
                 [&](const commands::faults::Stall& stall) {
                   const Tenant* tenant = tenants.find(stall.world);
                   injected(tenant != nullptr && tenant->crew &&
                            tenant->crew->world.send(&WorldActor::stall, stall.ms * millisecond, stall.times));
                 },
                 [&](const commands::faults::Crash& crash) {
                   injected(staff.system.crash(crash.actor) || staff.system.crash("world/" + crash.actor));
                 },
                 [&](const to_node::Disk& disk) {
                   staff.storage.set_fault(disk.fault);
                   injected(true);
                 },
                 [&](const commands::requests::StartRecording& recording) {
                   staff.tracer.send(&Tracer::start, errand.world, recording.file, traced);
                 },
                 [&](const commands::requests::StopRecording& /*recording*/) {
                   staff.tracer.send(&Tracer::stop, errand.world, traced);
                 },
             },
             errand.task);
}

}  // namespace orrery::actors
