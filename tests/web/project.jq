# The runs of a project that has something for every page. It builds on tests/server/runs.jq.

def sha($depth): "c0de\(1000 + $depth)" * 5;

def subject_at($depth):
  {name: sha($depth)[:12], commit: sha($depth), depth: $depth,
   summary: (if $depth == 20 then "<img src=x onerror=alert(1)> =1+1 stays text"
             elif $depth == 3 then "=HYPERLINK(1)" else "Change number \($depth)" end)}
  | subject + {source: "git:https://forge.example/jdk.git#\(sha($depth))", arguments: ["-Dhidden"],
               version: "openjdk version \"26\"\nOpenJDK Runtime Environment (build 26+\($depth))"};

def stacks($costs): {samples: 5000, stacks: [$costs | to_entries[] | {frames: .key, cost: .value}]};

# Flat before depth 20, and from there on linear in the size.
def ladder($depths):
  [100, 1000, 10000] as $sizes
  | workload("get-class-methods"; [1, 1])
  | .rows = [($sizes[] | {size: ., metric: "time", threshold: 1.05}), {metric: "growth", threshold: 3}
             | .stopped = "decided"]
  | .forks[] |= (.measurements[0].samples[0] as $noise | $depths[.subject] as $depth
      | .measurements = [$sizes[] | {size: ., metric: "time",
                                     samples: [$noise * if $depth < 20 then 50 else . end]}])
  | if $depths[0] < 20 and $depths[1] >= 20 then
      .profile = {size: 10000, base: stacks({"main;call;<init>": 30, "main;call;lookup": 20}),
                  head: stacks({"main;call;<init>": 30, "main;call;scan<T>": 9970})}
    else . end;

def night($depths):
  run([]; []) + {subjects: ($depths | map(subject_at(.))),
                 started: (now - (25 - $depths[1]) * 86400 | floor | todate),
                 workloads: [ladder($depths), workload("get-tag"; [40, 40]),
                             workload("<init>"; [1000, 1000]), workload("=cmd|x"; [7, 7])]};

def crash: .workloads[1].forks[1] += {outcome: "failed", reason: "hidden reason",
                                      crash_report: "# SIGSEGV <b>hidden</b>"};

def nights:
  (night([1, 2]) | .subjects[0].anchor = true),
  night([2, 3]),
  (night([3, 4]) | del(.workloads[0])),
  (night([4, 5]) | del(.workloads[0]) | .subjects |= .[1:] | .workloads[].forks |= map(select(.subject == 0))),
  (night([5, 6], [6, 20], [20, 21]) | .host.kernel = "6.2"),
  (night([21, 22]) | .host.kernel = "6.2" | crash),
  (night([1, 6], [1, 21]) | .purpose = "anchor" | .subjects[0].anchor = true | del(.workloads[].profile)),
  (night([2, 3], [3, 6]) | .machine = "other box"),
  (night([2, 3]) | .branch = "updates");

def releases:
  [["8", 100], ["11", 100], ["17", 300], ["21", 50]] as $builds
  | range(3) as $at | $builds[$at:$at + 2]
  | run(map(.[0]); map(.[1])) + {branch: "releases"};
