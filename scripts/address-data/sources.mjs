// Reads the npm packages, and the model-labelled files in added/.
import { readFileSync } from 'node:fs';

export const packageText = (path) => readFileSync(`node_modules/${path}`, 'utf8');

export const packageJson = (path) => JSON.parse(packageText(path));

/** The rows of a file in added/, each split at white space. */
export const added = (file) =>
  readFileSync(`added/${file}`, 'utf8')
    .split('\n')
    .filter((line) => line && !line.startsWith('#'))
    .map((line) => line.split(/\s+/));
