// The table of entity kinds.
import { eyeHeights, notSummonable, usualEyeShare } from '../rules/entities.js';
import { array, float, nameTable, row, tableSource } from './cpp.js';
import { assign, select } from './patterns.js';
import { entities, namesOf } from './source.js';

export function entityFiles() {
  const names = namesOf(entities);
  const eyes = assign(names, eyeHeights);
  const unsummonable = select(names, notSummonable);
  const rows = entities.map(({ name, width, height, metadataKeys }) => {
    const eyeHeight = eyes.get(name) ?? Math.fround(height) * Math.fround(usualEyeShare);
    return row(float(width), float(height), float(eyeHeight), metadataKeys.includes('health'), !unsummonable.has(name));
  });
  return {
    'worlds/data/entity_tables.cpp': tableSource(
      ['tables'],
      [array('EntityRow', 'entity_rows', rows), nameTable('entity_type_names', names)],
    ),
  };
}
