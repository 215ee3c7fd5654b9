// Vietnamese writes its tone on the vowel, but transcriptions put it at the end of the syllable. Left to itself, the
// learner gives the tone to any letter nearby. This grammar says where it belongs.
const isTone = (phone) => /[˥-˩]/.test(phone);

export default {
  grammar: {
    name: "vietnamese",
    start: "Word",
    productions: {
      Word: ["Part", "Part Word"],
      Part: ["Letter", "Letter Tone", "Mark", "Mark Tone"],
    },
    restrictions: {
      Letter: {
        letters: 1,
        phones: [0, 4],
        where: ({ letters, phones }) => /\p{L}/u.test(letters[0]) && !phones.some(isTone),
      },
      Mark: { letters: 1, phones: 0, where: ({ letters }) => !/\p{L}/u.test(letters[0]) },
      Tone: { letters: 0, phones: [1, 2], where: ({ phones }) => isTone(phones[0]) },
    },
  },
};
