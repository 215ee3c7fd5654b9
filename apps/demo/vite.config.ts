import { defineConfig } from "vitest/config";
import { manual } from "./manual.ts";

export default defineConfig({
  // Relative, so that the site works from any folder of any host.
  base: "./",
  plugins: [manual],
  worker: { format: "es" },
  // The English model is one large module, which only the page of words loads.
  build: { chunkSizeWarningLimit: 3000 },
  test: { include: ["browser/*.test.ts"], testTimeout: 180_000, hookTimeout: 60_000, fileParallelism: false },
});
