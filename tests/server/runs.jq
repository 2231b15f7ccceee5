# Run documents with known answers.

def revision: if type == "string" then {name: .} else . end;

def commit($name; $depth): {name: $name, commit: $name, depth: $depth};

def subject:
  revision | {name, source: .name, build: "build-\(.name)", arguments: [], revision: .};

# A workload whose subjects cost `$costs` nanoseconds at size 100, give or take 1%.
def workload($name; $costs):
  {name: $name, definition: "first", axis: "methods",
   rows: [{size: 100, metric: "time", threshold: 1.05, stopped: "decided"}],
   forks: [range(8) as $block | $costs | to_entries[] | {
     subject: .key, block: $block, outcome: "ok",
     measurements: [{size: 100, metric: "time",
                     samples: [.value * (1 + (($block + .key) % 3 - 1) / 100)]}]}]};

def run($revisions; $costs):
  {format: 1, id: $id, started: "2026-01-02T03:04:05Z", project: $project, branch: "main",
   machine: "box", configuration: "default", host: {name: "host", kernel: "6.1"}, paired: true,
   false_alarm_rate: 0.01, family: 4, subjects: ($revisions | map(subject)),
   workloads: [workload("get-methods"; $costs)]};

# A run of commits c<DEPTH>, with a workload for each key of `$costs`.
def commits($depths; $costs):
  run($depths | map(commit("c\(.)"; .)); []) | .workloads = [$costs | to_entries[] | workload(.key; .value)];

# Forks that differ too much for a pair of them to decide anything.
def noisy: .workloads[].forks[] |= (.measurements[0].samples[0] *= pow(1.6; .subject * (.block % 2 * 2 - 1)));
