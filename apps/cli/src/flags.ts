import { InvalidArgumentError } from "commander";

/** Parses a flag's value as a whole number that is at least `least`. */
export function wholeNumber(least: number): (text: string) => number {
  return (text) => {
    if (!/^\d+$/.test(text) || Number(text) < least) {
      throw new InvalidArgumentError(`Give a whole number from ${least} up.`);
    }
    return Number(text);
  };
}

export function seconds(text: string): number {
  if (!(Number(text) > 0)) throw new InvalidArgumentError("Give a number of seconds above 0.");
  return Number(text);
}

/** Collects the values of a flag that may be repeated. */
export function repeated(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

/** For a flag that is given once for each `name=value`. */
export function assignments(
  example: string,
): (text: string, earlier?: Record<string, string>) => Record<string, string> {
  return (text, earlier = {}) => {
    const [, name, value] = /^([^=]+)=(.+)$/s.exec(text) ?? [];
    if (name === undefined) throw new InvalidArgumentError(`Write it as in ${example}.`);
    if (Object.hasOwn(earlier, name)) throw new InvalidArgumentError(`It is given twice for ${name}.`);
    return { ...earlier, [name]: value };
  };
}

/** A library's message for the shell: its "the `textEncoding` option" becomes "--text-encoding". */
export function inFlags(message: string): string {
  return message.replace(
    /the `(\w+)` option(?: set to(?= ))?/gi,
    (_, option: string) => `--${option.replace(/[A-Z]/g, "-$&").toLowerCase()}`,
  );
}
