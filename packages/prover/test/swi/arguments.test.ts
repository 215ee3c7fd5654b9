import { expect, test } from "vitest";
import { arithmeticGoals, builtinGoals, PROGRAM } from "./arguments.ts";
import { ours, reference } from "./judge.ts";

/** The goals on which we may differ from SWI-Prolog, by the reason. */
const DEPARTURES: Record<string, RegExp> = {
  "[] is an atom": /^(atom_(length|concat|chars|codes)|sub_atom)\(.*\[\]/,
  "a list of characters is no atom, as in the standard": /^(atom_length|put_char|put_code)\(\[/,
  "a negative length is an error, as in the standard": /^atom_length\(abc, -1\)/,
  "a compound is no character, as in the standard": /^(atom|number)_(chars|codes)\(\w+, \[\w+[(-]/,
  "a float power is a float, as in the standard": /^_ is (\*\*|\^)\((0, .*\..*|.*, -?0\.0)\)/,
  "the sign of -0.0 is -0.0, as in SWI-Prolog 9": /^_ is sign\(-0\.0\)/,
  "an option is honoured or refused": /^write_term\(.*, \[(a|'|f\(|max_depth)/,
  "either of two faults may be reported": /^(=\.\.|op)\(.*(\|[_b]\]|\(_, )|^op\(_, /,
  "the context of an error differs": /^catch\(.*, _, .*\)/,
  "the built-ins are not written in Prolog": /^clause\([[(]|^current_predicate\((_|_\/1|atom\/1)\)/,
  "SWI-Prolog has more flags and operators":
    /^current_prolog_flag\(_|^current_op\([_3], (_|xfy), (_|\(<\)|\[\])\)/,
  "the judge's text ends at a zero character": /^(char_code\(_, 0\)|put_(char|code)\(0\))/,
};

const withoutNames = (report: string): string =>
  report
    .replace(/program\d+:/g, "")
    .replace(/_G?\d+/g, "_")
    .replace(/syntax_error\(.*\)\)/, "syntax_error)");

test("the standard's built-ins treat good and bad arguments as SWI-Prolog does", { timeout: 240_000 }, () => {
  const goals = [...builtinGoals(), ...arithmeticGoals()];
  const differing: string[] = [];
  // Each built-in gets a program of its own, since some change it.
  for (const some of Map.groupBy(goals, (goal) => goal.replace(/\(.*/, "").replace(/ is .*/, "")).values()) {
    const [expected, actual] = [reference(PROGRAM), ours(PROGRAM)];
    differing.push(...some.filter((goal) => withoutNames(actual(goal)) !== withoutNames(expected(goal))));
  }
  const reasons = Object.values(DEPARTURES);
  expect(differing.filter((goal) => !reasons.some((reason) => reason.test(goal)))).toEqual([]);
  expect(reasons.filter((reason) => !differing.some((goal) => reason.test(goal)))).toEqual([]);
  expect(goals.length).toBe(14_741);
  expect(differing.length).toBeLessThanOrEqual(249);
});
