// Who rides what.
import { need, needDistinct } from '../fault.js';
import { knownEntity } from './entities.js';

export function riding(view) {
  const everyone = () => [view.self, ...view.entities.values()];

  function empty(vehicleId) {
    for (const entity of everyone()) if (entity.vehicle === vehicleId) entity.vehicle = undefined;
  }

  return {
    set_passengers({ entityId, passengers }) {
      const vehicle = knownEntity(view, entityId);
      needDistinct([entityId, ...passengers], 'passenger');
      empty(entityId);
      for (const id of passengers) knownEntity(view, id).vehicle = entityId;
      vehicle.passengers = passengers;
    },
    entity_destroy: ({ entityIds }) => entityIds.forEach(empty),
    respawn() {
      view.self.vehicle = undefined;
    },
    position: () => need(view.self.vehicle === undefined, 'a position, which a client ignores while it rides'),
  };
}
