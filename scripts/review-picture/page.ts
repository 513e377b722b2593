import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import MarkdownIt from "markdown-it";

const WIDTH = 760;

const STYLE = `
  * { box-sizing: border-box }
  body { width: ${WIDTH}px; margin: 0; padding: 12px; background: #fff; color: #1f2328; font: 14px/1.55 Inter, sans-serif }
  code, .file, .row { font: 12px/20px "JetBrains Mono", monospace; font-variant-ligatures: none }
  code { padding: 2px 4px; border-radius: 5px; background: #eff1f3 }
  strong code { font-weight: 700 }
  a { color: #0969da; text-decoration: none }
  p { margin: 10px 0 0 }
  sub, small { color: #59636e; font-size: 12px; vertical-align: baseline }
  .box { border: 1px solid #d1d9e0; border-radius: 6px; overflow: hidden }
  .file { padding: 6px 12px; border-bottom: 1px solid #d1d9e0; background: #f6f8fa; font-size: 12px }
  .row { white-space: pre; tab-size: 4 }
  .row span { display: inline-block; width: 44px; margin-right: 10px; padding-right: 10px; color: #59636e; text-align: right }
  .added { background: #dafbe1 }
  .removed { background: #ffebe9 }
  .comment { padding: 12px 16px; border-top: 1px solid #d1d9e0 }
  .patch { margin-top: 10px; padding: 6px 0; background: #f6f8fa }
  .patch .row { padding-left: 12px }
  .summary { margin-top: 12px; padding: 12px 16px }
  h3, h4, ul, table, details { margin: 10px 0 0 }
  table { border-collapse: collapse }
  th, td { padding: 4px 12px; border: 1px solid #d1d9e0 }
  footer { padding-top: 6px; text-align: right }
`;

interface Comment {
  path: string;
  body: string;
  line: number;
}

const KINDS: Record<string, string> = { "+": "added", "-": "removed" };

/** A review comment with a patch, under a line of `file` in a run of added ones, and the summary, laid out roughly as GitHub does. */
export function pageOf({ path, body, line }: Comment, file: string, summary: string): string {
  const markdown = new MarkdownIt({ html: true, breaks: true });
  const row = (text: string, number = "") =>
    `<div class="row ${/^(---|\+\+\+) /.test(text) ? "" : (KINDS[text[0]] ?? "")}">${number}${markdown.utils.escapeHtml(text)}</div>`;
  const source = file
    .split("\n")
    .map((text, index) => row(`+ ${text}`, `<span>${index + 1}</span>`))
    .slice(line - 3, line);
  markdown.renderer.rules.fence = (tokens, index) => {
    const rows = tokens[index].content.trimEnd().split("\n");
    return `<div class="box patch">${rows.map((text) => row(text)).join("")}</div>`;
  };
  return `<!doctype html><meta charset="utf-8"><style>${STYLE}</style>
    <body onload="document.body.dataset.height = document.body.offsetHeight">
    <div class="box">
      <div class="file">${path}</div>${source.join("")}
      <div class="comment"><b>github-actions</b> <small>bot</small>${markdown.render(body)}</div>
    </div>
    <div class="box summary"><b>github-actions</b> <small>bot</small>${markdown.render(summary)}</div>
    <footer><small>A local rendering of a real review, not a screenshot of GitHub</small></footer>`;
}

/** Saves `html` at `page`, and a picture of it at `picture`. */
export function photograph(html: string, page: string, picture: string): void {
  writeFileSync(page, html);
  // Chromium's sandbox does not start in a container, and the page is our own.
  const chromium = (...flags: string[]) =>
    execFileSync("chromium-headless-shell", ["--no-sandbox", "--hide-scrollbars", ...flags, pathToFileURL(page).href], {
      stdio: "pipe",
    });
  const height = /data-height="(\d+)"/.exec(chromium("--dump-dom").toString())?.[1];
  chromium(`--window-size=${WIDTH},${height}`, "--force-device-scale-factor=2", `--screenshot=${picture}`);
}
