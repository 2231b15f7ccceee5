import { useState } from "preact/hooks";

export const shellWord = (word: string) =>
  /^[\w./:-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;

/** A server on plain HTTP has no clipboard object, and the older way is all that it gets. */
async function copy(text: string) {
  if (navigator.clipboard) return navigator.clipboard.writeText(text);
  const fill = (event: ClipboardEvent) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  addEventListener("copy", fill, { once: true });
  if (!document.execCommand("copy")) throw new Error("the browser refused to copy");
}

export function CopyButton({ text, label = "Copy" }: { text: string; label?: string }) {
  const [outcome, setOutcome] = useState("");
  async function click() {
    setOutcome(
      await copy(text).then(
        () => "Copied",
        () => "Not copied",
      ),
    );
    setTimeout(() => setOutcome(""), 2000);
  }
  return (
    <button type="button" aria-live="polite" onClick={click}>
      {outcome || label}
    </button>
  );
}

export const Command = ({ text }: { text: string }) => (
  <div class="command">
    <pre>{text}</pre>
    <CopyButton text={text} />
  </div>
);
