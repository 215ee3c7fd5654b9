/** A whole number with commas. The first call of `toLocaleString` takes 20 ms, which a short command would feel. */
export const withCommas = (count: number): string => String(count).replace(/\B(?=(?:\d{3})+$)/g, ",");

/** A count and its noun, in the singular or the plural. */
export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${withCommas(count)} ${count === 1 ? one : many}`;
