// English beside `phonemize` and `phonemizer`. Name the parts to run: speed, size, homographs,
// normalization, voice, accuracy. Default: all.
import { accuracy } from "./english/accuracy.ts";
import { size, speed } from "./english/peers.ts";
import { homographs, normalization, voice } from "./english/text.ts";

const asked = process.argv.slice(2);
for (const [name, part] of Object.entries({ speed, size, homographs, normalization, voice, accuracy })) {
  if (asked.length === 0 || asked.includes(name)) console.log(`${await part()}\n`);
}
