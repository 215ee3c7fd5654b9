/** The decision of examples/grant, as someone who knows that no value is missing would write it. */
export function directSql(dialect: string, table: readonly (readonly unknown[])[]): string {
  const [least, by] = [dialect === "sqlite" ? "min" : "least", dialect === "duckdb" ? "//" : "/"];
  const bands = table.map(([zone, ...figures]) => `('${zone}', ${figures})`);
  const amount = `base + CASE WHEN disability >= 8 THEN 60 ELSE 0 END - coalesce(total, 0) * 5 ${by} 100`;
  return `WITH bands (zone, size, most, base) AS (VALUES ${bands}),
incomes AS (SELECT id, CAST(sum(amount) AS BIGINT) AS total FROM income WHERE kind <> 'maintenance' GROUP BY id),
children AS (SELECT id, count(*) AS n FROM "childAged" WHERE "childAged" < 18 GROUP BY id)
SELECT cases.id, ${amount} AS "Amount"
FROM cases
LEFT JOIN incomes ON incomes.id = cases.id
LEFT JOIN children ON children.id = cases.id
JOIN bands ON bands.zone = cases.zone AND size = ${least}(3, coalesce(n, 0))
WHERE age >= 18 AND "weeksAbroad" <= 8
  AND (status = 'refugee' OR status IN ('citizen', 'permanent') AND months >= 12)
  AND (tenure = 'owner' OR tenure = 'tenant' AND rent > 0)
  AND savings <= CASE WHEN age >= 65 THEN 24000 ELSE 16000 END
  AND ("workHours" >= 16 OR jobseeker OR age >= 65 OR disability >= 8 OR "careHours" >= 35)
  AND (appealed OR NOT sanctioned)
  AND coalesce(total, 0) <= most AND ${amount} >= 10`;
}
