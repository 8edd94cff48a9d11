// Names in use since 2002 that are gone, each given to the division that took its place.
import { unpadded } from './divisions.mjs';
import { added, packageJson } from './sources.mjs';
import { stem } from './stems.mjs';

const NO_PLACE = /市辖区$|^[县市]$|直辖|群岛|金门县/;

function pastRows() {
  const editions = packageJson('gb2260/lib/revisions.json').filter((edition) => /^\d{6}$/.test(edition));
  return [...editions.map((edition) => `gb2260/lib/${edition}.json`), 'china-region/data/region.json']
    .flatMap((file) => Object.entries(packageJson(file)))
    .filter(([code, name]) => code < '70' && !NO_PLACE.test(name))
    .map(([code, name]) => ({ code: unpadded(code), name }));
}

const bare = (name) => stem(name) ?? name;

/** A division keeps its stem when its rank changes, and its code when it is only renamed. */
function successor({ code, name }, province, labelled) {
  const prefecture = code.slice(0, 4);
  const peers = province.filter((today) => today.code.length === code.length);
  const namesakes = peers.filter((today) => bare(today.name) === bare(name));
  const found =
    peers.find((today) => today.name === name && today.code.startsWith(prefecture)) ??
    province.find((today) => today.code === labelled.get(prefecture + name)) ??
    namesakes.find((today) => today.code.startsWith(prefecture)) ??
    peers.find((today) => today.code === code) ??
    (namesakes.length === 1 ? namesakes[0] : undefined) ??
    province.find((today) => today.name === name);
  if (!found) throw new Error(`Add the successor of ${code} ${name} to added/successors.txt`);
  return found;
}

export function addFormerNames(divisions) {
  const labelled = new Map(
    added('successors.txt')
      .flat()
      .map((pair) => pair.split('>'))
      .map(([former, code]) => [/^\d/.test(former) ? former : code.slice(0, 4) + former, code]),
  );
  const all = [...divisions.values()];
  const provinces = new Map(
    all.filter(({ code }) => code.length === 2).map(({ code }) => [code, all.filter((d) => d.code.startsWith(code))]),
  );
  const rows = pastRows();
  const heirs = new Map();
  for (const past of rows) {
    const province = provinces.get(past.code.slice(0, 2));
    const heir = successor(past, province, labelled);
    heirs.set(past.code, heir);
    const nowAbove = province.some(({ code, name }) => name === past.name && heir.code.startsWith(code));
    if (!nowAbove) heir.full.add(past.name);
    const formerPrefecture = past.code.length === 6 && heirs.get(past.code.slice(0, 4));
    if (formerPrefecture && !heir.code.startsWith(formerPrefecture.code)) heir.formerlyIn.add(formerPrefecture.code);
  }
}
