import { fileURLToPath } from "node:url";
import { startService } from "./service.ts";
import { fileStore } from "./store.ts";

const beside = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

try {
  const { url } = await startService(
    await fileStore(beside("../claims.json")),
    {
      theoryFiles: [beside("../../benefits/theory.pl"), beside("../../benefits/fields.pl")],
      budget: { steps: 1_000_000, milliseconds: 1000, megabytes: 128 },
    },
    Number(process.env.PORT ?? 8080),
  );
  console.log(`${url}/decision?claimant=ana`);
} catch (error) {
  console.error(`The service cannot start: ${(error as Error).message}`);
  process.exit(1);
}
