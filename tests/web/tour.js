// Uses the page as a reader would, and prints what it showed as JSON for page.t to judge.
import { settledText, signIn, withPage } from "./browser.js";

const { TIPERF_SERVER: server, TIPERF_TOKEN: token } = process.env;
const seen = { problems: [] };

/** How many of the chart's pixels are blue: faintly in the band, and strongly in the line. */
function countPixels(canvas) {
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  const blue = data.filter((_, at) => at % 4 === 3 && data[at - 1] > data[at - 3] + 100);
  const line = blue.filter((alpha) => alpha > 128).length;
  return { line, band: blue.length - line };
}

await withPage(async (page) => {
  const visit = async (query) => {
    await page.goto(`${server}/${query}`);
    return settledText(page);
  };
  const title = async (unlike = "no title") =>
    page.locator(".trend h2", { hasNotText: unlike }).innerText();
  const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);

  seen.anonymous = await visit("?project=jdk");
  await signIn(page, "wrong");
  seen.wrongToken = await settledText(page);
  await signIn(page, token);
  await settledText(page);
  seen.missing = await visit("?project=missing");

  page.on("pageerror", (error) => seen.problems.push(error.message));
  page.on("console", (message) => message.type() === "error" && seen.problems.push(message.text()));
  seen.empty = await visit("?project=empty");
  seen.overview = await visit("");
  seen.first = await title();
  seen.pixels = await page.locator("canvas").evaluate(countPixels);
  seen.injected = await page.locator("main img").count();

  await page.locator(".u-over").hover({ position: { x: 5, y: 50 } });
  seen.hovered = await page.locator(".readout", { hasNotText: "alert" }).innerText();

  await page.getByLabel("Series").selectOption({ label: "steady · 100 methods · time" });
  seen.picked = await title(seen.first);
  await page.reload();
  seen.reloaded = await title();
  await page.getByRole("link", { name: "get-methods" }).click();
  seen.clicked = await title(seen.picked);
  await page.goBack();
  seen.back = await title(seen.clicked);

  seen.light = await background();
  await page.emulateMedia({ colorScheme: "dark" });
  seen.dark = await background();
});

console.log(JSON.stringify(seen));
