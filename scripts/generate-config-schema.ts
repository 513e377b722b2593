// Writes the JSON Schema that editors use for .github/rolecall.yml.
import { writeFileSync } from "node:fs";
import { configJsonSchema } from "../src/config/schema.js";

writeFileSync(new URL("../rolecall.schema.json", import.meta.url), `${JSON.stringify(configJsonSchema(), null, 2)}\n`);
