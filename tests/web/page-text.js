import { settledText, signIn, withPage } from "./browser.js";

const [address, token] = process.argv.slice(2);

await withPage(async (page) => {
  await page.goto(address);
  if ((await settledText(page)).startsWith("Sign in") && token) {
    await signIn(page, token);
    await page.getByRole("heading", { name: "Sign in" }).waitFor({ state: "hidden" });
  }
  console.log(await settledText(page));
});
