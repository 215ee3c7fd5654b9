import { extendGrammar, type Grammar } from "./grammar.ts";

/** The paper's simple explanations (figure 2). `λ` stops decomposing: it keeps whatever is left. */
export const S2: Grammar = {
  name: "s2",
  start: "X",
  productions: {
    X: ["S", "U", "V"],
    S: ["λ", "Sl S"],
    Sl: ["Pair"],
    U: ["λ", "Pair", "U U"],
    V: ["λ", "Pair", "V V V"],
  },
  restrictions: { λ: {}, Pair: { letters: 1, phones: 1 } },
};

/**
 * The paper's knowledgeable explanations (figure 3). `X?` is X or nothing, which lets two vowels or a known
 * mapping stand at the edge of a word.
 */
export const KD: Grammar = /* @__PURE__ */ extendGrammar(S2, {
  name: "kd",
  productions: {
    X: ["F", "FL", "VOLS", "KD"],
    F: ["Pair X"],
    FL: ["Pair X Pair"],
    VOLS: ["X? VOL VOL X?"],
    VOL: ["Pair"],
    KD: ["X? mapping X?"],
    "X?": ["nothing", "X"],
  },
  restrictions: {
    nothing: { letters: 0, phones: 0 },
    VOL: { where: ({ letters }, knowledge) => knowledge.isVowel(letters[0]) },
    mapping: { where: (mapping, knowledge) => knowledge.isKnown(mapping) },
  },
});
