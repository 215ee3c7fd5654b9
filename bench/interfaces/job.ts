/** Gives the bytes of an input file. */
export type Read = (name: string) => Uint8Array;

/**
 * One piece of work, as library calls and as a command on the same files. Either may be missing.
 * A `run` that returns a function has only prepared, and that function is what is timed.
 */
export type Job = [name: string, usualSize: string, run?: (read: Read) => unknown, command?: string];

export const text = (read: Read, name: string): string => new TextDecoder().decode(read(name));
export const lines = (read: Read, name: string): string[] => text(read, name).trimEnd().split("\n");

/** Times only `work`, and not the making of what it works on. */
export const given =
  <Subject>(prepare: (read: Read) => Subject, work: (subject: Subject) => unknown) =>
  (read: Read): (() => unknown) => {
    const subject = prepare(read);
    return () => work(subject);
  };

/** Milliseconds for the first run of a job. */
export async function time(jobs: Job[], name: string, read: Read): Promise<number> {
  const run = jobs.find((job) => job[0] === name)?.[2];
  let start = performance.now();
  const prepared = await run?.(read);
  if (typeof prepared === "function") {
    start = performance.now();
    prepared();
  }
  return performance.now() - start;
}
