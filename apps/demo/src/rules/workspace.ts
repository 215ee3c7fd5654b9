// What the page is showing: a preset, or a piece of the user's own work. Each piece is kept, and has its place in the
// browser's history.
import { useEffect, useMemo, useState } from "preact/hooks";
import { readStored, store, storedKeys } from "../parts/storage.ts";
import { FIRST_PRESET, loadPreset, PRESETS } from "./presets.ts";
import { parse, type Saved, takeLink } from "./saved.ts";

/** A key goes on with the time at which the work began. */
const OWN = "ebl-work-";

interface Current {
  /** A preset's title, or the key of the user's own work. */
  readonly name: string;
  readonly state: Saved;
}

export interface Workspace extends Partial<Current> {
  /** The user's own work, newest first, each with a title. */
  readonly own: [name: string, title: string][];
  readonly notice: string | undefined;
  choose(name: string): void;
  /** An edit of a preset makes it the user's own. A mere change of view does not. */
  change(update: (state: Saved) => Saved, isEdit?: boolean): void;
  forget(): void;
}

export const isOwn = (name: string): boolean => name.startsWith(OWN);

function titleOf(name: string, { many, caseload, problem }: Saved): string {
  const began = new Date(Number(name.slice(OWN.length))).toLocaleString("en", {
    dateStyle: "medium",
    timeStyle: "short",
  });
  return `Your own: ${(many ? caseload?.goal : problem.goal)?.slice(0, 40)} (${began})`;
}

function workspace(show: (update: { current?: Current; notice?: string }) => void) {
  /** It serves Back too where storage is blocked. */
  const works = new Map(
    storedKeys(OWN).flatMap((name) => [parse(readStored(name)) ?? []].flat().map((state) => [name, state])),
  );
  let current: Current | undefined;
  /** What this tab last saw in storage under the current name. */
  let seen: string | undefined;
  let wanted = "";

  function set(next: Current, notice?: string): void {
    current = next;
    wanted = next.name;
    if (history.state !== next.name) history.replaceState(next.name, "");
    show({ current, notice });
  }

  function keep(state: Saved, earlier?: string): void {
    // Another tab may have changed this work, and then each keeps its own.
    let name = earlier !== undefined && isOwn(earlier) && readStored(earlier) === seen ? earlier : undefined;
    for (let time = Date.now(); name === undefined; time++) if (!works.has(OWN + time)) name = OWN + time;
    works.set(name, state);
    const notice = store(name, JSON.stringify(state));
    seen = readStored(name);
    set({ name, state }, notice);
  }

  async function open(name: string, notice?: string): Promise<void> {
    wanted = name;
    seen = readStored(name);
    const own = works.get(name);
    if (own) return set({ name, state: own }, notice);
    try {
      const title = Object.hasOwn(PRESETS, name) ? name : FIRST_PRESET;
      const state = await loadPreset(title);
      if (wanted === name) set({ name: title, state }, notice);
    } catch {
      show({ current, notice: "That preset could not be downloaded. Check the connection, and reload." });
    }
  }

  const newestFirst = (): string[] => [...works.keys()].sort().reverse();

  /** Follows the address: a link, an entry of the history, or else the work that was last begun. */
  function follow(): void {
    const linked = takeLink();
    if (typeof linked === "object") keep(linked);
    else if (linked)
      open(current?.name ?? newestFirst()[0], "That link is damaged or cut short, so it was not opened.");
    else if (typeof history.state === "string" && history.state !== current?.name) open(history.state);
    else if (current) history.replaceState(current.name, "");
    else open(newestFirst()[0]);
  }

  return {
    follow,
    list: (): Workspace["own"] =>
      newestFirst().map((name) => [name, titleOf(name, works.get(name) as Saved)]),
    choose(name: string): void {
      history.pushState(null, "");
      open(name);
    },
    change(update: (state: Saved) => Saved, isEdit = true): void {
      if (!current) return;
      if (isEdit || isOwn(current.name)) keep(update(current.state), current.name);
      else set({ ...current, state: update(current.state) });
    },
    forget(): void {
      if (!current) return;
      works.delete(current.name);
      store(current.name, undefined);
      open(FIRST_PRESET);
    },
  };
}

export function useWorkspace(): Workspace {
  const [{ current, notice }, show] = useState<{ current?: Current; notice?: string }>({});
  const { follow, list, ...actions } = useMemo(() => workspace(show), []);
  useEffect(() => {
    follow();
    // A change of the hash, as when a link is pasted into this tab, fires this too.
    addEventListener("popstate", follow);
  }, []);
  return { ...current, ...actions, notice, own: list() };
}
