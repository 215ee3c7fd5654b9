import {
  CONS,
  type Compound,
  compound,
  deref,
  hasFunctor,
  isCyclic,
  isText,
  isVar,
  list,
  NIL,
  struct,
  type Term,
  variable,
} from "@ebl/logic";
import { applied, isIfThen, setArg } from "@ebl/logic/internal";
import { stripModule } from "../modules/names.ts";
import { asCallable, asList, typeError } from "./check.ts";

function extend(nonterminal: Term, before: Term, after: Term): Term {
  const [module, plain] = stripModule(nonterminal);
  const goal = applied(asCallable(plain), [before, after]);
  return plain === deref(nonterminal) ? goal : struct(":", module, goal);
}

/** A part of a body, and the argument that its translation fills. */
type Part = [body: Term, before: Term, after: Term, parent: Compound, index: number];

function translateStep(body: Term, before: Term, after: Term, pending: Part[]): Term {
  const andNothing = (goal: Term): Term => struct(",", goal, struct("=", before, after));
  if (isVar(body)) return struct("phrase", body, before, after);
  if (body === NIL || hasFunctor(body, CONS, 2)) return struct("=", before, list(asList(body), after));
  if (isText(body)) {
    return struct(
      "=",
      before,
      list(
        Array.from(body.value, (each) => each.codePointAt(0) as number),
        after,
      ),
    );
  }
  if (hasFunctor(body, ":", 2)) {
    const qualified = compound(":", [body.arg0, NIL]);
    pending.push([body.arg1, before, after, qualified, 1]);
    return qualified;
  }
  if (body === "!") return andNothing(body);
  if (body === "{}") return struct("=", before, after);
  if (hasFunctor(body, "{}", 1)) return andNothing(body.arg0);
  if (hasFunctor(body, "\\+", 1)) {
    const negation = compound("\\+", [NIL]);
    pending.push([body.arg0, before, variable(), negation, 0]);
    return andNothing(negation);
  }
  if (hasFunctor(body, ";", 2) || hasFunctor(body, "|", 2)) {
    const choice = compound(";", [NIL, NIL]);
    pending.push([body.arg0, before, after, choice, 0], [body.arg1, before, after, choice, 1]);
    return choice;
  }
  if (hasFunctor(body, ",", 2) || isIfThen(body)) {
    const sequence = compound(body.name, [NIL, NIL]);
    const between = variable("S");
    pending.push([body.arg0, before, between, sequence, 0], [body.arg1, between, after, sequence, 1]);
    return sequence;
  }
  return extend(body, before, after);
}

/** The goal that parses `before` with the body of a grammar rule, and leaves `after`. */
export function translateBody(body: Term, before: Term, after: Term): Term {
  if (isCyclic(body)) throw typeError("acyclic_term", deref(body));
  const root = compound("root", [NIL]);
  const pending: Part[] = [[body, before, after, root, 0]];
  for (let part = pending.pop(); part; part = pending.pop()) {
    const [inner, from, to, parent, index] = part;
    setArg(parent, index, translateStep(deref(inner), from, to, pending));
  }
  return root.arg0;
}

/** The clause for `Head --> Body`, or for `Head, Pushback --> Body`. */
export function translateRule(rule: Term): Term | undefined {
  if (!hasFunctor(rule, "-->", 2)) return undefined;
  const [before, after] = [variable("S0"), variable("S")];
  const head = deref(rule.arg0);
  if (!hasFunctor(head, ",", 2)) {
    return struct(":-", extend(head, before, after), translateBody(rule.arg1, before, after));
  }
  const rest = variable("S");
  const body = struct(",", translateBody(rule.arg1, before, rest), translateBody(head.arg1, after, rest));
  return struct(":-", extend(head.arg0, before, after), body);
}
