/** A system's percentage of correct phones, after training on so many words of these lengths. */
export interface PublishedResult {
  system: string;
  correct: number;
  words?: number;
  lengths?: string;
}

/** The paper's figure 5. */
export const PUBLISHED_RESULTS: readonly PublishedResult[] = [
  { system: "MOB", correct: 72, words: 1439, lengths: "3 to 7" },
  { system: "MOB", correct: 81, words: 1439, lengths: "4, 5" },
  { system: "MBRtalk", correct: 86, words: 4438, lengths: "?" },
  { system: "PRO", correct: 75, words: 750, lengths: "4, 5" },
  { system: "NETtalk", correct: 78, words: 1024, lengths: "?" },
  { system: "chance", correct: 2 },
];
