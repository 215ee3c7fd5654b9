/**
 * Readings that CMUdict lacks, or does not list first. A word with a capital applies only as it is written.
 * They are model-labelled.
 */
// biome-ignore format: a table
export const CORRECTIONS: Readonly<Record<string, string>> = {
  // Loans whose accents tell them from other words.
  résumé: "R EH1 Z AH0 M EY2", resumé: "R EH1 Z AH0 M EY2", exposé: "EH2 K S P OW0 Z EY1", pâté: "P AA0 T EY1",
  lamé: "L AA0 M EY1", saké: "S AA1 K EY2", maté: "M AA1 T EY2", née: "N EY1", crème: "K R EH1 M", piñata: "P IY0 N Y AA1 T AH0",
  jalapeño: "HH AA2 L AH0 P EY1 N Y OW0", señor: "S EY0 N Y AO1 R", niño: "N IY1 N Y OW0", niña: "N IY1 N Y AH0",
  über: "UW1 B ER0", à: "AA1", são: "S AW1", pokémon: "P OW1 K IY0 M AA2 N", beyoncé: "B IY0 AA1 N S EY2",
  // Words of the rules for text.
  zeroth: "Z IH1 R OW0 TH", etcetera: "EH0 T S EH1 T ER0 AH0", reais: "R EY0 AY1 S", kibibyte: "K IH1 B IH0 B AY2 T",
  mebibyte: "M EH1 B IH0 B AY2 T", gibibyte: "G IH1 B IH0 B AY2 T", kilohertz: "K IH1 L AH0 HH ER2 T S",
  milliamp: "M IH1 L IY0 AE2 M P", tilde: "T IH1 L D AH0", chi: "K AY1", phi: "F AY1",
  // Computing.
  json: "JH EY1 S AH0 N", yaml: "Y AE1 M AH0 L", toml: "T AA1 M AH0 L", jpeg: "JH EY1 P EH2 G", mpeg: "EH1 M P EH2 G",
  ascii: "AE1 S K IY0", wifi: "W AY1 F AY2", "wi-fi": "W AY1 F AY2", IEEE: "AY2 T R IH2 P AH0 L IY1",
  ios: "AY2 OW2 EH1 S", macos: "M AE2 K OW2 EH1 S", nginx: "EH2 N JH IH0 N EH1 K S", sqlite: "EH2 S K Y UW2 L AY1 T",
  github: "G IH1 T HH AH2 B", git: "G IH1 T", kubernetes: "K UW2 B ER0 N EH1 T IY0 Z", regex: "R EH1 JH EH2 K S",
  async: "EY1 S IH2 NG K", sudo: "S UW1 D UW0", nvidia: "EH0 N V IH1 D IY0 AH0", cuda: "K UW1 D AH0",
  api: "EY2 P IY2 AY1", url: "Y UW2 AA2 R EH1 L", cli: "S IY2 EH2 L AY1", gui: "G UW1 IY0", ui: "Y UW2 AY1",
  cpu: "S IY2 P IY2 Y UW1", gpu: "JH IY2 P IY2 Y UW1", utf: "Y UW2 T IY2 EH1 F", id: "AY2 D IY1", edu: "IY2 D IY2 Y UW1",
  stdin: "S T AE2 N D ER0 D IH1 N", stdout: "S T AE2 N D ER0 D AW1 T", stderr: "S T AE2 N D ER0 D EH1 R ER0",
  esc: "IH0 S K EY1 P", router: "R AW1 T ER0", routers: "R AW1 T ER0 Z",
  readme: "R IY1 D M IY2", config: "K AA1 N F IH0 G", localhost: "L OW1 K AH0 L HH OW2 S T", emoji: "IH0 M OW1 JH IY0",
  kokoro: "K OW1 K AH0 R OW0", covid: "K OW1 V IH0 D", ISO: "AY1 S OW0", UEFA: "Y UW0 EY1 F AH0",
  NOAA: "N OW1 AH0", FIFA: "F IY1 F AH0",
  NAACP: "EH2 N D AH2 B AH0 L EY2 S IY2 P IY1", NCAA: "EH2 N S IY2 D AH2 B AH0 L EY1", ASAP: "EY2 EH2 S EY2 P IY1",
  // The commoner reading, or the right stress.
  Polish: "P OW1 L IH0 SH", outweigh: "AW2 T W EY1", outweighs: "AW2 T W EY1 Z", outweighed: "AW2 T W EY1 D",
  because: "B IH0 K AH1 Z", government: "G AH1 V ER0 N M AH0 N T", sometimes: "S AH1 M T AY2 M Z",
  "wasn't": "W AH1 Z AH0 N T", gonna: "G AH1 N AH0", every: "EH1 V R IY0", kilometers: "K AH0 L AA1 M AH0 T ER0 Z",
  president: "P R EH1 Z AH0 D AH0 N T", without: "W IH0 DH AW1 T", ctrl: "K AH0 N T R OW1 L", cmd: "K AH0 M AE1 N D",
  oauth: "OW1 AO2 TH", postgresql: "P OW2 S T G R EH2 S K Y UW2 EH1 L", hmm: "HH AH1 M", "mm-hmm": "AH0 M HH AH1 M",
  accent: "AE1 K S EH2 N T", advertisement: "AE2 D V ER0 T AY1 Z M AH0 N T", arithmetic: "ER0 IH1 TH M AH0 T IH2 K",
  atheism: "EY1 TH IY0 IH2 Z AH0 M", compresses: "K AH0 M P R EH1 S IH0 Z", concrete: "K AA1 N K R IY0 T",
  decade: "D EH1 K EY0 D", decades: "D EH1 K EY0 D Z", deserting: "D IH0 Z ER1 T IH0 NG", detach: "D IH0 T AE1 CH",
  essay: "EH1 S EY2", essays: "EH1 S EY2 Z", exploited: "IH0 K S P L OY1 T IH0 D", exploiting: "IH0 K S P L OY1 T IH0 NG",
  finance: "F AY1 N AE2 N S", forbidden: "F ER0 B IH1 D AH0 N", forecasts: "F AO1 R K AE2 S T S",
  inconsistencies: "IH2 N K AH0 N S IH1 S T AH0 N S IY0 Z", insecure: "IH2 N S IH0 K Y UH1 R",
  interpreting: "IH0 N T ER1 P R AH0 T IH0 NG", lawyer: "L OY1 ER0", lawyers: "L OY1 ER0 Z", offset: "AO1 F S EH2 T",
  particularly: "P ER0 T IH1 K Y AH0 L ER0 L IY0", postscript: "P OW1 S T S K R IH2 P T",
  superfluous: "S UW0 P ER1 F L UW0 AH0 S", upright: "AH1 P R AY2 T", verbally: "V ER1 B AH0 L IY0",
  // kokoro-js writes "yeah" so.
  "ye'a": "Y AE1",
};
