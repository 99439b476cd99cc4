import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { afterAll, expect, test } from "vitest";
import { diffReport } from "../../generator/index.js";
import { hostileResult, MARKUP } from "../diff/hostile.js";
import { changesBetween, crd, object, string } from "../diff/models.js";
import { scratch } from "../support/scratch.js";

const executablePath = execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
const browser = await chromium.launch({ executablePath });
afterAll(() => browser.close());

/** Opens a report from a file. `faults` gathers errors and every request for anything else. */
async function open(result, options = {}) {
  const folder = scratch({ "report.html": await diffReport(result, "html") });
  const url = pathToFileURL(join(folder, "report.html")).href;
  const page = await browser.newPage(options);
  const faults = [];
  page.on("console", (message) => faults.push(message.text()));
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("request", (request) => request.url() !== url && faults.push(request.url()));
  await page.goto(url);
  const shown = () => page.locator("li .path:visible").allTextContents();
  return { page, faults, shown };
}

const store = (url) => object({ url });
const list = (...items) => ({ kind: "List", items });
const secure = { ...string, pattern: "^https:" };
const changes = await changesBetween(
  list(
    crd(
      object({
        main: store(string),
        spare: store(string),
        note: { ...string, description: "An old note" },
      }),
    ),
    crd(object({ depth: string, name: string }), { kind: "Lake", versions: ["v2"] }),
  ),
  list(
    crd(
      object({
        main: store(secure),
        spare: store(secure),
        note: { ...string, description: "A new note" },
        zone: string,
      }),
    ),
    crd(object({ name: string }), { kind: "Lake", versions: ["v2"] }),
  ),
);
const upgrade = { sources: { before: "old", after: "new" }, bump: "major", changes };
const LISTED = ["Pool.spec.main.url", "Lake.spec.depth", "Pool.spec.zone"];

test("it counts by module, and lists breaking changes first", async () => {
  const { page, faults, shown } = await open(upgrade);
  const rows = await page.locator("tbody tr").allInnerTexts();
  expect(rows).toEqual(["example.com/v1\t1\t1\t1", "example.com/v2\t1\t0\t0"]);
  expect([await shown(), faults]).toEqual([LISTED, []]);
});

test.each([
  {
    given: "a search",
    act: (page) => page.getByRole("searchbox").fill("ZONE optional"),
    want: ["Pool.spec.zone"],
  },
  {
    given: "a search for a further place",
    act: (page) => page.getByRole("searchbox").fill("spare"),
    want: ["Pool.spec.main.url", "Pool.spec.spare.url"],
  },
  {
    given: "a level",
    act: (page) => page.getByLabel("Breaking").uncheck(),
    want: ["Pool.spec.zone"],
  },
  {
    given: "descriptions",
    act: (page) => page.getByLabel("Descriptions").check(),
    want: [...LISTED, "Pool.spec.note"],
  },
  {
    given: "a kind",
    act: (page) => page.getByRole("combobox").selectOption("pattern"),
    want: ["Pool.spec.main.url"],
  },
  {
    given: "the kind that is folded",
    act: (page) => page.getByRole("combobox").selectOption("description"),
    want: ["Pool.spec.note"],
  },
  {
    given: "a module",
    act: (page) => page.getByRole("button", { name: "v2" }).click(),
    want: ["Lake.spec.depth"],
  },
  {
    given: "a module twice",
    act: (page) => page.getByRole("button", { name: "v2" }).dblclick(),
    want: LISTED,
  },
])("it filters by $given", async ({ act, want }) => {
  const { page, faults, shown } = await open(upgrade);
  await act(page);
  expect([await shown(), faults]).toEqual([want, []]);
});

test("it says when nothing matches, and where matches are folded away", async () => {
  const { page } = await open(upgrade);
  await page.getByRole("searchbox").fill("new note");
  expect(await page.getByText("No change matches").isVisible()).toBe(true);
  expect(await page.locator("output").allTextContents()).toEqual(["0", "0", "1"]);
});

test("it reads without scripts", async () => {
  const { shown } = await open(upgrade, { javaScriptEnabled: false });
  expect(await shown()).toEqual([...LISTED, "Pool.spec.note"]);
});

test("text from a source stays text, even on a phone", async () => {
  const { page, faults } = await open(await hostileResult(MARKUP), {
    viewport: { width: 360, height: 700 },
  });
  expect([await page.title(), await page.locator("img").count(), faults]).toEqual([
    "API changes: major",
    0,
    [],
  ]);
  expect(await page.locator("main").textContent()).toContain("</script><img src=x");
  expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(360);
});
