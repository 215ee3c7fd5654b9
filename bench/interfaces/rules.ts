import { drawCurves, drawMap, drawTree } from "@ebl/draw";
import {
  formatJustifications,
  formatRule,
  isAtLeastAsGeneral,
  type LearnedRule,
  learn,
  learnRuleSet,
} from "@ebl/imex";
import { tune } from "@ebl/imex/tune";
import * as logic from "@ebl/logic";
import * as operationality from "@ebl/operationality";
import { hostRelation, type Proof, readGoals, Theory } from "@ebl/prover";
import { ruleSentence, theoryHash, why, whyText, whyTree } from "@ebl/prover/why";
import { given, type Job, lines, type Read, text } from "./job.ts";

const theory = (read: Read, name: string): Theory => new Theory().load(text(read, name));
const freight = (read: Read): Theory => theory(read, "freight.pl");
const goals = (read: Read, name: string): logic.Term[] =>
  readGoals(new Theory(), text(read, name)).map(({ goal }) => goal);
const clauses = (read: Read): logic.Term[] =>
  Array.from(logic.readClauses(text(read, "orders.pl")), ({ term }) => term);
const rows = (read: Read): { order: string; cost: number }[] =>
  lines(read, "costs.txt").map((cost, index) => ({ order: `o${index}`, cost: Number(cost) }));
const points = (read: Read): [number, number][] => rows(read).map(({ cost }, index) => [index, cost]);

/** Two equal lists, with a variable in each item. */
function twoTerms(read: Read): [logic.Term, logic.Term] {
  const source = `[${rows(read).map(({ order, cost }) => `cost(${order}, ${cost} + X${order})`)}]`;
  return [logic.parseTerm(source), logic.parseTerm(source)];
}

function explained(read: Read): [operationality.Explanation, operationality.Operationality, Theory, Proof] {
  const [rules, goal] = [freight(read), logic.parseTerm("charge(1, _)")];
  const proof = rules.solve(goal, { proofs: true }).first()?.proof as Proof;
  return [operationality.explain(rules, proof, goal), operationality.operationalityOf(rules), rules, proof];
}

function learned(read: Read): [LearnedRule, Theory] {
  const rules = freight(read);
  return [learn(rules, "charge(1, _)")?.rules[0] as LearnedRule, rules];
}

const PROOF = "a proof of 2,500 steps";
const CHARGE = "freight.pl --goal 'charge(1, _)'";

