import { argsOf, compound, deref, isCompound, isVar, type Term, variable } from "@ebl/logic";
import { setArg } from "@ebl/logic/internal";
import { isConstruct } from "./constructs.ts";

/** The control constructs of a goal as they stand now, with a new variable for each goal that is unbound. */
export function skeletonOf(source: Term): Term {
  const copies = [compound("call", [source])];
  for (const copy of copies) {
    argsOf(copy).forEach((arg, index) => {
      let goal = deref(arg);
      if (isVar(goal)) goal = variable();
      if (isCompound(goal) && isConstruct(goal)) {
        goal = compound(goal.name, argsOf(goal));
        copies.push(goal);
      }
      setArg(copy, index, goal);
    });
  }
  return copies[0].arg0;
}
