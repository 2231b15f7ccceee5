import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";

/** The slots hold depths 1 to 6 and 20 to 22. */
const SLOTS = 9;

async function spot(page, slot, slots = SLOTS) {
  const { x, y, width, height } = await page.locator(".u-over").boundingBox();
  return [x + ((slot + 0.5) / slots) * width, y + height / 2];
}

/** How many pixels above a slot are blue: strongly in the line, and faintly in the band. */
async function ink(page, slot) {
  const [x] = await spot(page, slot);
  return page.locator("canvas").evaluate((canvas, x) => {
    const left = x - canvas.getBoundingClientRect().x;
    const { data } = canvas.getContext("2d").getImageData(left, 0, 1, canvas.height);
    const blue = [...data.keys()].filter((at) => at % 4 === 3 && data[at - 1] > data[at - 3] + 100);
    const line = blue.filter((at) => data[at] > 128);
    return { line: line.length, band: blue.length - line.length, y: line[0] >> 2 };
  }, x);
}

export const trend = {
  async "a failed night is a gap, between a line with its band"({ page, visit, seriesId }) {
    const text = await visit(`/trend?project=jdk&series=${await seriesId("get-tag", 100)}`);
    assert.match(text, /c0de1022c0de\s+Change number 22\s+failed/);
    const [measured, failed] = [await ink(page, 6.5), await ink(page, 8)];
    assert.ok(measured.line > 0 && measured.band > 20);
    assert.equal(failed.line + failed.band, 0);
  },

  async "a missing revision is a gap, and steps and machine changes are marked"(tools) {
    const { page, visit, seriesId } = tools;
    await visit(`/trend?project=jdk&series=${await seriesId("get-class-methods", 1000)}`);
    assert.equal((await ink(page, 3)).line, 0);
    assert.equal(await page.locator(".gap").count(), 1);
    assert.equal(await page.locator(".setting").getAttribute("title"), "Kernel changed");
    const flag = await page.locator(".chart").getByRole("link", { name: "Alert 1" }).boundingBox();
    assert.ok(Math.abs(flag.x + flag.width / 2 - (await spot(page, 6))[0]) < 3);
  },

  async "hovering shows the commit and its subject"({ page, shows }) {
    await page.mouse.move(...(await spot(page, 6)));
    await shows(/c0de1020c0de.*<img src=x onerror.*1\.0\d µs.*Alert 1/, ".readout");
    await page.mouse.move(0, 0);
  },

  async "the scale can be logarithmic, and relative to the anchor"(tools) {
    const { page, press, shows, restores } = tools;
    const linear = await ink(page, 5);
    await press("Log");
    await restores();
    assert.notEqual((await ink(page, 5)).y, linear.y);
    await press("Relative to anchor");
    await shows(/c0de1021c0de\s*Change number 21\s*(19\.\d|20\.\d)×/, "tr");
    await restores();
    await press("Absolute");
  },

  async "dragging zooms, and Back undoes it"({ page, card, restores, shows }) {
    await page.mouse.move(...(await spot(page, 4)));
    await page.mouse.down();
    await page.mouse.move(...(await spot(page, 6)), { steps: 3 });
    await page.mouse.up();
    await page.mouse.move(0, 0);
    await shows("Reset zoom");
    assert.match(page.url(), /from=c0de1005c0de&to=c0de1020c0de/);
    assert.equal(await card("Points").locator("tbody tr").count(), 3);
    await restores();
    await page.goBack();
    await shows("Change number 22");
  },

  async "the keys zoom too, and an address can ask for the last few"({ page, card, shows }) {
    const rows = card("Points").locator("tbody tr");
    await page.getByRole("application").press("+");
    await shows("Reset zoom");
    assert.equal(await rows.count(), 3);
    await page.keyboard.press("Escape");
    await rows.nth(8).waitFor();
    await page.goto(`${page.url()}&last=4`);
    await rows.first().waitFor();
    assert.equal(await rows.count(), 4);
    await page.goBack();
  },

  async "two picked points are compared, by mouse or by keys"({ page, shows }) {
    await page.locator(".overlay").waitFor();
    await page.mouse.click(...(await spot(page, 7)));
    await shows("Picked c0de1021c0de");
    await page.mouse.click(...(await spot(page, 0)));
    await shows("Regression: 4 regressed", "h1");
    await shows("not measured together");
    await shows("Change number 1", "[aria-label=Base]");
    await page.goBack();
    await page.locator(".overlay").waitFor();
    await page.mouse.move(0, 0);
    await page.getByRole("application").focus();
    for (const key of ["End", "ArrowLeft", "ArrowLeft", "Enter", "ArrowLeft", "Enter"])
      await page.keyboard.press(key);
    await shows("measured together, in turns");
    await shows("Change number 6", "[aria-label=Base]");
    await page.goBack();
  },

  async "sizes, branches and machines are overlaid, and saved as CSV"(tools) {
    const { page, press, shows, restores, follow } = tools;
    for (const name of ["10,000 methods", "updates", "other box"]) {
      await press(name);
      await page.getByRole("button", { name, pressed: true }).waitFor();
    }
    await restores();
    await page.getByRole("application").focus();
    for (const key of ["Home", "ArrowRight"]) await page.keyboard.press(key);
    await shows(/c0de1002c0de.*10,000 methods.*updates.*other box/, ".readout");
    const [download] = await Promise.all([page.waitForEvent("download"), follow("CSV")]);
    const csv = await readFile(await download.path(), "utf8");
    assert.equal(new Set(csv.match(/^"?get-class-methods .*? time[^,]*,( [^)]*\))?/gm)).size, 4);
  },

  async "a night that left no run is a gap too"({ page, visit, seriesId }) {
    const id = await seriesId("get-tag", 100, "main", "other box");
    assert.match(
      await visit(`/trend?project=jdk&series=${id}`),
      /the night failed or did not arrive/,
    );
    assert.equal(await page.locator(".gap").count(), 1);
  },
};
