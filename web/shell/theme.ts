// Light or dark: the system's choice, unless the reader has made the other.
import { store } from "../lib/store";

const system = matchMedia("(prefers-color-scheme: dark)");
const systemTheme = () => (system.matches ? "dark" : "light");
const theme = store("light");
export const useTheme = theme.use;

function apply() {
  document.documentElement.dataset.theme = localStorage.getItem("theme") ?? systemTheme();
  theme.set(document.documentElement.dataset.theme);
}

export function switchTheme() {
  const other = theme.get() === "dark" ? "light" : "dark";
  if (other === systemTheme()) localStorage.removeItem("theme");
  else localStorage.setItem("theme", other);
  apply();
}

/** A colour of the style sheet, for a canvas. */
export const colour = (name: string) =>
  getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);

system.addEventListener("change", apply);
apply();
