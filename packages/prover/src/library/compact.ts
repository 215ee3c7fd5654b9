/** Quoted text, a word, a comment, or layout other than a line break before the margin. */
const TOKEN = /0'.|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|\w+|%.*|(?:\n? )+/g;

function compactClause(clause: string): string {
  if (clause.startsWith("%!")) return clause.replaceAll(", ", ",");
  const names = new Map<string, string>();
  return clause.replace(TOKEN, (token, offset: number) => {
    if (token.startsWith("%")) return "";
    if (token.trim() === "") {
      return /[,(]/.test(clause[offset - 1]) || /[;)]/.test(clause[offset + token.length]) ? "" : " ";
    }
    if (!/^[A-Z]/.test(token)) return token;
    return names.getOrInsert(token, String.fromCharCode("A".charCodeAt(0) + names.size));
  });
}

/** The library's clauses, one a line, without their comments and the names of their variables. Bundles carry less. */
export const compact = (source: string): string =>
  source
    .split(/\n(?! )/)
    .map(compactClause)
    .filter((clause) => clause !== "")
    .join("\n");
