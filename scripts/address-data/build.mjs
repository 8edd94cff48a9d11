// Writes divisions.tsv and characters.tsv into the folder named on the command line.
import { writeFileSync } from 'node:fs';
import { addAbroad } from './abroad.mjs';
import { characterRows } from './characters.mjs';
import { addCoordinates } from './coordinates.mjs';
import { LISTS, todaysDivisions } from './divisions.mjs';
import { addFormerNames } from './former-names.mjs';
import { addLatinNames } from './latin-names.mjs';
import { addLabelledNames, addShortNames } from './short-names.mjs';
import { added } from './sources.mjs';
import { addFormerTowns, addTowns } from './towns.mjs';

const divisions = todaysDivisions();
addFormerNames(divisions);
addShortNames(divisions);
addLatinNames(divisions);
addTowns(divisions);
addFormerTowns(divisions);
addLabelledNames(divisions);
addCoordinates(divisions);
addAbroad(divisions);
for (const [code, prefixes] of added('postal-codes.txt').flat().map((pair) => pair.split(':'))) {
  divisions.get(code).postal = new Set(prefixes.split(','));
}

const row = (division) => [
  division.code,
  division.name,
  division.coordinates?.join(' ') ?? '',
  ...LISTS.map((list) => [...division[list]].sort().join(' ')),
];

function write(file, columns, rows) {
  const header = [
    '# Built by scripts/update-address-data. NOTICE credits the sources.',
    `# ${columns.join('\t')}`,
  ];
  const lines = rows.map((cells) => cells.join('\t')).sort();
  writeFileSync(`${process.argv[2]}/${file}`, [...header, ...lines, ''].join('\n'));
  console.log(`${file}: ${lines.length} rows`);
}

write('gazetteer/divisions.tsv', ['code', 'name', 'coordinates', ...LISTS], [...divisions.values()].map(row));
write('text/characters.tsv', ['character', 'its other forms'], await characterRows());
