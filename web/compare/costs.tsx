// A run with one subject has costs, and no verdicts.
import { link } from "../lib/address";
import * as format from "../lib/format";
import type { Row } from "../lib/types";
import { Card, Table } from "../parts/layout";
import { Empty } from "../parts/states";

type Cost = Row & { value?: number | null; outcome?: string };

export const RowName = ({ row }: { row: Row }) => (
  <a class="ink" href={row.series ? link("/trend", { series: row.series }) : undefined}>
    {row.workload}
  </a>
);

export const Costs = ({ rows }: { rows: Cost[] }) => (
  <Card title="The cost of one operation">
    {rows.length ? (
      <Table headings={["Workload", "Row", ">Cost", "~95% interval"]}>
        {rows.map((row) => (
          <tr key={format.dotted(row.workload, format.detail(row))}>
            <th>
              <RowName row={row} />
            </th>
            <td class="quiet">{format.detail(row)}</td>
            <td class="number">
              {row.outcome === "ok" ? format.cost(row.value, row.unit) : row.outcome}
            </td>
            <td class="quiet wide-only">
              {format.interval(row, (value) => format.cost(value, row.unit))}
            </td>
          </tr>
        ))}
      </Table>
    ) : (
      <Empty>
        This run brought the values of many revisions. To compare two, pick their points in a{" "}
        <a href={link("/trend")}>trend</a>.
      </Empty>
    )}
  </Card>
);