// biome-ignore format: a job is one row
export const JOBS: Job[] = [
  ["prove", "a join of 20,000 facts", (read) => [...theory(read, "orders.pl").query("owes(C, Total)")], "prove orders.pl --goal 'owes(C, Total)' --all"],
  ["prove, tabled", "a graph of 10,000 edges", (read) => [...theory(read, "graph.pl").query("reaches(0, To)")], "prove graph.pl --goal 'reaches(0, To)' --all --json"],
  ["why", PROOF, (read) => whyText(why(freight(read), "charge(1, _)")), `why ${CHARGE}`],
  ["why, all as text", "the same", (read) => whyText(why(freight(read), "charge(1, _)", { depth: Infinity })), `why ${CHARGE} --depth all`],
  ["why, all drawn", "the same", (read) => drawTree(whyTree(why(freight(read), "charge(1, _)", { depth: Infinity }))), `why ${CHARGE} --depth all --svg`],
  ["why not", "the same, but for its last step", (read) => whyText(why(freight(read), "cleared(1)")), "why freight.pl --goal 'cleared(1)'"],
  ["why not, tabled", "a graph of 10,000 edges", (read) => whyText(why(theory(read, "graph.pl"), "reaches(0, nowhere)")), "why graph.pl --goal 'reaches(0, nowhere)'"],
  ["why, an aggregate", "a sum of 10,000 facts", (read) => whyText(why(theory(read, "orders.pl"), "turnover(_)")), "why orders.pl --goal 'turnover(_)'"],
  ["why, what would change it", "a sum of 100 facts", (read) => why(theory(read, "claims.pl"), "eligible(al)", { change: ["asset/3"] }), "why claims.pl --goal 'eligible(al)' --change asset/3"],
  ["learn", PROOF, (read) => formatRule(...learned(read)), `learn ${CHARGE}`],
  ["learn, a rule set", "100 goals", (read) => { const rules = theory(read, "roles.pl"); return learnRuleSet(goals(read, "requests.pl").map((goal) => ({ theory: rules, goal }))); }, "learn roles.pl --goals requests.pl"],
  ["tune", "100 goals, 1,000 roles", (read) => tune(theory(read, "roles.pl"), goals(read, "requests.pl")), "tune roles.pl --goals requests.pl"],
  ["tune, with cuts", "100 goals, 20,000 facts", (read) => tune(theory(read, "orders.pl"), goals(read, "quotes.pl")), "tune orders.pl --goals quotes.pl"],

  ["readClauses", "20,000 facts", clauses],
  ["writeClause", "the same", given(clauses, (all) => all.map((clause) => logic.writeClause(clause)))],
  ["parseTerm, writeTerm", "two lists of 10,000 terms", (read) => twoTerms(read).map((term) => logic.writeTerm(term, { variableName: logic.nameVariables([term]) }))],
  ["unify, compare, resolve", "the same", given(twoTerms, ([a, b]) => [logic.unify(a, b, []), logic.compare(a, b), logic.resolve(a)])],
  ["unifyWithOccursCheck, isCyclic", "the same", given(twoTerms, ([a, b]) => [logic.unifyWithOccursCheck(a, b, []), logic.isCyclic(a)])],
  ["copyTerm, termVariables", "the same", given(twoTerms, ([a]) => logic.termVariables(logic.copyTerm(a)))],
  ["subsumes, variant, variantKey", "the same", given(twoTerms, ([a, b]) => [logic.subsumes(a, b), logic.variant(a, b), logic.variantKey(a)])],
  ["addFacts, query", "10,000 rows and look-ups", given(rows, (all) => { const costs = new Theory().addFacts("cost", all, { columns: ["order", "cost"] }); return all.map(({ order }) => costs.query("cost(O, C)", { O: order }).first()); })],
  ["layer, casePredicates", "10,000 cases", given((read) => [theory(read, "orders.pl"), rows(read)] as const, ([rules, all]) => all.map((row) => { rules.casePredicates("quote(new, P)"); return rules.layer().addFacts("cost", [{ ...row, order: "new" }], { columns: ["order", "cost"] }).query("quote(new, P)").first(); }))],
  ["hostRelation", "10,000 answers", given(points, (all) => [...new Theory().define({ "point/2": hostRelation(() => all) }).query("point(X, Y)")])],
  ["theoryHash", "20,000 facts", given((read) => theory(read, "orders.pl"), theoryHash)],
  ["generalize", PROOF, given(freight, (rules) => operationality.generalize(rules, "charge(1, _)"))],
  ["findBoundary, ruleBelow", "the same", given(explained, ([explanation, byDefault]) => operationality.ruleBelow(operationality.findBoundary(explanation, byDefault)))],
  ["boundaries, withinBudget", "the same", given(explained, ([explanation, byDefault]) => [...operationality.boundaries(explanation, operationality.allOf(byDefault, operationality.withinBudget(1e6, () => 1)))])],
  ["checkLocality", "the same", given(explained, ([explanation, byDefault]) => operationality.checkLocality(explanation, byDefault, operationality.updateBoundary(operationality.findBoundary(explanation, byDefault), explanation.root)))],
  ["checkProof, proofOf", "the same", given(explained, ([{ root }, , rules]) => operationality.checkProof(rules, operationality.proofOf(root)))],
  ["generalizedGoals", "the same", given(explained, ([{ root }]) => operationality.generalizedGoals(root))],
  ["covers", "the rule of that proof", given(learned, ([rule, rules]) => operationality.covers(rules, rule, logic.parseTerm("charge(1, _)"), logic.parseTerm("charge(1, 0)")))],
  ["subsumesRule", "the same", given(learned, ([rule]) => logic.subsumesRule(rule, logic.toRule(logic.copyTerm(rule.clause))))],
  ["isAtLeastAsGeneral", "the same", given(learned, ([rule, rules]) => isAtLeastAsGeneral(rules, rule, logic.toRule(logic.copyTerm(rule.clause))))],
  ["formatJustifications", "the same", given(learned, ([rule, rules]) => formatJustifications([rule], rules))],
  ["ruleSentence", "the same", given(learned, ([{ head, body }, rules]) => ruleSentence(rules, head, body))],
  ["drawCurves, drawMap", "10,000 points", given(points, (all) => [drawCurves({ title: "Cost", xLabel: "Order", yLabel: "Cost", curves: [{ name: "cost", points: all }] }), drawMap([{ name: "cost", paths: [all] }])])],
];
