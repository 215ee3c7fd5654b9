import { anyOf, type ExpansionGroup } from "./expansion.ts";
import { CURRENCIES } from "./money.ts";

// biome-ignore format: a table
const SIGNS: Record<string, string> = {
  ...Object.fromEntries(Object.entries(CURRENCIES).flatMap(([sign, [, many]]) => (sign.length === 1 ? [[sign, many]] : []))),
  "&": "and", "%": "percent", "‰": "per mille", "+": "plus", "−": "minus", "±": "plus or minus", "+/-": "plus or minus",
  "=": "equals", "==": "equals", "===": "equals", "≠": "is not equal to", "!=": "is not equal to", "≈": "approximately",
  "≤": "less than or equal to", "<=": "less than or equal to", "≥": "greater than or equal to",
  ">=": "greater than or equal to", "×": "times", "÷": "divided by", "√": "the square root of", "∞": "infinity",
  "@": "at", "/": "slash", "\\": "backslash", "°": "degrees", "°C": "degrees Celsius", "°F": "degrees Fahrenheit",
  "→": "to", "->": "to", "=>": "to", "§": "section", "§§": "sections", "¶": "paragraph", "©": "copyright",
  "®": "registered", "™": "trademark",
  α: "alpha", β: "beta", γ: "gamma", δ: "delta", Δ: "delta", ε: "epsilon", θ: "theta", κ: "kappa", λ: "lambda",
  μ: "mu", µ: "micro", π: "pi", ρ: "rho", σ: "sigma", Σ: "sigma", τ: "tau", φ: "phi", χ: "chi", ψ: "psi",
  ω: "omega", Ω: "omega",
};

export const SIGN_RULES: readonly ExpansionGroup[] = [
  {
    needs: /[^\w\s.,;:!?'"()’“”-]|\s-/,
    expansions: [
      {
        pattern: /\b([A-Z]{2})&([A-Z])\b/g,
        say: ([, first, last]) => `${first[0]}.${first[1]}. and ${last}.`,
      },
      { pattern: /#(?<=\b[A-G]#)/g, say: () => "sharp" },
      { pattern: /#(?<!\S#)(?=[A-Za-z])/g, say: () => "hashtag" },
      { pattern: /(?<!\S)--(?=[a-z])/g, say: () => "dash dash" },
      // A Greek letter beside another is part of a Greek word.
      {
        pattern: new RegExp(`(?<![Ͱ-Ͽἀ-῾])(?:${anyOf(Object.keys(SIGNS))})(?![Ͱ-Ͽἀ-῾])`, "g"),
        say: ([sign]) => SIGNS[sign],
      },
      {
        pattern: /[<>](?:(?<=\w .)(?= )|(?<![\w"/].)(?=[$£€]?\.?\d)|(?<=\b\w.)(?=\.?\d))/g,
        say: ([sign]) => (sign === "<" ? "less than" : "greater than"),
      },
      { pattern: /-(?<=\b[a-z] -)(?= \w+ ?=)/g, say: () => "minus" },
    ],
  },
];
