// Judges on the site without its screens, by the messages that its page sends.

/** @import { Page } from "playwright-core" */

/**
 * @typedef {{verdict: string, passed?: number, further?: number, time_ms?: number, told: string, lines?: number[], milliseconds: number}} Judged
 * The verdict is "none" if the site gives none.
 */

/**
 * Opens the site, and starts a system of its own beside the page's.
 * @type {(page: Page, address: string) => Promise<void>}
 */
export async function connect(page, address) {
  await page.goto(address);
  await page.locator("table.rows").first().waitFor();
  await page.evaluate(() => {
    const system = new Worker("system.js", { type: "module" });
    /** @type {(method: string, path: string, body?: object, onLine?: (line: any) => void) => Promise<any>} */
    const ask = (method, path, body, onLine) =>
      new Promise((resolve) => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = ({ data }) => (data.isLast ? resolve : onLine)?.(JSON.parse(data.line));
        system.postMessage({ method, path, query: {}, body: JSON.stringify(body) ?? "" }, [port2]);
      });
    Object.assign(window, { ask });
  });
}

/**
 * Each begins with an empty history, since an earlier counterexample would run first.
 * @type {(page: Page, problem: string, code: {language: string, source: string}, wantsTheCause?: boolean) => Promise<Judged>}
 */
export function judged(page, problem, code, wantsTheCause = false) {
  return page.evaluate(
    async ({ problem, code, wantsTheCause }) => {
      const { ask } = /** @type {any} */ (window);
      await new Promise((resolve) => (indexedDB.deleteDatabase("simjudge").onsuccess = resolve));
      // The history is made anew by its first write, which a user's next verdict does not wait for.
      await ask("POST", `problems/${problem}/hints/1`, {});
      const path = `problems/${problem}/judge`;
      const start = performance.now();
      /** @type {(line: {known: unknown}) => void} */
      const onLine = ({ known }) => known && !wantsTheCause && ask("DELETE", path);
      const { result, error } = await ask("POST", path, code, onLine);
      const milliseconds = performance.now() - start;
      if (error) return { verdict: "none", told: error.en, milliseconds };
      const { verdict, passed, further, time_ms, cause } = (await ask("GET", `submissions/${result.id}`)).submission;
      /** @type {(finding: Record<string, {en: string}>) => string} */
      const textOf = ({ label, body, listing }) => `${label.en} ${body.en} ${listing.en}`;
      const told = cause.findings.map(textOf).join("\n");
      return { verdict, passed, further, time_ms, told, lines: cause.marked_lines, milliseconds };
    },
    { problem, code, wantsTheCause },
  );
}
