import { apiLink, useApi } from "../lib/api";
import { useCatalogue } from "../lib/workloads";
import { Families } from "../overview/families";
import type { Overview } from "../overview/overview";
import { PageHead } from "../parts/layout";
import { Await, FirstRun } from "../parts/states";

export function ChooseSeries() {
  const address = apiLink("overview");
  const catalogue = useCatalogue();
  return (
    <Await loaded={useApi<Overview>(catalogue ? address : null)}>
      {({ series }) =>
        series.length && catalogue ? (
          <>
            <PageHead title="Trend" data={address}>
              Choose a series to see its history.
            </PageHead>
            <Families series={series} catalogue={catalogue} />
          </>
        ) : (
          <FirstRun />
        )
      }
    </Await>
  );
}
