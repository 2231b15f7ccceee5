// The first line's points as a table, newest first.
import { link } from "../lib/address";
import * as format from "../lib/format";
import { More, usePages } from "../parts/controls";
import { Pill, Revision, Time } from "../parts/labels";
import { Card, Table } from "../parts/layout";
import type { Line, Slot } from "./history";
import { marksText, stepText } from "./markers";
import { figures } from "./readout";

const ROWS_IN_A_PAGE = 15;

interface Props {
  line: Line;
  label?: string;
  slots: Slot[];
  relative: boolean;
}

export function Points({ line, label, slots, relative }: Props) {
  const rows = ROWS_IN_A_PAGE * usePages("rows");
  const own = slots.filter(({ cells }) => cells[0]);
  const hasSubjects = own.some(({ summary }) => summary);
  const headings = [
    "Revision",
    ...(hasSubjects ? ["~Subject"] : []),
    ">Value",
    "~Interval",
    "Notes",
    "~Run",
  ];
  return (
    <Card title={format.dotted("Points", label)}>
      <Table headings={headings}>
        {own
          .slice(-rows)
          .reverse()
          .map(({ key, revision, commit, summary, absent, cells: [cell] }) => {
            if (!cell) return null;
            const [value, interval] = figures(cell, line.series.unit, relative);
            return (
              <tr key={key}>
                <th class="nowrap">
                  <Revision name={revision} commit={commit} repository={line.repository} />
                </th>
                {hasSubjects && <td class="wide-only">{summary}</td>}
                <td class={cell.point?.value == null ? "number quiet" : "number"}>{value}</td>
                <td class="quiet nowrap wide-only">{interval}</td>
                <td>
                  <div class="line">
                    {cell.steps.map((step) => (
                      <a
                        key={step.cause}
                        href={step.alert ? link("/alert", { id: step.alert }) : undefined}
                      >
                        <Pill
                          word={step.verdict}
                          text={format.dotted(stepText(step), format.ratio(step.ratio))}
                        />
                      </a>
                    ))}
                    {cell.marks.length > 0 && <span class="quiet">{marksText(cell.marks)}</span>}
                    {absent && <span class="quiet">the night failed or did not arrive</span>}
                    {cell.point?.abandoned && <Pill word="abandoned" />}
                  </div>
                </td>
                <td class="wide-only">
                  {cell.point && (
                    <a href={link("/compare", { run: cell.point.run })}>
                      <Time time={cell.point.started} />
                    </a>
                  )}
                </td>
              </tr>
            );
          })}
      </Table>
      {own.length > rows && <More name="rows" label="Show more points" />}
    </Card>
  );
}
