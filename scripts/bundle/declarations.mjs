import { readFileSync } from "node:fs";
import { join, posix } from "node:path";
import ts from "typescript";

/** The .d.ts of `entry` and of every file that those refer to, by path relative to `folder`. */
export function declarations(folder, entry) {
  const files = new Map();
  const pending = new Set([entry]);
  for (const fileName of pending) {
    const { outputText, diagnostics = [] } = ts.transpileDeclaration(readFileSync(join(folder, fileName), "utf8"), {
      fileName,
      reportDiagnostics: true,
      compilerOptions: { newLine: ts.NewLineKind.LineFeed },
    });
    for (const { messageText } of diagnostics) {
      throw new Error(`${fileName}: ${ts.flattenDiagnosticMessageText(messageText, "\n")}`);
    }
    files.set(fileName.replace(/\.ts$/, ".d.ts"), outputText);
    for (const { fileName: imported } of ts.preProcessFile(outputText).importedFiles) {
      if (!imported.startsWith(".")) throw new Error(`${fileName} exposes ${imported}, which users do not have`);
      pending.add(posix.join(posix.dirname(fileName), imported.replace(/\.js$/, ".ts")));
    }
  }
  return files;
}
