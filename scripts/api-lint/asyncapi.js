// Fails on any error or warning in an AsyncAPI document, and on an example that misses its schema.
import { Parser, fromFile } from '@asyncapi/parser';
import Ajv from 'ajv';

const WARNING = 1;
const file = process.argv[2];
const { document, diagnostics } = await fromFile(new Parser(), file).parse();
const faults = diagnostics
  .filter((it) => it.severity <= WARNING)
  .map((it) => `${it.path.join('/')}: ${it.message}`);

// The parser checks the examples of AsyncAPI 2 only.
const ajv = new Ajv({ strict: false, validateFormats: false });
for (const message of document?.allMessages().all() ?? []) {
  for (const example of message.examples().all()) {
    if (!ajv.validate(message.payload().json(), example.payload())) {
      faults.push(`${message.name()}: ${ajv.errorsText()}`);
    }
  }
}

for (const fault of faults) console.error(`${file}: ${fault}`);
process.exitCode = faults.length === 0 ? 0 : 1;
