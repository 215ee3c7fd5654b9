/** Where misaki's American symbols differ from eSpeak's. It has one character for each phone. */
// biome-ignore format: a table
const SYMBOLS: Readonly<Record<string, string>> = {
  eɪ: "A", aɪ: "I", aʊ: "W", ɔɪ: "Y", oʊ: "O", tʃ: "ʧ", dʒ: "ʤ", ɑː: "ɑ", ɔː: "ɔ", oː: "ɔ", iː: "i", uː: "u",
  ɜː: "ɜɹ", ɚ: "əɹ", ɐ: "ə", iə: "ɪ", ʔ: "t", n̩: "ᵊn",
};

/** One word's eSpeak symbols as misaki's. */
export function toMisaki(espeak: readonly string[]): string[] {
  const symbols = espeak.map((symbol) => SYMBOLS[symbol] ?? symbol).join("");
  return [...symbols.replaceAll("ɹɹ", "ɹ").replace(/(?<=[bdfkmnpstvzðɡɾʃʒʤʧθ])ə(?=l(?![ˈˌ]))/g, "ᵊ")];
}
