import MarkdownIt from "markdown-it";

const renderer = new MarkdownIt({ html: true, linkify: false });

export const firstCodeBlock = (markdown: string) =>
  renderer.parse(markdown, {}).find(({ type }) => type === "fence")?.content;

export const renderMarkdown = (markdown: string) => renderer.render(markdown);

/** The rendered page without its code and comments: where GitHub looks for mentions, references and addresses. */
export const liveHtml = (markdown: string) =>
  renderMarkdown(markdown).replace(/<code[^>]*>.*?<\/code>|<!--.*?-->/gs, "");
