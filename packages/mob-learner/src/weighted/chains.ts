/** The ways in which context regression may add context. `Templates` tells how to read them. */
export const CHAINS = [
  "phones letter letter+1 letter-1 letter+2 letter-2 letter+3 letter-3 letter+4 letter-4",
  "phones letter letter+1 letter+2 letter+3 letter+4 letter+5",
  "phones letter letter-1 letter-2 letter-3 letter-4 letter-5",
  "phones letter letter+1 letter+2 letter-1 letter+3",
  "phones letter letter-1 letter-2 letter+1 letter-3",
  "phones letter kind+1 kind-1 kind+2 kind-2 kind+3 kind-3",
  "phones letter syllables+ syllables- letter+1 letter-1",
  "phones letter end+1 end+2 end+3 syllables+",
  "phones letter end-1 end-2 end-3 syllables-",
  "phones letter vowel+1 vowel-1 vowel+2",
  "phones letter mapping-1 mapping-2 mapping-3 mapping-4",
  "phones letter mapping-1 letter+1 mapping-2 letter+2",
  "phones letter nucleus-1 nucleus-2 syllables+ nucleus-3",
  "phones letter phone-1 phone-2 kind+1",
  "phones letter diacritic+ diacritic- kind+1 kind-1",
];
