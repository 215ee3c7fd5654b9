// English beside `phonemize` and `phonemizer`. Name the parts to run: speed, size, accuracy. Default: all.
import { accuracy } from "./english/accuracy.ts";
import { size, speed } from "./english/peers.ts";

const asked = process.argv.slice(2);
for (const [name, part] of Object.entries({ speed, size, accuracy })) {
  if (asked.length === 0 || asked.includes(name)) console.log(`${await part()}\n`);
}
