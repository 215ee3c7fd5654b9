import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Field } from "../parts/field.tsx";
import { Select } from "../parts/select.tsx";
import { Tabs } from "../parts/tabs.tsx";
import { Intro } from "./intro.tsx";
import { ManyCases } from "./many/view.tsx";
import { OneCase } from "./one/view.tsx";
import { PRESETS } from "./presets.ts";
import { linkTo } from "./saved.ts";
import { isOwn, useWorkspace } from "./workspace.ts";

export function RulesPage(): JSX.Element {
  const { name = "", state, own, notice, choose, change, forget } = useWorkspace();
  const [link, setLink] = useState<string>();
  useLayoutEffect(() => setLink(undefined), [state]);

  function share(): void {
    const address = state && linkTo(state);
    setLink(address);
    // The link is shown as well, for a browser that withholds the clipboard.
    if (address) navigator.clipboard?.writeText(address).catch(() => undefined);
  }

  const View = state?.many ? ManyCases : OneCase;
  return (
    <>
      <Intro />
      <div class="bar top">
        <Select label="Preset" options={[...own, ...Object.keys(PRESETS)]} value={name} onChange={choose} />
        <Tabs
          label="How many cases"
          options={[
            [false, "One case"],
            [true, "Many cases"],
          ]}
          value={state?.many ?? false}
          onChange={(many) => change((old) => ({ ...old, many }), false)}
        />
        <button type="button" onClick={share}>
          Copy link
        </button>
        <button
          type="button"
          aria-disabled={!isOwn(name)}
          onClick={() => isOwn(name) && confirm("Delete this work from the browser?") && forget()}
        >
          Delete
        </button>
      </div>
      {link && (
        <Field
          label={`Link to this page${state?.caseload?.files.length ? ", without the records" : ""}`}
          value={link}
          onChange={setLink}
        />
      )}
      {notice && (
        <p class="problem" role="alert">
          {notice}
        </p>
      )}
      {state && <View state={state} onChange={change} />}
    </>
  );
}
