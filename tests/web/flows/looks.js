import assert from "node:assert/strict";

const fits = (page) => page.evaluate(() => document.documentElement.scrollWidth <= innerWidth);

const view =
  (path) =>
  async ({ page, visit, accessible }) => {
    await visit(path);
    await accessible();
    await page.emulateMedia({ colorScheme: "dark" });
    await page.setViewportSize({ width: 360, height: 720 });
    await page.locator("[data-theme=dark]").waitFor();
    await page.waitForFunction(() =>
      [...document.querySelectorAll("canvas")].every(({ width }) => width < 360),
    );
    try {
      await accessible();
      assert.ok(await fits(page), "it is wider than the phone");
    } finally {
      await page.emulateMedia({ colorScheme: "light" });
      await page.setViewportSize({ width: 1280, height: 720 });
    }
    const data = async (name) => {
      const href = await page.getByRole("link", { name, exact: true }).getAttribute("href");
      return page.request.get(new URL(href, page.url()).href);
    };
    assert.match(await (await data("CSV")).text(), /^\w+(,\w+)+\r\n.+/);
    assert.equal((await (await data("JSON")).json()).error, undefined);
  };

const views = {
  overview: "/?project=jdk",
  "list of alerts": "/alerts?project=jdk",
  alert: "/alert?project=jdk&id=1",
  trend: "/trend?project=jdk&series=1,2",
  "list of runs": "/compare?project=jdk",
  comparison: "/compare?project=jdk&pull=7&open=get-class-methods+growth",
  matrix: "/matrix?project=jdk&branch=main",
  queue: "/runners?project=jdk",
};

export const looks = {
  ...Object.fromEntries(
    Object.entries(views).map(([name, path]) => [
      `the ${name} is accessible, light and dark, fits a phone and gives its data`,
      view(path),
    ]),
  ),

  async "the chosen theme outlasts a reload"({ page, press }) {
    const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    const light = await background();
    await press("Switch to the dark theme");
    await page.reload();
    assert.notEqual(await background(), light);
    await press("Switch to the light theme");
    assert.equal(await background(), light);
  },
};
