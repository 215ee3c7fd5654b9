import { KD, S2 } from "@ebl/mob-grammar";
import { MobError } from "./errors.ts";
import { loadModel } from "./load.ts";
import type { Corpus, Learned, LearnOptions } from "./method.ts";
import { seal } from "./model/container.ts";
import type { PackedLexicon } from "./model/lexicon.ts";
import { packLexicon } from "./model/pack-lexicon.ts";
import { learnPaper } from "./paper/learn.ts";
import type { Entry, MethodName, Trained, TrainOptions } from "./types.ts";
import { sortOutFor } from "./weighted/explanations.ts";
import { learnWeighted } from "./weighted/learn.ts";

const LEARNERS: Record<MethodName, (corpus: Corpus, options: LearnOptions) => Learned> = {
  s2: (corpus, options) => learnPaper(corpus, options.grammar ?? S2, options),
  kd: (corpus, options) => learnPaper(corpus, options.grammar ?? KD, options),
  weighted: learnWeighted,
};

/** Training with a gap where the method learns, which may be on other threads. */
export interface Training {
  method: MethodName;
  corpus: Corpus;
  options: LearnOptions;
  /** Packs the lexicon, once. It can be done while the method's threads are busy. */
  packLexicon(): PackedLexicon;
  finish(learned: Learned): Trained;
}

/** Learns to pronounce from a lexicon. */
export function train(entries: Iterable<Entry>, options: TrainOptions = {}): Trained {
  const training = startTraining(entries, options);
  return training.finish(LEARNERS[training.method](training.corpus, training.options));
}

/** The method that the options ask for. */
export function methodOf({ grammar, method = grammar ? "kd" : "weighted" }: TrainOptions): MethodName {
  if (Object.hasOwn(LEARNERS, method)) return method;
  throw new MobError("bad-option", `the method must be s2, kd or weighted, not ${method}`, {
    option: "method",
  });
}

/** Does all of training that is the same for every method. */
export function startTraining(entries: Iterable<Entry>, options: TrainOptions): Training {
  const { grammar, size, onProgress, signal } = options;
  const method = methodOf(options);
  signal?.throwIfAborted();
  const { items, rows, phones, aliases, locale, corpus, skipped } = sortOutFor(
    entries,
    options.vowels,
    method === "weighted" ? grammar : undefined,
  );

  let lexicon: PackedLexicon | undefined;
  const pack = (): PackedLexicon => {
    lexicon ??= packLexicon(rows, phones);
    return lexicon;
  };
  const fileWith = (rules: unknown): Uint8Array =>
    seal({
      kind: method === "weighted" ? "weighted" : "paper",
      method: grammar?.name ?? method,
      alphabet: corpus.alphabet,
      lexicon: pack(),
      aliases,
      overrides: [],
      ...(locale && { locale }),
      rules,
    });
  const refuseOver = (bytes: number): void => {
    if (size !== undefined && bytes > size) {
      throw new MobError(
        "size-too-small",
        `the model cannot fit in ${size} bytes: it needs at least ${bytes}`,
        { option: "size", needed: bytes },
      );
    }
  };
  const fixedBytes = size === undefined ? 0 : fileWith(null).length;
  refuseOver(fixedBytes);

  return {
    method,
    corpus,
    options: {
      grammar,
      budget: size === undefined ? undefined : size - fixedBytes,
      report(progress): void {
        signal?.throwIfAborted();
        onProgress?.(progress);
      },
    },
    packLexicon: pack,
    finish(learned): Trained {
      const bytes = fileWith(learned.stored);
      refuseOver(bytes.length);
      const reasons = new Map(learned.skipped.map(({ example, reason }) => [example, reason]));
      const unlearned = items.flatMap(({ entry, example }) => {
        const reason = reasons.get(example);
        return reason ? [{ entry, reason }] : [];
      });
      return { model: loadModel(bytes), bytes, skipped: [...skipped, ...unlearned] };
    },
  };
}
