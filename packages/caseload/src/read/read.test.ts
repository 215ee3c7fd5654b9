import { writeTerm } from "@ebl/logic";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { theoryOf } from "../../test/support.ts";
import { CaseMapping, decide, readRecords } from "../index.ts";

const RULES = `
  :- dynamic age/2, work_hours/2, jobseeker/1, zone/2, born/2, note/2, income/3, child_aged/2.
  case_fields(income(case, kind, amount)).
  ok(P) :- age(P, A), A > 1, work_hours(P, H), H > 1, jobseeker(P), zone(P, north_east), note(P, _).
  ok(P) :- born(P, date(_, _, _)), income(P, wages, A), A > 0, child_aged(P, Y), Y < 18.`;
const mapping = (options) => new CaseMapping(theoryOf(RULES), { goal: "ok(Case)", ...options });
const factsOf = (map, record, number) => {
  try {
    return map
      .caseOf(record, number)
      .facts.map((fact) => writeTerm(fact))
      .join(" ");
  } catch (error) {
    return error.message;
  }
};
function read(text, options = {}, file = "f.csv") {
  const map = mapping(options);
  return [...readRecords(map, { file, text }, options)].map((record, at) => factsOf(map, record, at + 1));
}

describe("a file as it is saved reads like a clean one", () => {
  const clean = ["age(a,40) work_hours(a,16) jobseeker(a)", "age(b,7)"];
  test.each([
    ["clean", "id,age,work_hours,jobseeker\na,40,16,yes\nb,7,,no\n"],
    ["no last line break", "id,age,work_hours,jobseeker\na,40,16,yes\nb,7"],
    ["Windows", "\uFEFFid,age,work_hours,jobseeker\r\na,40,16,yes\r\nb,7,,no\r\n"],
    ["old Mac", "id,age,work_hours,jobseeker\ra,40,16,yes\rb,7,,no\r"],
    ["semicolons", "sep=;\nid;age;work_hours;jobseeker\na;40,0;16;yes\nb;7;;no\n"],
    ["tabs and capitals", "ID\tAge\tWork Hours\tJobseeker\na\t40\t16\tTRUE\nb\t7\t\tFALSE\n"],
    [
      "a title and empty rows",
      "Claims 2027,,,\n,,,\nid,age,workHours,jobseeker\n\na,40,16,Y\n,,,\nb,7,NULL,N\n,,,\n",
    ],
    ["quotes and spaces", '"id","age", work_hours ,jobseeker,\n"a", 40 ,"16",1,\nb,7,"",0,\n'],
    ["joined files", "id,age,work_hours,jobseeker\na,40,16,yes\nid,age,work_hours,jobseeker\nb,7,,no\n"],
    [
      "JSON",
      '[\n {"id":"a","age":40,"workHours":16,"jobseeker":true},\n {"id":"b","age":7,"workHours":null}\n]',
    ],
    [
      "JSON Lines",
      '{"id":"a","age":40,"workHours":16,"jobseeker":true}\r\n\r\n{"id":"b","age":7,"jobseeker":false}',
    ],
  ])("%s", (_, text) => {
    expect(read(text)).toEqual(clean);
    expect(read([...text])).toEqual(clean);
  });
});

test.each([
  ["id,age\n007,007", {}, "age('007',7)"],
  ["id,age\n12345678901234567890,1", {}, "age(12345678901234567890,1)"],
  ["age\n5", {}, "age(1,5)"],
  ["ref,age\nx,5", { key: "ref" }, "age(x,5)"],
  ['age\n"1,250.50"', {}, "age(1,1250.5)"],
  ['age\n"1,250"', { decimal: "point" }, "age(1,1250)"],
  ['age\n"1,250"', { decimal: "comma" }, "age(1,1.25)"],
  ["age\n(£12)", {}, "age(1,-12)"],
  ["zone\nNorth East", {}, "zone(1,north_east)"],
  ["zone\n\u200bNorth East\0", {}, "zone(1,north_east)"],
  ["zone\nＮorth east.", {}, "zone(1,north_east)"],
  ["```csv\nage\n5\n```", {}, "age(1,5)"],
  ["note\n007", {}, "note(1,'007')"],
  ['note\n"x), halt, y(X"', {}, "note(1,'x), halt, y(X')"],
  ["born\n2027-04-03", {}, "born(1,date(2027,4,3))"],
  ["born\n25/04/2027", {}, "born(1,date(2027,4,25))"],
  ["born\n3 April 2027", {}, "born(1,date(2027,4,3))"],
  ["born\n03/04/2027", { dates: "mdy" }, "born(1,date(2027,3,4))"],
])("the cell of %j with %j", (text, options, facts) => expect(read(text, options)).toEqual([facts]));

