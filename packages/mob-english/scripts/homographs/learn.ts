// Learns src/words/homographs.json from the files of the Wikipedia Homograph Data that are named as arguments.
import { writeWhole } from "../write.ts";
import { learnEnglish, wikipediaSentences } from "./data.ts";

const rules = learnEnglish(wikipediaSentences(process.argv.slice(2)));
writeWhole(new URL("../../src/words/homographs.json", import.meta.url), rules.save());
