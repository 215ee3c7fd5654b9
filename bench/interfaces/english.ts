import { type Job, lines, text } from "./job.ts";

// These import as they run, since opening the model is part of each job.
// biome-ignore format: a job is one row
export const JOBS: Job[] = [
  ["English words", "500 made-up words", async (read) => { const { pronounce } = await import("@ebl/mob-english"); return lines(read, "made-up.txt").map((word) => pronounce(word)); }, "mob pronounce < made-up.txt"],
  ["English text", "10,000 words and numbers", async (read) => (await import("@ebl/mob-english")).transcribe(text(read, "prose.txt"), { phones: "ipa" }), "mob pronounce --text --inline --ipa < prose.txt"],
  ["English text, for a voice", "the same", async (read) => (await import("@ebl/mob-english")).transcribe(text(read, "prose.txt"), { voice: "espeak" }), "mob pronounce --inline --voice espeak < prose.txt"],
  ["English text, compact", "the same", async (read) => (await import("@ebl/mob-english/compact")).pronounceText(text(read, "prose.txt"))],
];