test.each([
  ['age\n"1,250"', /row 2, column "age": "1,250" is ambiguous.*`decimal`.*1250.*1\.25/],
  ["id;age\n1;1.250", /ambiguous/],
  ["born\n03/04/2027", /row 2, column "born".*`dates`.*2027-04-03.*2027-03-04/],
  ["born\n31/02/2027", /not a day/],
  ["age\nforty", /not a number/],
  ["note\n#N/A", /error of the spreadsheet/],
  ["jobseeker\nmaybe", /neither yes nor no/],
  ["id,age\na,1,250", /3 cells, and the header 2/],
  ["id,note,age\nTotal,,75", /row 2: it looks like a row of totals/],
  ['{"age":"inf"}', /"age": "inf" is text, and the rules need a number/],
  ["id,age\n,5", /has no key/],
])("%j spoils its record, and says why", (text, message) =>
  expect(read(text)).toEqual([expect.stringMatching(message)]),
);

test.each([
  ['id,age\na,"1\nb,2\n', /row 2: a quote is not closed/],
  ["id,age,Age\na,1,2\n", /two columns for "Age"/],
  ['[{"id":1},{"id":', /ends too early/],
  ["a,40,16\nb,7,0\n", /no header in its first 50 rows/],
])("the file %j is refused", (text, message) => expect(() => read(text)).toThrow(message));

test("an open quote is named by its row, long before the file ends", () => {
  function* pieces() {
    yield 'id,age\na,1\nb,"2\n';
    for (;;) yield "c,3\n".repeat(10_000);
  }
  expect(() => read(pieces())).toThrow(/row 3: the row is over the limit of 16 million/);
});

test("a line that is not JSON spoils only itself", () => {
  expect(read('{"age":1}\n{"age":\n{"age":3}')).toEqual([
    "age(1,1)",
    expect.stringMatching(/f.csv:2/),
    "age(3,3)",
  ]);
});

test("objects give facts for lists, items and dates, and none for null", () => {
  const record = {
    id: 3,
    age: null,
    born: new Date("2027-04-03"),
    childAged: [4, 17],
    income: [{ amount: 5, kind: "wages" }],
  };
  expect(factsOf(mapping(), record)).toBe(
    "born(3,date(2027,4,3)) child_aged(3,4) child_aged(3,17) income(3,wages,5)",
  );
});

test("side tables join by key in any order, and stray rows are reported", () => {
  const warnings = [];
  const tables = {
    income: { file: "i.csv", text: "claim,Amount,Kind\nb,1,wages\na,2,Wages\nb,3,rent\nzé,9,wages\n" },
    child_aged: { file: "c.jsonl", text: '{"claim":"a","age":4}\n' },
  };
  expect(read("id,age\na,\nb,\nc,\nb,\n", { tables, warn: ({ message }) => warnings.push(message) })).toEqual(
    [
      "income(a,wages,2) child_aged(a,4)",
      "income(b,wages,1) income(b,rent,3)",
      "",
      expect.stringMatching(/earlier record has the key b/),
    ],
  );
  expect(warnings).toEqual(["i.csv has rows whose key is that of no record: zé"]);
});

test("a bad cell of a side table is named by its row", () => {
  const tables = { child_aged: { file: "c.csv", text: "id,age\na,1\na,x\nb,1\n\nb,2\nb,y\n" } };
  expect(read("id\na\nb\n", { tables })).toEqual([
    expect.stringContaining("row 3,"),
    expect.stringContaining("row 7,"),
  ]);
});

test("any text comes back from CSV, however the file is cut into pieces", async () => {
  const theory = theoryOf(":- dynamic note/2. n(P, N) :- note(P, N), atom_length(N, _).");
  const note = fc.string({ unit: fc.constantFrom(..."ab ,;\"\n\t'é") }).map((text) => `<${text}>`);
  const property = fc.property(
    fc.array(note, { maxLength: 80 }),
    fc.integer({ min: 1, max: 40 }),
    (notes, size) => {
      const rows = notes.map(
        (each, at) => `${at},${/[",\n]/.test(each) ? `"${each.replaceAll('"', '""')}"` : each}\r\n`,
      );
      const text = `id,note\r\n${rows.join("")}`.match(new RegExp(`.{1,${size}}`, "gs"));
      const { decisions } = decide(theory, { file: "f", text }, { goal: "n(Case, N)" });
      expect(decisions.map(({ values }) => values?.N)).toEqual(notes);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 100 });
});
