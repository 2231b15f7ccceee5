// Small things that read the same wherever they appear.
import * as format from "../lib/format";

const tones = {
  worse: ["regressed", "regression", "drift", "failure", "failed", "missed", "stalled", "bad"],
  better: ["improved", "improvement", "good", "running", "fixed"],
  doubt: ["inconclusive", "incomplete", "skipped", "timeout"],
  ink: ["open", "confirmed"],
};

export const toneOf = (word: string) =>
  Object.entries(tones).find(([, words]) => words.includes(word))?.[0] ?? "quiet";

/** A verdict, a kind or a state. */
export const Pill = ({ word, text = word }: { word: string; text?: string }) => (
  <span class={`pill ${toneOf(word)}`}>{text}</span>
);

export const VERDICTS = ["regressed", "improved", "failed", "inconclusive", "unsupported", "same"];

export const Tally = ({ tally }: { tally: Record<string, number> | null }) => (
  <span class="line">
    {VERDICTS.filter((verdict) => tally?.[verdict]).map((verdict) => (
      <Pill key={verdict} word={verdict} text={`${tally?.[verdict]} ${verdict}`} />
    ))}
  </span>
);

export const Time = ({ time }: { time: string }) => (
  <time class="nowrap" dateTime={time} title={format.utc(time)}>
    {format.ago(time)}
  </time>
);

export const isWebLink = (text?: string | null): text is string => /^https?:\/\//i.test(text ?? "");

export const commitLink = (repository?: string | null, commit?: string | null) =>
  isWebLink(repository) && commit ? `${repository}/commit/${encodeURIComponent(commit)}` : null;

interface RevisionProps {
  name: string;
  commit?: string | null;
  repository?: string | null;
}

export function Revision({ name, commit, repository }: RevisionProps) {
  const href = commitLink(repository, commit ?? (format.isCommit(name) ? name : null));
  const text = <code>{format.revision(name)}</code>;
  return href ? <a href={href}>{text}</a> : text;
}
