import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { FileDrop } from "../../parts/files.tsx";
import { Select } from "../../parts/select.tsx";
import type { Caseload } from "../saved.ts";

interface Props {
  caseload: Caseload;
  columns: readonly string[];
  predicates: readonly string[];
  onChange(change: Partial<Caseload>): void;
}

const MOST_MEGABYTES = 50;

async function read(file: File, encoding: string): Promise<Caseload["files"][number]> {
  if (file.size > MOST_MEGABYTES * 1e6)
    throw new Error(
      `${file.name} is over this page’s limit of ${MOST_MEGABYTES} MB. The command ebl decide has none.`,
    );
  if (/\.(xlsx?|ods|numbers)$/i.test(file.name))
    throw new Error(`${file.name} is a workbook. Save the sheet as CSV, and drop that.`);
  const bytes = await file.arrayBuffer();
  try {
    return {
      file: file.name,
      text: new TextDecoder(encoding, { fatal: true }).decode(bytes),
      table: file.name.replace(/\.[^.]*$/, ""),
    };
  } catch {
    throw new Error(
      `${file.name} is not valid ${encoding}. Choose its encoding under “How to read them”, and drop it again.`,
    );
  }
}

/** The files of a caseload, and how to read them. */
export function Records({ caseload, columns, predicates, onChange }: Props): JSX.Element {
  const { files } = caseload;
  const [encoding, setEncoding] = useState("UTF-8");
  const [problem, setProblem] = useState<string>();
  async function add(dropped: File[]): Promise<void> {
    try {
      const all = new Map(files.map((each) => [each.file, each]));
      for (const each of await Promise.all(dropped.map((file) => read(file, encoding))))
        all.set(each.file, { ...each, table: all.get(each.file)?.table ?? each.table });
      setProblem(undefined);
      onChange({ files: [...all.values()] });
    } catch (error) {
      setProblem((error as Error).message);
    }
  }
  const choose = (index: number, table: string): void =>
    onChange({
      files: table
        ? files.with(index, { ...files[index], table })
        : [files[index], ...files.toSpliced(index, 1)],
    });
  const columnOr = (none: string): (string | [string, string])[] => [["", none], ...columns];

  return (
    <section class="records">
      <h2>Records</h2>
      <FileDrop label="Records" multiple onFiles={add}>
        Drop a CSV or JSON file with a record for each case. A column is named after its predicate. Further
        files are side tables.
      </FileDrop>
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
      {files.map(({ file, table }, index) => (
        <div key={file} class="bar">
          <Select
            label={file}
            options={[
              ["", "The records"],
              ...(index === 0 ? [] : [...new Set([table, ...predicates])]).map(
                (name) => [name, `Facts of ${name}`] as const,
              ),
            ]}
            value={index === 0 ? "" : table}
            onChange={(name) => choose(index, name)}
          />
          <button
            type="button"
            aria-label={`Remove ${file}`}
            onClick={() =>
              onChange({ files: files.toSpliced(index, 1), ...(index === 0 && { key: "", expect: "" }) })
            }
          >
            Remove
          </button>
        </div>
      ))}
      <details>
        <summary>How to read them</summary>
        <div class="bar">
          <Select
            label="Key"
            options={columnOr("id, or the row’s number")}
            value={caseload.key}
            onChange={(key) => onChange({ key })}
          />
          <Select
            label="Outcome on record"
            options={columnOr("None")}
            value={caseload.expect}
            onChange={(expect) => onChange({ expect })}
          />
          <Select
            label="Decimal mark"
            options={[
              ["", "Not said"],
              ["point", "Point: 1,250.50"],
              ["comma", "Comma: 1.250,50"],
            ]}
            value={caseload.decimal}
            onChange={(decimal) => onChange({ decimal: (decimal || undefined) as Caseload["decimal"] })}
          />
          <Select
            label="Dates"
            options={[
              ["", "Not said"],
              ["dmy", "Day first (dmy)"],
              ["mdy", "Month first (mdy)"],
            ]}
            value={caseload.dates}
            onChange={(dates) => onChange({ dates: (dates || undefined) as Caseload["dates"] })}
          />
          <Select
            label="Encoding"
            options={["UTF-8", "Windows-1252", "UTF-16"]}
            value={encoding}
            onChange={setEncoding}
          />
        </div>
      </details>
    </section>
  );
}
